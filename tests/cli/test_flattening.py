"""`convert`, `pack` and `upload` with a quiz in format 2."""

import pytest
from aiohttp import web

import quizeditor
from quizeditor.cli import main
from quizeditor.server import app
from tests.browser.school import running
from tests.support import processes
from tests.support.faulty import FAULTY_WHEN_FLATTENED
from tests.support.packages import (
    REPOSITORY,
    codes_in,
    contents,
    foreign_files,
    make_folder,
    make_zip,
)

KINDS = REPOSITORY / "tests" / "fixtures" / "format-2"
LEFT_OUT = "Questions with a sound; they are left out (question 3)"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    def call(*arguments, status=0):
        assert main(list(map(str, arguments))) == status
        return capsys.readouterr()

    monkeypatch.chdir(tmp_path)
    return call


def test_convert_and_pack_write_the_same_flattened_zip(run, tmp_path):
    converted = run("convert", KINDS, "a.zip", "--format-version", 1)
    packed = run("pack", KINDS, "-o", "b.zip", "--format-version", 1)
    assert converted.out == "a.zip: 7 questions\n"
    assert "(7 questions, 4 pictures, " in packed.out
    assert LEFT_OUT in converted.err
    assert converted.err == packed.err
    assert (tmp_path / "a.zip").read_bytes() == (tmp_path / "b.zip").read_bytes()
    assert codes_in(tmp_path / "a.zip") == []


def test_a_sound_is_no_picture_and_its_folder_can_be_replaced(run, tmp_path):
    assert "(8 questions, 3 pictures, 1 sound, " in run("pack", KINDS, "-o", "a.zip").out
    folder = make_folder(tmp_path / "out", contents(KINDS) | {"spare.mp3": b"x"})
    run("convert", KINDS, folder, "--format-version", 1, "--force")
    assert not contents(folder).keys() & {"ton.wav", "spare.mp3"}


def test_like_a_package_in_format_1_flattens(run):
    demo = REPOSITORY / "examples" / "KVIZ_DEMO.zip"
    assert LEFT_OUT in run("convert", KINDS, "a", "--like", demo).err
    assert run("convert", KINDS, "b", "--like", KINDS).err == ""


def test_another_programs_file_becomes_plain_unless_a_version_is_asked_for(run, tmp_path):
    run("convert", KINDS, "moodle.xml")
    said = run("convert", "moodle.xml", "plain").err
    assert "The sound “ton.wav” (question 3)" in said
    assert "add --format-version 2" in said
    assert "--format-version 1 keeps pictures as choices" in said
    assert contents(tmp_path / "plain").keys() == {"index.xml", "liki.png"}
    questions = quizeditor.load("plain").quiz.questions
    assert [each.text for each in questions[0].choices] == ["0,75", "4/3", "6/8"]
    assert questions[1].right_answers == ("Moder lik brez oglišč",)
    assert questions[4].text.endswith("\nMars; Merkur; Venera; Zemlja")
    assert questions[4].answers == ("Merkur → Venera → Zemlja → Mars",)
    assert questions[6].answers == ("(1) Donavo; (2) Jadransko morje / Jadran",)
    assert questions[7].answers == ()

    assert run("convert", "moodle.xml", "a.csv").out == "a.csv: 8 questions\n"
    assert run("convert", "moodle.xml", "drawn", "--format-version", 1).out.endswith(
        "8 questions\n"
    )
    assert quizeditor.load("drawn").quiz.questions[1].right_answers == ("A",)
    assert "cannot hold" not in run("convert", "moodle.xml", "whole", "--format-version", 2).err
    assert quizeditor.load("whole").quiz.questions[2].sound


def test_a_plain_order_offers_a_repeated_word_as_often_as_it_is_needed(run, tmp_path):
    (tmp_path / "a.gift").write_text("Order {>3 ALL\nthe\ncat\nthe\n}")
    assert "--format-version 1" not in run("convert", "a.gift", "plain").err
    assert quizeditor.load("plain").quiz.questions[0].text == "Order\ncat; the; the"


def test_a_plain_question_that_lost_the_mark_it_needs_is_named(run, tmp_path):
    texts = ("Who wrote <i>Emma</i>?", "Name the underlined word: a <u>dog</u> runs.")
    (tmp_path / "a.gift").write_text("".join(f"[html]{text} {{=a}}\n\n" for text in texts))
    assert "it may have no answer (question 2)" in run("convert", "a.gift", "plain").err


def test_gift_tells_that_moodle_cannot_grade_several_gaps(run):
    assert "Moodle XML keeps them (question 7)" in run("convert", KINDS, "a.gift").err


def test_the_version_is_only_for_packages(run):
    assert "zip or a folder" in run("convert", KINDS, "a.csv", "--format-version", 1, status=2).err


def test_nothing_is_written_if_no_question_is_left(run, tmp_path):
    package = quizeditor.load(KINDS)
    only_sound = quizeditor.Quiz(questions=package.quiz.questions[2:3])
    quizeditor.save(quizeditor.Package(only_sound, package.pictures), tmp_path / "heard")
    said = run("pack", "heard", "-o", "a.zip", "--format-version", 1, status=1)
    assert "No question is left" in said.err
    assert not (tmp_path / "a.zip").exists()


def test_predictable_answers_matter_only_for_another_server(run, tmp_path):
    quiz = FAULTY_WHEN_FLATTENED["answers-predictable"](tmp_path / "quiz")
    sample = make_zip(tmp_path / "sample.zip", foreign_files())
    assert run("convert", quiz, "a").err == ""
    assert "answers-predictable" in run("convert", quiz, "b", "--format-version", 1).err
    assert "answers-predictable" in run("convert", quiz, "c", "--like", sample).err
    assert "answers-predictable" in run("pack", "c", "-o", "c.zip").out
    assert "answers-predictable" not in codes_in(tmp_path / "c")


def test_a_quiz_in_format_1_loads_nothing_for_drawing(tmp_path):
    code = (
        "import sys; from quizeditor.cli import main;"
        "main(['convert', *sys.argv[1:], '--format-version', '1']);"
        "print([name for name in sys.modules if 'PySide' in name or 'easel' in name])"
    )
    result = processes.python(code, REPOSITORY / "examples" / "kviz_demo", tmp_path / "a.zip")
    assert result.stdout.endswith("[]\n")


@pytest.mark.parametrize("is_older", [True, False])
def test_upload_flattens_only_for_a_server_that_names_no_formats(
    run, tmp_path, monkeypatch, is_older
):
    async def about_without_formats(_routes, _request):
        return web.json_response({"program": "quizeditor"})

    if is_older:
        monkeypatch.setattr(app._Routes, "about", about_without_formats)
    with running(tmp_path, is_public=False) as school:
        said = run("upload", KINDS, school.url)
    assert said.out.startswith("http://127.0.0.1:")
    assert ("simplified" in said.err, LEFT_OUT in said.err) == (is_older, is_older)


@pytest.mark.parametrize(
    ("name", "text", "target", "unwanted"),
    [
        ("a.gift", "Who? {=a ~b}", "b.zip", r"tex\.parsing|kinds\.(gaps|match|number|order)"),
        ("a.csv", "Question,Answer\nWho?,a", "b.zip", r"kinds\.(gaps|match|number|order)"),
        ("a.gift", "Who? {=a ~b}", "b.xml", r"tex\.parsing"),
    ],
)
def test_a_plain_file_loads_no_newer_kind_and_no_parser(tmp_path, name, text, target, unwanted):
    (tmp_path / name).write_text(text)
    code = (
        "import re, sys; from quizeditor.cli import main; main(['convert', *sys.argv[2:]]);"
        "print([name for name in sys.modules if re.search(sys.argv[1], name)])"
    )
    result = processes.python(code, unwanted, tmp_path / name, tmp_path / target)
    assert result.stdout.endswith("1 question\n[]\n")
