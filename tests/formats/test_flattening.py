"""Whatever a format does not hold is listed as a loss."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizeditor.findings.loss import MARKS
from quizeditor.formats.flattening import Holds, flatten
from quizeditor.formats.recognition import format_of
from quizeditor.formats.source import Options, Source
from quizeditor.formats.table import WRITABLE
from quizeditor.model import Choice, Kind, Part, Picture, Question, Quiz, is_blank
from quizeditor.model.content import LOWERED, Formula, RichText, Run
from quizeditor.model.question import FIELDS, map_pictures, options_of
from quizeditor.model.quiz import DETAILS
from quizeditor.storage.files.stored import StoredFile
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.cleaning import clean, one_line
from tests.support import strategies
from tests.support.packages import make_file, png

FILES = {f"{n}.png": StoredFile.in_memory(png()) for n in range(6)}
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
)


def flattened(holds, *questions, **details):
    flat = flatten(Snapshot(Quiz(questions=questions, **details)), holds)
    return flat.quiz, list(map(str, flat.losses.all()))


def test_a_target_that_names_everything_loses_nothing():
    holds = Holds(set(Kind), set(Part), rich_text=True, picture_files=True)
    questions = (FULL, Question(WATER, [WATER]))
    assert flattened(holds, *questions, title="Č") == (Quiz("Č", questions), [])


@pytest.mark.parametrize("field", FIELDS, ids=lambda field: field.name)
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


@pytest.mark.parametrize("name", WRITABLE)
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
    if isinstance(value, Picture):
        return seen(value.alt), seen(value.credit)
    if not isinstance(value, str):
        return value
    return "" if is_blank(value) else (clean(value).strip(), len(getattr(value, "pieces", [value])))


def asked(question):
    options = [(seen(each.text), each.correct) for each in options_of(question)]
    if question.kind is Kind.TRUE_FALSE:  # A sheet's reader puts "True" before "False".
        options.sort(key=str)
    return question.kind, seen(question.text), options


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
)


@pytest.mark.parametrize("name", WRITABLE)
@given(details, st.lists(questions, max_size=3))
def test_whatever_differs_after_reading_back_was_listed(tmp_path, name, quiz, drawn):
    # The first is held by all, so that each file can be recognised.
    first = Question("Which?", choices=[Choice("this", True), Choice("that")])
    names = iter(FILES)  # Each use of a picture has its own file, unless that is gone.
    drawn = [map_pictures(each, lambda p: replace(p, src=p.src + next(names))) for each in drawn]
    # Without a title, a workbook's author is taken for the computer's owner.
    quiz = replace(quiz, title=f"x{quiz.title}", questions=[first, *drawn])
    snapshot, format_ = Snapshot(quiz, FILES), WRITABLE[name]
    written = format_.write(snapshot)
    back = read_back(tmp_path, written)
    kept = flatten(snapshot, format_.module("writing").HOLDS).numbers
    after = dict(zip(kept, back.questions, strict=True))

    for detail in DETAILS:
        is_same = seen(getattr(quiz, detail.name)) == seen(getattr(back, detail.name))
        assert is_same or (detail.label, ()) in written.losses
    for number, before in enumerate(quiz.questions, 1):
        listed = {loss.what for loss in written.losses if number in loss.numbers}
        about_files = {what for what in listed if what.startswith(("Pictures ", "Picture files"))}
        others = listed - about_files - {field.label for field in FIELDS}
        if number not in after:
            assert others
            continue
        assert asked(before) == asked(after[number]) or others
        for field in FIELDS:
            old, new = getattr(before, field.name), getattr(after[number], field.name)
            excuses = {field.label, *(about_files if field.captions else ())}
            is_plain_now = isinstance(old, RichText) and old == new and MARKS in listed
            assert seen(old) == seen(new) or listed & excuses or is_plain_now
