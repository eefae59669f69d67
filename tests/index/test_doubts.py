"""A doubt stays with its question wherever the quiz is worked on, and never reaches a server."""

import json
import zipfile
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import quizeditor
from quizeditor import Choice, Question, Quiz, from_markup
from quizeditor.cli import main
from quizeditor.index.writer import write_quiz
from quizeditor.jobs.merging import from_clipboard_bytes, to_clipboard_bytes
from quizeditor.model.confirming import with_likely_answer
from quizeditor.model.doubt import Doubt, Reason
from quizeditor.storage.opening import open_package, snapshot_of
from quizeditor.storage.snapshot import Snapshot
from tests.support import strategies
from tests.support.packages import FIXTURES, codes_in, index, make_folder

DOUBT = Doubt(Reason.NUMBERING)
QUIZ = Quiz("Sums", [Question("1 + 1?", ["2"]), Question("2 + 2?", ["4"], doubt=DOUBT)])


def doubts_in(path):
    return [each.doubt for each in quizeditor.load(path).quiz.questions]


def index_in(path):
    with zipfile.ZipFile(path) as archive:
        return archive.read("index.xml")


@pytest.fixture
def folder(tmp_path):
    quizeditor.save(QUIZ, tmp_path / "quiz")
    return tmp_path / "quiz"


@given(strategies.questions(finished=False, version=2), st.lists(strategies.texts, max_size=12))
def test_any_doubt_is_read_as_it_was_written(question, likely):
    question = replace(question, doubt=Doubt("of-a-later-release", (*likely, '?> "&\n')))
    assert snapshot_of(write_quiz(Quiz("", [question])), {}).quiz.questions == (question,)


@pytest.mark.parametrize("version", [1, 2])
def test_it_is_the_first_child_in_either_format_and_only_a_warning(tmp_path, version):
    text = from_markup("<b>2</b> + 2?") if version == 2 else "2 + 2?"
    quizeditor.save(Quiz("", [Question(text, ["4"], doubt=DOUBT)]), tmp_path)
    written = (tmp_path / "index.xml").read_text("utf-8")
    assert f"quizeditor/{version}" in written
    assert '<question>\n    <?quizeditor-doubt reason="numbering"?>\n    <text>' in written
    assert codes_in(tmp_path) == ["unconfirmed"]
    assert not open_package(tmp_path).home.is_hand_edited


@pytest.mark.parametrize("rest", ["", " reason=oops", ' reason="later"'])
def test_a_garbled_or_unknown_one_still_marks_its_question(tmp_path, rest):
    text = index().replace("</text>", f"</text><?quizeditor-doubt{rest}?>")
    (doubt,) = doubts_in(make_folder(tmp_path / "quiz", {"index.xml": text}))
    assert str(doubt) == "It may have been misread when it was imported."


def test_the_clipboard_and_flattening_keep_it():
    assert from_clipboard_bytes(to_clipboard_bytes(Snapshot(QUIZ))).quiz == QUIZ
    number = QUIZ.questions[1].with_body(quizeditor.Number("4"))
    assert quizeditor.flatten(Quiz("", [number]))[0].quiz.questions[0].doubt == DOUBT


@pytest.mark.parametrize("name", ["mended", "mended.zip"])
def test_a_repair_keeps_it(folder, tmp_path, name):
    path = folder / "index.xml"
    path.write_text(path.read_text("utf-8").replace("Sums", "Sums & more"), "utf-8")
    assert main(["repair", str(folder), "-o", str(tmp_path / name)]) == 0
    assert doubts_in(tmp_path / name) == [None, DOUBT]


@pytest.mark.parametrize(("command", "flags"), [("pack", ["-o"]), ("convert", [])])
def test_a_zip_is_written_without_it_and_the_command_says_so(
    folder, tmp_path, capsys, command, flags
):
    assert main([command, str(folder), *flags, str(tmp_path / "out.zip")]) == 0
    assert b"doubt" not in index_in(tmp_path / "out.zip")
    assert "Question 2 may have been misread. The numbers" in "".join(capsys.readouterr())


def test_a_converted_folder_keeps_it(folder, tmp_path, capsys):
    assert main(["convert", str(folder), str(tmp_path / "out")]) == 0
    assert doubts_in(tmp_path / "out") == [None, DOUBT]
    assert capsys.readouterr().out.endswith("2 questions, 1 question to confirm\n")


def test_show_gives_the_reason_and_the_likely_answer(tmp_path, capsys):
    draft = Question("3 + 3?", doubt=Doubt(Reason.ANSWER_UNSURE, ("6",)))
    quizeditor.save(Quiz("", [*QUIZ.questions, draft]), tmp_path)
    main(["show", str(tmp_path)])
    assert capsys.readouterr().out.endswith(
        "(?) It is not certain which answer the file means. The likely answer: 6\n"
        "\n2 questions to confirm: 2, 3\n"
    )
    main(["show", str(tmp_path), "--json"])
    shown = [each["doubt"] for each in json.loads(capsys.readouterr().out)["questions"]]
    assert shown == [None, str(DOUBT), str(draft.doubt)]


@pytest.mark.parametrize(
    "name", ["de-groups", "sl-no-wrapper", "it-utf-16", "de-latin-1", "de-own-text"]
)
def test_a_dialect_keeps_it_until_it_is_confirmed_and_packs_without_it(tmp_path, name):
    original = (FIXTURES / "dialects" / f"{name}.xml").read_bytes()
    folder = make_folder(tmp_path / "quiz", {"index.xml": original})

    def save_with(doubt):
        package = quizeditor.load(folder)
        first, *others = package.quiz.questions
        quiz = replace(package.quiz, questions=[replace(first, doubt=doubt), *others])
        quizeditor.save(replace(package, quiz=quiz), folder)
        assert quizeditor.load(folder).quiz == quiz

    save_with(Doubt(Reason.TWO_READINGS, ("Žiga ?>",)))
    assert main(["convert", str(folder), str(tmp_path / "out.zip"), "--like", str(folder)]) == 0
    assert not any(doubts_in(tmp_path / "out.zip"))
    exported = open_package(folder).snapshot.index_bytes(keeps_notes=False)
    assert b"doubt" not in exported.replace(b"\0", b"")
    save_with(None)
    assert (folder / "index.xml").read_bytes() == exported


def test_it_follows_a_question_that_a_dialect_moves_to_its_topic(tmp_path):
    original = (FIXTURES / "dialects" / "de-groups.xml").read_bytes()
    package = quizeditor.load(make_folder(tmp_path / "quiz", {"index.xml": original}))
    new = Question("Wer miaut?", ["Katze"], topic="Tiere", doubt=DOUBT)
    snapshot = package._loaded.with_quiz(
        replace(package.quiz, questions=[*package.quiz.questions, new])
    )
    read = snapshot_of(snapshot.index_bytes(), {}).quiz.questions
    assert [each.text for each in read if each.doubt] == ["Wer miaut?"]


@pytest.mark.parametrize(
    ("choices", "likely", "right"),
    [
        ("", ("6", "six"), ("6", "six")),
        ("567", ("6",), ("6",)),
        ("567", ("7", "5"), ("5", "7")),
        ("567", ("6", "8"), None),
        ("566", ("6",), None),
        ("567", (), None),
    ],
)
def test_a_likely_answer_is_taken_only_where_it_fits_in_one_way(choices, likely, right):
    doubt = Doubt(Reason.ANSWER_UNSURE, likely)
    taken = with_likely_answer(Question("3 + 3?", choices=list(map(Choice, choices)), doubt=doubt))
    assert (taken and (taken.right_answers, taken.doubt)) == (right and (right, None))
