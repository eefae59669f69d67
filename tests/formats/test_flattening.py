"""Whatever a format does not hold is listed as a loss."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizeditor.findings.loss import ALT, CREDIT, MARKS
from quizeditor.formats.fitting import without_blank_options
from quizeditor.formats.flattening import Holds, flatten
from quizeditor.formats.needed_marks import NeededMarks, unmarked, with_signs
from quizeditor.formats.recognition import format_of
from quizeditor.formats.source import Options, Source
from quizeditor.formats.table import WRITABLE
from quizeditor.model import Choice, Kind, Part, Picture, Question, Quiz, Sound, is_blank
from quizeditor.model.content import (
    LOWERED,
    RAISED,
    Blank,
    Formula,
    Mark,
    RichText,
    Run,
    joined,
    map_runs,
    pieces_of,
    stripped,
)
from quizeditor.model.item import Item
from quizeditor.model.kinds import KINDS_OF_FORMAT_1
from quizeditor.model.kinds.gaps import Gaps
from quizeditor.model.kinds.match import Match, Pair
from quizeditor.model.kinds.number import Number
from quizeditor.model.kinds.order import Order
from quizeditor.model.kinds.spots import Spot, Spots
from quizeditor.model.question import FIELDS, map_media, options_of
from quizeditor.model.quiz import DETAILS
from quizeditor.storage.files.stored import StoredFile
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.cleaning import clean, one_line
from tests.support import strategies
from tests.support.packages import make_file, png

PNG = png()
WAV = (Path(__file__).parents[1] / "fixtures/format-2/ton.wav").read_bytes()
WATER = RichText([Run("H"), Run("2", shift=LOWERED), Run("O is "), Formula(r"\frac12", "1/2")])
VERDICTS = (Choice("True", True), Choice("False"))
FULL = Question(
    "Q",
    choices=VERDICTS,
    kind=Kind.TRUE_FALSE,
    topic="T",
    explanation="E",
    image=Picture("a.png", "Red", "Me"),
    answer_image=Picture("b.png", "Blue", "You"),
    points=2,
    keep_order=True,
)
HEARD = Question("Which note?", ["a"], sound=Sound("a.wav", "A beep", "Me"))
SHAPES = Question(
    "Which is round?",
    choices=[Choice("", True, image=Picture("a.png", "Red", "Me")), Choice("neither")],
)
PLACE = Question("Where?", image=Picture("a.png")).with_body(Spots([Spot(0, 0, 1, 1)]))
EVERYTHING = Holds(set(Kind), set(Part), rich_text=True, picture_files=True)


def flattened(holds, *questions, **details):
    flat = flatten(Snapshot(Quiz(questions=questions, **details)), holds)
    return flat.quiz, list(map(str, flat.losses.all()))


def test_a_target_that_names_everything_loses_nothing():
    questions = (FULL, Question(WATER, [WATER]), HEARD, SHAPES, PLACE)
    assert flattened(EVERYTHING, *questions, title="Č") == (Quiz("Č", questions), [])


@pytest.mark.parametrize(
    "field", [each for each in FIELDS if each.part is not Part.SOUND], ids=lambda field: field.name
)
def test_a_field_that_is_not_named_is_emptied_and_listed(field):
    holds = Holds(set(Kind), set(Part) - {field.part}, picture_files=True)
    quiz, losses = flattened(holds, Question("A", ["a"]), FULL)
    assert quiz.questions[1] == replace(FULL, **{field.name: field.empty})
    assert losses == [f"{field.label} (question 2)"]


@pytest.mark.parametrize("detail", DETAILS, ids=lambda detail: detail.name)
def test_a_detail_that_is_not_named_is_listed_unless_it_is_blank(detail):
    assert flattened(Holds(set(Kind)), **{detail.name: "x"}) == (Quiz(), [detail.label])
    assert flattened(Holds(set(Kind)), **{detail.name: " \u200b"}) == (Quiz(), [])


def test_captions_and_files_are_held_apart_from_their_pictures():
    quiz, losses = flattened(Holds(set(Kind), set(Part) - {Part.IMAGE_CREDIT}), FULL)
    assert quiz.questions == (replace(FULL, image=Picture("a.png", "Red")),)
    assert losses == [
        "Sources of pictures (question 1)",
        "Picture files: the sheet holds only their names (question 1)",
    ]


def test_a_kind_that_is_not_named_becomes_a_simpler_one_or_is_left_out():
    questions = (Question("A", ["a"]), Question("B", choices=VERDICTS, kind=Kind.TRUE_FALSE))
    quiz, losses = flattened(Holds({Kind.OPEN}), *questions)
    assert quiz.questions == (questions[0], Question("B", ["True"]))
    assert losses == ["True or false (question 2)"]
    quiz, losses = flattened(Holds({Kind.CHOICE}), *questions)
    assert quiz.questions == (Question("B", choices=VERDICTS),)
    assert losses == ["Open answer (question 1)", "True or false (question 2)"]


@pytest.mark.parametrize(
    ("question", "lacking", "words"),
    [
        (HEARD, Part.SOUND, "with a sound"),
        (SHAPES, Part.OPTION_IMAGE, "with pictures as choices or items"),
        (SHAPES, Kind.CHOICE, "with pictures as choices or items"),
        (PLACE, Kind.SPOT, "that ask for a place in a picture"),
        (PLACE, Part.IMAGE, "that ask for a place in a picture"),
    ],
)
def test_a_question_that_could_not_be_answered_is_left_out(question, lacking, words):
    holds = EVERYTHING._replace(kinds=set(Kind) - {lacking}, parts=set(Part) - {lacking})
    assert flattened(holds, question) == (
        Quiz(),
        [f"Questions {words}; they are left out (question 1)"],
    )


def test_the_captions_of_sounds_and_of_options_are_held_apart():
    holds = EVERYTHING._replace(parts=set(Part) - {Part.SOUND_ALT, Part.OPTION_IMAGE_CREDIT})
    quiz, losses = flattened(holds, HEARD, SHAPES, FULL)
    assert quiz.questions[0].sound == Sound("a.wav", "", "Me")
    assert quiz.questions[1].choices[0].image == Picture("a.png", "Red")
    assert losses == ["Descriptions of sounds (question 1)", "Sources of pictures (question 2)"]


def test_a_number_is_written_in_the_language_of_the_quiz():
    question = Question("How long?").with_body(Number("31.4", "0.1", "cm"))
    quiz, losses = flattened(Holds({Kind.OPEN}), question, lang="sl")
    assert quiz.questions[0].answers == ("31,4 ± 0,1 cm",)
    assert losses == ["Questions that ask for a number; they become open questions (question 1)"]


def test_gaps_keep_their_places_where_marks_are_not_held():
    plain = Question(joined(["_____ is not ", Blank()])).with_body(Gaps(["x"]))
    raised = replace(plain, text=joined([Run("8", Mark.BOLD), " = 2", Blank(shift=RAISED)]))
    quiz, losses = flattened(Holds(set(Kind)), plain, raised)
    assert quiz.questions == (plain, replace(plain, text=joined(["8 = 2^", Blank()])))
    assert losses == [f"{MARKS} (question 2)"]


@pytest.mark.parametrize(
    ("body", "kept"),
    [
        (Order(["a", " ", Item("", Picture("a.png"))]), Order(["a", Item("", Picture("a.png"))])),
        (Match([Pair("a", "b"), Pair("c", "")], ["", "d"]), Match([Pair("a", "b")], ["d"])),
        (Gaps([["a", ""], [""]], [""]), Gaps([["a"], []])),
    ],
)
def test_blank_options_go_from_every_kind(body, kept):
    assert without_blank_options(Question("Q").with_body(body)).body == kept


@given(strategies.questions(finished=True, version=2))
def test_a_finished_question_has_no_blank_options(question):
    assert without_blank_options(question) is question


@pytest.mark.parametrize("name", ["aiken", "csv", "kahoot", "xlsx"])
def test_marks_are_written_as_their_plain_reading_and_listed(tmp_path, name):
    question = Question(WATER, choices=[Choice(WATER, True), Choice("x")])
    written = WRITABLE[name].write(Snapshot(Quiz(questions=[question])))
    assert (MARKS, (1,)) in written.losses
    (back,) = read_back(tmp_path, written).questions
    assert (back.text, back.right_answers) == ("H₂O is 1/2", ("H₂O is 1/2",))


def read_back(folder, written):
    source = Source.at(make_file(folder / "written.dat", written.data), Options())
    return format_of(source).read(source)


def seen(value):
    """As a reader sees it: the spacing around a text and a picture's name are no content."""
    if isinstance(value, Picture | Sound):
        return seen(value.alt), seen(value.credit)
    if not isinstance(value, str):
        return value
    value = stripped(map_runs(value, clean))
    return "" if is_blank(value) else (value.strip(), len(pieces_of(value)))


def asked(question):
    if isinstance(body := question.body, Number):  # 0.50 is 0.5.
        return question.kind, seen(question.text), body.value, body.tolerance, seen(body.unit)
    if isinstance(body, Gaps):  # A word bank is always shuffled.
        gaps = [list(map(seen, gap)) for gap in body.gaps]
        return question.kind, seen(question.text), gaps, sorted(map(seen, body.extras), key=str)
    if question.kind not in KINDS_OF_FORMAT_1:
        return question.kind, seen(question.text), list(map(seen, body.texts()))
    options = [(seen(each.text), each.correct) for each in options_of(question)]
    if question.kind is Kind.TRUE_FALSE:  # A sheet's reader puts "True" before "False".
        options.sort(key=str)
    return question.kind, seen(question.text), options


def with_own_file(files, medium):
    """Each use of a picture or a sound has its own file, unless that is gone."""
    suffix, data = ("wav", WAV) if isinstance(medium, Sound) else ("png", PNG)
    files[name := f"{len(files)}.{suffix}"] = StoredFile.in_memory(data)
    return replace(medium, src=f"gone {name}" if medium.src == "gone " else name)


ABOUT_FILES = ("Pictures that", "Pictures whose", "Picture files")
ODD = ("True", "False", "top", "a\\b", "a -> b", "two\nlines", "long " * 30, "", " ")
texts = st.sampled_from([*ODD, WATER]) | strategies.texts
pictures = st.none() | st.builds(
    Picture, st.sampled_from(["", "gone "]), strategies.texts, strategies.texts
)
choices = st.builds(Choice, texts, st.booleans())
details = st.builds(Quiz, **{detail.name: strategies.texts for detail in DETAILS})
fields = {
    "topic": (st.sampled_from(ODD) | strategies.texts).map(one_line),
    "explanation": texts,
    "image": pictures,
    "answer_image": pictures,
}
questions = (
    st.builds(Question, texts, st.lists(texts, max_size=3), **fields)
    | st.builds(Question, texts, choices=st.lists(choices, max_size=6), **fields)
    | st.builds(
        Question,
        texts,
        choices=st.just(VERDICTS) | st.lists(choices, max_size=2),
        kind=st.just(Kind.TRUE_FALSE),
        **fields,
    )
    | st.builds(
        Question.with_body, st.builds(Question, texts, **fields), strategies.bodies(finished=False)
    )
    | strategies.questions(finished=False, version=2)
    | strategies.questions(finished=True, version=2)
)


@pytest.mark.parametrize("name", WRITABLE)
@given(details, st.lists(questions, max_size=3))
def test_whatever_differs_after_reading_back_was_listed(tmp_path, name, quiz, drawn):
    # The first is held by all, so that each file can be recognised.
    first = Question("Which?", choices=[Choice("this", True), Choice("that")])
    files = {}
    drawn = [map_media(each, partial(with_own_file, files)) for each in drawn]
    # Without a title, a workbook's author is taken for the computer's owner.
    quiz = replace(quiz, title=f"x{quiz.title}", questions=[first, *drawn])
    snapshot, format_ = Snapshot(quiz, files), WRITABLE[name]
    written = format_.write(snapshot)
    back = read_back(tmp_path, written)
    kept = flatten(snapshot, format_.module("writing").HOLDS).numbers
    after = dict(zip(kept, back.questions, strict=True))

    for detail in DETAILS:
        is_same = seen(getattr(quiz, detail.name)) == seen(getattr(back, detail.name))
        assert is_same or (detail.label, ()) in written.losses
    for number, before in enumerate(quiz.questions, 1):
        listed = {loss.what for loss in written.losses if number in loss.numbers}
        about_files = {what for what in listed if what.startswith(ABOUT_FILES)}
        others = listed - about_files - {field.label for field in FIELDS}
        if number not in after:
            assert others
            continue
        assert asked(before) == asked(after[number]) or others
        for field in FIELDS:
            old, new = getattr(before, field.name), getattr(after[number], field.name)
            excuses = {field.label, *(about_files if field.captions else ())}
            is_plain_now = isinstance(old, RichText) and MARKS in listed
            if is_plain_now:
                needed = NeededMarks(before).of(old) if any("_this_" in w for w in listed) else ()
                is_plain_now = seen(unmarked(with_signs(old, needed))) == seen(new)
            if isinstance(old, Picture) and old is before.image:  # Moodle's markers have neither.
                lost = [name for name, what in (("alt", ALT), ("credit", CREDIT)) if what in listed]
                old = replace(old, **dict.fromkeys(lost, ""))
            assert seen(old) == seen(new) or listed & excuses or is_plain_now
