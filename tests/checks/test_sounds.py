"""Sounds and options' pictures in a package: their findings, and their repair."""

import unicodedata

import pytest

import quizeditor
from quizeditor import i18n
from quizeditor.checks.checker import unfinished_rows
from quizeditor.cli import main
from quizeditor.findings import CATALOGUE
from quizeditor.formats.results import Imported
from quizeditor.jobs.importing import with_pictures_ready
from quizeditor.jobs.validating import validate_package
from quizeditor.model import Choice, Part, Question
from quizeditor.storage.files.stored import Store, StoredFile
from quizeditor.text.names import NamePool
from tests.support.packages import (
    FIXTURES,
    codes_in,
    contents,
    findings_in,
    illustrated,
    make_folder,
    make_zip,
    png,
)
from tests.support.processes import python
from tests.support.sounds import listening, mp3_frames, tone, wav

WAV, FORMAT_2 = wav(), contents(FIXTURES / "format-2")


def repaired(tmp_path, files) -> dict[str, bytes]:
    main(["repair", str(make_zip(tmp_path / "in.zip", files)), "-o", str(tmp_path / "out")])
    return contents(tmp_path / "out")


@pytest.mark.parametrize(
    ("language", "picture"), [("en", "picture"), ("sl", "slik"), ("it", "immagin"), ("de", "Bild")]
)
def test_no_words_about_a_sound_speak_of_a_picture(language, picture):
    i18n.set_language(language)
    cases = {
        (code, case)
        for code, entry in CATALOGUE.items()
        for case, words in entry.cases.items()
        if code.startswith(("sound-", "name-"))
        and picture.lower() in " ".join(map(i18n._, words)).lower()
    }
    assert cases == {("sound-format", "picture")}


@pytest.mark.parametrize(
    ("src", "name", "data", "words", "mended"),
    [
        ("ton.wav", "Ton.WAV", WAV, "the file is named “Ton.WAV”", "Ton.WAV"),
        ("žvižg.wav", unicodedata.normalize("NFD", "žvižg.wav"), WAV, "accents", "žvižg.wav"),
        ("ton.wav", "zvoki/ton.wav", WAV, "in a subfolder", "ton.wav"),
        ("C:\\Zvoki\\ton.wav", "ton.wav", WAV, "names its sound by a path", "ton.wav"),
        ("ton.mp3", "ton.mp3", tone("m4a"), "in the M4A format", "ton.m4a"),
        ("ton.png", "ton.png", WAV, "in the WAV format", "ton.wav"),
        ("ton", "ton", tone("mp3"), "in the MP3 format", "ton.mp3"),
        ("ton #1.ogg", "ton #1.ogg", tone("ogg"), "some servers", "ton-1.ogg"),
        ("#.wav", "#.wav", WAV, "some servers", "sound.wav"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_a_misnamed_sound_is_repaired_and_keeps_its_bytes(
    tmp_path, capsys, src, name, data, words, mended
):
    files = repaired(tmp_path, {"index.xml": listening(src), name: data})
    (finding,) = findings_in(tmp_path / "in.zip")
    assert words in finding.message
    assert (finding.question, finding._part, finding.fixable) == (1, Part.SOUND, True)
    assert files == {"index.xml": listening(mended).encode(), mended: data}
    assert "picture" not in capsys.readouterr().out.replace(str(tmp_path), "")


def test_a_long_sound_is_not_shrunk_as_a_heavy_picture_is(tmp_path):
    files = {"index.xml": listening("a.mp3").encode(), "a.mp3": mp3_frames(6000)}
    assert repaired(tmp_path, files) == files
    assert codes_in(tmp_path / "in.zip") == []


@pytest.mark.parametrize(
    ("index", "others", "hint"),
    [
        (listening("ton.mp3"), ["ton.png", "ton.wav"], "Did you mean “ton.wav”"),
        (listening("ton.mp3"), ["ton.png"], "Add the sound again"),
        (illustrated("ton.png"), ["ton.wav"], "Add the picture again"),
        (listening("https://example.org/ton.mp3"), [], "Save the sound"),
    ],
)
def test_a_missing_file_is_offered_only_one_of_its_kind(tmp_path, index, others, hint):
    folder = make_folder(tmp_path, {"index.xml": index, **dict.fromkeys(others, WAV)})
    finding = findings_in(folder)[0]
    assert hint in finding.hint
    assert not finding.fixable


@pytest.mark.parametrize(
    ("name", "wrong", "code", "number"),
    [("ton.wav", "a.png", "sound-format", 3), ("a.png", "ton.wav", "image-format", 2)],
)
def test_a_file_named_as_both_is_faulted_only_where_it_is_wrong(
    tmp_path, name, wrong, code, number
):
    files = FORMAT_2 | {"index.xml": FORMAT_2["index.xml"].replace(name.encode(), wrong.encode())}
    del files[name]
    assert repaired(tmp_path, files) == files
    (finding,) = findings_in(tmp_path / "out")
    assert (finding.code, finding.question, finding.fixable) == (code, number, False)


def test_a_cut_sound_is_reported_once_and_spoils_every_question_that_plays_it(tmp_path):
    files = {"index.xml": listening("a.mp3", "b.wav", "a.mp3"), "a.mp3": tone("mp3")[:999]}
    verdict = validate_package(make_folder(tmp_path, {**files, "b.wav": WAV}))
    (finding,) = verdict.report.findings
    assert (finding.code, finding.file, finding.question) == ("sound-damaged", "a.mp3", 1)
    assert unfinished_rows(verdict.opened.snapshot, [finding]) == [0, 2]


def test_a_finding_about_an_options_picture_points_at_that_option(tmp_path):
    folder = make_folder(tmp_path, FORMAT_2 | {"b.png": png()[:-20]})
    (cut,) = findings_in(folder)
    (folder / "b.png").unlink()
    (missing,) = findings_in(folder)
    assert (cut.code, missing.code) == ("image-damaged", "image-missing")
    assert {(each.question, each._part, each._item) for each in (cut, missing)} == {
        (2, Part.OPTION_IMAGE, 1)
    }
    assert b"b.png" in FORMAT_2["index.xml"].splitlines()[missing.line - 1]


def test_the_picture_of_an_option_is_converted_and_renamed(tmp_path):
    index = FORMAT_2["index.xml"].replace(b"b.png", b"b.heic")
    files = FORMAT_2 | {"index.xml": index, "b.heic": (FIXTURES / "photo.heic").read_bytes()}
    del files["b.png"]
    assert repaired(tmp_path, files)["index.xml"] == index.replace(b"b.heic", b"b.jpg")
    assert "b.jpg" in quizeditor.load(tmp_path / "out").pictures


def test_packing_counts_sounds_apart_from_pictures(tmp_path, capsys):
    assert main(["pack", str(FIXTURES / "format-2"), "-o", str(tmp_path / "out.zip")]) == 0
    assert "8 questions, 3 pictures, 1 sound, " in capsys.readouterr().out


def test_a_folder_with_an_unused_sound_is_replaced_and_one_with_a_video_is_not(
    tmp_path, user_folder
):
    def replace(folder):
        return main(["repair", str(FIXTURES / "format-2"), "-o", str(folder), "--force"])

    assert replace(make_folder(tmp_path / "one", FORMAT_2 | {"spare.mp3": tone("mp3")})) == 0
    (backup,) = (user_folder / "backups").iterdir()
    assert contents(backup) == FORMAT_2 | {"spare.mp3": tone("mp3")}
    assert replace(make_folder(tmp_path / "two", FORMAT_2 | {"lesson.mp4": b"film"})) != 0
    assert "lesson.mp4" in contents(tmp_path / "two")


def test_an_import_brings_sounds_as_they_are_and_lists_one_that_is_cut(tmp_path):
    imported, stored = Imported("quiz.xml"), StoredFile.in_memory
    choices = [Choice("", True, image=imported.picture("Krog.PNG", stored(png()))), Choice("no")]
    for name, data in {"Žvižg.mp3": tone("m4a"), "cut.mp3": tone("mp3")[:999]}.items():
        imported.add(Question("Which?", (), choices, sound=imported.sound(name, stored(data))))
    snapshot, notes, *_rest = with_pictures_ready(imported, Store(tmp_path), NamePool(), {})

    first, second = snapshot.quiz.questions
    assert (first.sound.src, second.sound, second.choices[0].image.src) == (
        "zvizg.m4a",
        None,
        "krog.png",
    )
    assert snapshot.files["zvizg.m4a"].read("") == tone("m4a")
    assert notes == ["Question 2: Its sound was left out. The sound “cut.mp3” is cut short."]


def test_only_a_quiz_with_a_sound_loads_the_decoder(tmp_path):
    plain = make_folder(tmp_path, {"index.xml": illustrated("a.png"), "a.png": png()})
    script = """if True:
        import sys, quizeditor
        for path in sys.argv[1:]:
            print(quizeditor.validate(path).ok, "miniaudio" in sys.modules)"""
    result = python(script, plain, FIXTURES / "format-2")
    assert result.stdout.splitlines() == ["True False", "True True"]
