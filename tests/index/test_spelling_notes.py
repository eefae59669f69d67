"""Decisions about spelling stay with the quiz, change no finding, and never reach a server."""

import zipfile
from dataclasses import replace

import pytest
from hypothesis import given

import quizeditor
from quizeditor import Question, Quiz
from quizeditor.cli import main
from quizeditor.formats.table import WRITABLE
from quizeditor.index.writer import write_quiz
from quizeditor.jobs.merging import from_clipboard_bytes, to_clipboard_bytes
from quizeditor.model.confirming import without_notes
from quizeditor.model.quiz import Spelling
from quizeditor.storage.opening import open_package, snapshot_of
from quizeditor.storage.snapshot import Snapshot
from tests.support import strategies
from tests.support.packages import FIXTURES, codes_in, index, make_folder

DECIDED = Spelling(True, "en-GB", ("Aljaž", "d'Artagnan"))
QUESTIONS = [Question("Izračnuaj 1 + 1.", ["2"]), Question("2 + 2?", ["4"], _is_spelling_off=True)]
QUIZ = Quiz("Vsote", QUESTIONS, lang="sl", _spelling=DECIDED)


@pytest.fixture
def folder(tmp_path):
    quizeditor.save(QUIZ, tmp_path / "quiz")
    return tmp_path / "quiz"


@given(strategies.questions(finished=False, version=2))
def test_any_question_keeps_it_and_is_otherwise_written_and_judged_alike(question):
    bare = Quiz("", [question])
    noted = Quiz("", [replace(question, _is_spelling_off=True)], _spelling=DECIDED)
    written = write_quiz(noted)
    assert snapshot_of(written, {}).quiz == noted
    lines = [line for line in written.split(b"\n") if b"<?quizeditor-spelling " not in line]
    assert b"\n".join(lines) == write_quiz(bare)
    assert quizeditor.validate(noted).findings == quizeditor.validate(bare).findings


def test_a_saved_quiz_stays_in_format_1_with_no_finding(folder):
    assert b'format="quizeditor/1"' in (folder / "index.xml").read_bytes()
    assert codes_in(folder) == []
    assert not open_package(folder).home.is_hand_edited


@pytest.mark.parametrize("rest", ["", " off=oops", ' off="false" also="?" later="1"'])
def test_a_garbled_or_unknown_note_decides_nothing(tmp_path, rest):
    note = f"<?quizeditor-spelling{rest}?>"
    text = index().replace("</text>", f"</text>{note}").replace("</title>", f"</title>{note}")
    quiz = quizeditor.load(make_folder(tmp_path, {"index.xml": text})).quiz
    assert quiz == without_notes(quiz)


def test_the_clipboard_and_a_repair_keep_it(folder, tmp_path):
    assert from_clipboard_bytes(to_clipboard_bytes(Snapshot(QUIZ))).quiz == QUIZ
    path = folder / "index.xml"
    path.write_text(path.read_text("utf-8").replace("Vsote", "A & B"), "utf-8")
    assert main(["repair", str(folder), "-o", str(tmp_path / "mended")]) == 0
    assert quizeditor.load(tmp_path / "mended").quiz == replace(QUIZ, title="A & B")


@pytest.mark.parametrize(("command", "flags"), [("pack", ["-o"]), ("convert", [])])
def test_a_zip_is_written_without_it(folder, tmp_path, command, flags):
    assert main([command, str(folder), *flags, str(tmp_path / "out.zip")]) == 0
    with zipfile.ZipFile(tmp_path / "out.zip") as archive:
        assert archive.read("index.xml") == write_quiz(without_notes(QUIZ))


@pytest.mark.parametrize("name", WRITABLE)
def test_no_format_lists_it_as_a_loss(folder, tmp_path, capsys, name):
    def said():
        main(["convert", str(folder), str(tmp_path / "out"), "--to", name, "--force"])
        return capsys.readouterr()

    noted = said()
    assert (tmp_path / "out").exists()
    quizeditor.save(without_notes(QUIZ), folder)
    assert said() == noted


@pytest.mark.parametrize("name", ["de-groups", "sl-no-wrapper", "it-utf-16", "de-latin-1"])
@pytest.mark.parametrize(
    ("decided", "is_off"), [(DECIDED, False), (Spelling(), True), (DECIDED, True)]
)
def test_a_dialect_keeps_it_and_is_exported_without_it(tmp_path, name, decided, is_off):
    original = (FIXTURES / "dialects" / f"{name}.xml").read_bytes()
    package = quizeditor.load(make_folder(tmp_path, {"index.xml": original}))
    *others, last = package.quiz.questions
    questions = [*others, replace(last, _is_spelling_off=is_off)]
    quiz = replace(package.quiz, questions=questions, _spelling=decided)
    quizeditor.save(replace(package, quiz=quiz), tmp_path)
    snapshot = open_package(tmp_path).snapshot
    assert snapshot.quiz == quiz
    exported = snapshot.index_bytes(keeps_notes=False)
    assert b"spelling" not in exported.replace(b"\0", b"")
    assert snapshot.with_quiz(without_notes(snapshot.quiz)).index_bytes() == exported
