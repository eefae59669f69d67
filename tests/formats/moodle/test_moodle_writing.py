"""GIFT and Moodle XML as they are written."""

import json
import os
import shutil
import subprocess
from dataclasses import replace

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from lxml import etree

from quizeditor.formats.moodle.gift.reading import confidence
from quizeditor.formats.table import WRITABLE
from quizeditor.markup.tex import formula
from quizeditor.model import Choice, Kind, Picture, Question, Quiz
from quizeditor.model.content import Blank, Mark, Run, joined
from quizeditor.model.kinds.gaps import Gaps
from quizeditor.model.kinds.match import Match, Pair
from quizeditor.model.kinds.number import Number
from quizeditor.model.question import options_of
from quizeditor.storage.files.stored import StoredFile
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.cleaning import clean, one_line
from tests.support import strategies
from tests.support.moodle import brief, source_of
from tests.support.packages import REPOSITORY

gift, moodle = WRITABLE["gift"], WRITABLE["moodle"]
FILES = {name: StoredFile.in_memory(name.encode()) for name in strategies.PICTURE_NAMES}
SIGNS = (*"{}=~#:\\*%/ \n", "\\n", "%50%", "[html]", "//", "::", "####", "$$", "\\(", "\\)", "T")
texts = st.lists(st.sampled_from(SIGNS) | strategies.texts, max_size=5).map("".join)
texts = texts.map(lambda text: clean(text).strip())
filled = st.tuples(texts, texts).map("x".join)
pictures = st.none() | st.builds(Picture, st.sampled_from(list(FILES)), texts, texts)
both = pytest.mark.parametrize("module", [gift, moodle], ids=["gift", "xml"])


def holdable(pictures):
    common = {
        "topic": texts.map(lambda text: one_line(text.replace("\\", ""))),
        "explanation": texts,
        "image": pictures,
        "answer_image": pictures,
    }
    choices = st.lists(st.builds(Choice, filled, st.booleans()), min_size=2, max_size=4)
    verdicts = st.booleans().map(lambda true: (Choice("True", true), Choice("False", not true)))
    return st.lists(
        st.builds(Question, texts, st.lists(filled, max_size=3), **common)
        | st.builds(Question, texts, choices=choices, **common)
        | st.builds(Question, texts, choices=verdicts, kind=st.just(Kind.TRUE_FALSE), **common),
        min_size=1,
        max_size=3,
    )


def write(module, *questions, **details):
    return module.write(Snapshot(Quiz(questions=questions, **details), FILES))


def ticks(rights, wrongs):
    return Question("Q", choices=[Choice(f"c{n}", n < rights) for n in range(rights + wrongs)])


@given(holdable(st.none()))
def test_gift_comes_back_unchanged(questions):
    # GIFT cannot hold this; the loss has a test of its own.
    assume(not any(len(q.answers) > 1 and "->" in " ".join(q.answers) for q in questions))
    exported = write(gift, *questions)
    assert confidence(source_of(exported.data)) >= 0.95
    assert gift.read(source_of(exported.data)).questions == questions


@given(holdable(pictures))
def test_xml_comes_back_unchanged_with_its_pictures(questions):
    exported = write(moodle, *questions)
    imported = moodle.read(source_of(exported.data))

    def named_by_content(picture):
        return picture and replace(picture, src=imported.pictures[picture.src].read("").decode())

    assert exported.losses == []
    assert questions == [
        replace(q, image=named_by_content(q.image), answer_image=named_by_content(q.answer_image))
        for q in imported.questions
    ]


@both
@given(quiz=strategies.quizzes(finished=False))
def test_drafts_are_written_and_gain_no_right_answer(module, quiz):
    exported = module.write(Snapshot(quiz))
    back = module.read(source_of(exported.data)).questions
    assert exported.questions == len(back)
    assert [len(q.right_answers) for q in back] == [len(q.right_answers) for q in quiz.questions]


@both
@pytest.mark.parametrize("wrongs", [0, 1])
@pytest.mark.parametrize("rights", [2, 3, 7, 11, 19, 20, 21])
def test_several_right_choices_come_back(module, rights, wrongs):
    question = ticks(rights, wrongs)
    assert module.read(source_of(write(module, question).data)).questions == [question]


@pytest.mark.parametrize("rights", range(1, 23))
def test_grades_are_on_moodles_list_and_reach_full_marks(rights):
    root = etree.fromstring(write(moodle, ticks(rights, 1)).data)
    *grades, wrong = (float(grade) / 100 for grade in root.xpath("//answer/@fraction"))
    allowed = [1 / n for n in (*range(1, 11), 20)]
    assert all(min(abs(grade - each) for each in allowed) < 0.00001 for grade in grades)
    is_single = root.findtext("question/single") == "true"
    assert round(min(grades) if is_single else sum(grades), 4) == 1
    assert wrong == (0 if is_single else -1)


def test_a_star_in_an_answer_is_no_wildcard():
    question = Question("Q", ["2*3"])
    assert etree.fromstring(write(moodle, question).data).findtext(".//answer/text") == r"2\*3"
    assert rb"=2\\*3" in write(gift, question).data


def test_an_arrow_does_not_make_a_matching_question():
    exported = write(gift, Question("A", ["a -> b"]), Question("B", ["a -> b", "c"]))
    back = gift.read(source_of(exported.data)).questions
    assert list(map(brief, back)) == [["A", "a -> b"], ["B", "a → b", "c"]]
    assert b"=a ->" not in exported.data
    assert [each.numbers for each in exported.losses] == [(2,)]


@both
def test_losses_are_listed(module):
    exported = write(
        module,
        Question("A", ["a", " "]),
        Question("B", choices=[Choice("b", True)]),
        Question("C", choices=[Choice("Yes", True), Choice("No")], kind=Kind.TRUE_FALSE),
        Question("D", ["d"], image=Picture("gone.png")),
        Question("E", choices=[Choice("Drži"), Choice("Ne drži", True)], kind=Kind.TRUE_FALSE),
        title="Bees",
    )
    assert exported.losses[0].what == "The quiz's title"
    assert [each.numbers for each in exported.losses] == [(), (1,), (2,), (3,), (4,)]


def parsed_by_another(*questions):
    node, tests = shutil.which("node"), REPOSITORY / "tests"
    if not (node and (tests / "node_modules" / "gift-pegjs").is_dir()):
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop("gift-pegjs is missing: packaging/check.py installs it where there is npm")
    script = "console.log(JSON.stringify(require('gift-pegjs').parse(fs.readFileSync(0, 'utf8'))))"
    done = subprocess.run(
        [node, "-e", script], cwd=tests, input=write(gift, *questions).data, capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout)


def test_an_independent_reader_agrees_with_our_gift():
    odd = "č {a=b} ~ #1: \\n <b> // x"
    questions = [
        Question(odd, [odd, "%50% off"], topic="km/h", explanation=odd),
        Question("::two\nlines", choices=[Choice("[html]a"), Choice(odd, True)], topic="km/h"),
        ticks(3, 1),
        Question("Q", choices=[Choice("True"), Choice("False", True)], kind=Kind.TRUE_FALSE),
        Question("Q", ["a -> b"]),
        Question("Draft", explanation="Why"),
    ]
    parsed = parsed_by_another(*questions)
    assert [each["title"] for each in parsed if each["type"] == "Category"] == [
        "top/km//h",
        "top/No topic",
    ]
    theirs = [each for each in parsed if each["type"] != "Category"]
    assert [each["type"] for each in theirs] == ["Short", "MC", "MC", "TF", "Short", "Essay"]
    assert theirs[3]["isTrue"] is False
    for ours, read in zip(questions, theirs, strict=True):
        assert read["stem"] == {"format": "plain", "text": ours.text}
        assert (read["globalFeedback"] or {"text": ""})["text"] == ours.explanation
        if "choices" in read:
            marked = [
                (each["text"]["text"], each["isCorrect"] or (each["weight"] or 0) > 0)
                for each in read["choices"]
            ]
            assert marked == [(each.text, each.correct) for each in options_of(ours)]


def test_the_independent_reader_knows_our_numbers_pairs_gaps_and_marks():
    bold = joined([Run("a=b", Mark.BOLD), formula(r"\frac{1}{2}")])
    number, pairs, gap, marked = parsed_by_another(
        Question("Q").with_body(Number("-1.5", "0.25")),
        Question("Q").with_body(Match([Pair("a", "č"), Pair("b", "c")], ["d"])),
        Question(joined(["It ", Blank(), " so."])).with_body(Gaps([["is", "was"]])),
        Question(bold, choices=[Choice(bold, True), Choice("c")]),
    )
    assert number["choices"] == {"type": "range", "number": -1.5, "range": 0.25}
    sides = [(each["subquestion"]["text"], each["subanswer"]) for each in pairs["matchPairs"]]
    assert sides == [("a", "č"), ("b", "c"), ("", "d")]
    assert (gap["type"], gap["stem"]["text"]) == ("Short", "It _____ so.")
    assert marked["choices"][0]["text"] == {
        "format": "html",
        "text": r"<p><b>a=b</b>\(\frac{1}{2}\)</p>",
    }
