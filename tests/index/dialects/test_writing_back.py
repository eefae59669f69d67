"""A dialect is saved as it was found, but for the edits."""

import zipfile
from dataclasses import replace

import pytest
from lxml import etree

import quizeditor
from quizeditor import Choice, Kind, Picture, Question
from quizeditor.index.dialects.losses import rewritten
from quizeditor.index.dialects.mapping import Mark
from quizeditor.model import edits
from tests.index.dialects.samples import (
    MARKED,
    READINGS,
    dialect_of,
    document,
    folder_of,
    line,
    lines,
    read,
    saved,
    with_questions,
)
from tests.support.packages import make_folder, png

every_fixture = pytest.mark.parametrize("name", READINGS)
WITH_CHOICES = [name for name in MARKED if "| *" in "".join(READINGS[name]["questions"])]
WITH_PICTURES = [name for name in READINGS if "| @" in "".join(READINGS[name]["questions"])]


def values(index: bytes) -> list:
    nodes = etree.fromstring(index).iter()
    return [part for n in nodes for part in (n.tag, n.text, n.tail, *n.keys(), *n.values())]


def changes(old: bytes, new: bytes) -> list:
    return [b for a, b in zip(values(old), values(new), strict=True) if a != b]


@pytest.fixture
def package(name, tmp_path):
    return quizeditor.load(folder_of(name, tmp_path))


@every_fixture
def test_no_edit_changes_nothing(name, package, tmp_path):
    assert saved(package, tmp_path)[0] == document(name)


@pytest.mark.parametrize("name", MARKED)
def test_packing_keeps_the_dialect(name, package, tmp_path):
    quizeditor.pack(package, tmp_path / "quiz.zip")
    with zipfile.ZipFile(tmp_path / "quiz.zip") as archive:
        assert archive.read("index.xml") == document(name)
    assert quizeditor.load(tmp_path / "quiz.zip").quiz == package.quiz


@every_fixture
def test_one_edit_changes_one_value(name, package, tmp_path):
    *others, last = package.quiz.questions
    edited = with_questions(package, [*others, replace(last, text="Je à < ß & č → ∞?")])
    index, quiz = saved(edited, tmp_path)
    assert quiz == edited.quiz
    (change,) = changes(document(name), index)
    assert "č → ∞?" in change
    assert index[:45] == document(name)[:45]  # the declaration, in the same encoding
    assert len({each.replace(b"\0", b"").count(b"\r\n") for each in (index, document(name))}) == 1


def another(model: Question) -> Question:
    if model.kind is Kind.OPEN:
        return Question("Kaj je novo?", ("Žoga",), topic=model.topic)
    choices = (Choice("Žoga", bool(model.right_answers)), Choice("Kocka"), Choice("Stožec"))
    return Question("Kaj je novo?", choices=choices[: len(model.choices)], topic=model.topic)


REARRANGEMENTS = {
    "add last": lambda old: [*old, another(old[-1])],
    "add first": lambda old: [another(old[0]), *old],
    "duplicate": lambda old: [old[0], edits.copy_of(old[0]), *old[1:]],
    "delete": lambda old: old[1:] or [another(old[0])],
    "reorder": lambda old: old[::-1],
}


@every_fixture
@pytest.mark.parametrize("change", REARRANGEMENTS)
def test_questions_come_go_and_move(name, change, package, tmp_path):
    edited = with_questions(package, REARRANGEMENTS[change](package.quiz.questions))
    index, quiz = saved(edited, tmp_path)
    assert quiz == edited.quiz
    assert etree.fromstring(index).tag == etree.fromstring(document(name)).tag
    assert b"quizeditor-record" not in index


@pytest.mark.parametrize("name", WITH_CHOICES)
def test_another_choice_becomes_right(name, package, tmp_path):
    model = next(each for each in package.quiz.questions if each.choices)
    wrong = next(choice for choice in model.choices if not choice.correct)
    edited = replace(model, choices=[Choice(each.text, each is wrong) for each in model.choices])
    (question,) = saved(with_questions(package, [edited]), tmp_path)[1].questions
    assert set(question.choices) == set(edited.choices)


@every_fixture
def test_a_change_of_kind_is_kept_or_else_named_as_a_loss(name, tmp_path):
    dialect = dialect_of(folder_of(name, tmp_path))
    quiz = dialect.read()
    first = quiz.questions[0]
    if first.choices:
        changed = replace(first, choices=(), answers=("Žoga",), kind=Kind.OPEN)
    else:
        changed = replace(first, answers=(), choices=(Choice("Žoga", True), Choice("Kocka")))
    result = rewritten(dialect, edits.put(quiz, 0, changed), dialect.files)
    assert result.quiz.questions[1:] == quiz.questions[1:]
    assert result.quiz.questions[0].right_answers == ("Žoga",) or name not in MARKED
    assert (result.quiz.questions[0] == changed) == (not result.losses)
    assert not (result.losses and name in WITH_CHOICES)


@every_fixture
def test_a_picture_is_added_or_else_named_as_a_loss(name, package, tmp_path):
    *others, last = package.quiz.questions
    edited = with_questions(package, [*others, replace(last, image=Picture("žoga.png"))])
    edited = replace(edited, pictures={**package.pictures, "žoga.png": png("blue")})
    if name in WITH_PICTURES:
        assert saved(edited, tmp_path)[1] == edited.quiz
        assert (tmp_path / "saved" / "žoga.png").read_bytes() == png("blue")
    else:
        losses = rewritten(dialect_of(tmp_path / name), edited.quiz, edited.pictures).losses
        assert [loss.what for loss in losses] == ["Pictures"]


def test_what_we_do_not_understand_stays_with_its_question(tmp_path):
    package = quizeditor.load(folder_of("sl-children", tmp_path))
    first, second, _third = package.quiz.questions
    questions = [replace(second, answers=("Isonzo",)), first, another(first)]
    root = etree.fromstring(saved(with_questions(package, questions), tmp_path)[0])
    assert (root.get("razlicica"), root.findtext("predmet")) == ("2", "Spoznavanje okolja")
    kept = [(e.get("id"), e.get("tocke"), e.findtext("namig")) for e in root.iter("naloga")]
    assert kept == [("2", "2", "Je zelena"), ("1", "2", "Tri glave"), ("4", "2", None)]
    assert len(root.xpath("/*/comment() | naloga[@id=2]/comment()")) == 2


def test_a_question_inside_another_outlives_it(tmp_path):
    xml = '<quiz><q text="Q?"><answer>x</answer><q text="R?"><answer>y</answer></q></q></quiz>'
    package = quizeditor.load(make_folder(tmp_path / "quiz", {"index.xml": xml}))
    edited = with_questions(package, package.quiz.questions[1:])
    assert lines(saved(edited, tmp_path)[1]) == ["R? | =y"]


def test_a_corrected_reading_is_noted_and_overrides_inference(tmp_path):
    dialect = dialect_of(folder_of("it-unmarked", tmp_path))
    corrected = dialect.corrected(replace(dialect.mapping, mark=Mark.FIRST))
    index = corrected.write(corrected.read(), ())
    assert b'<?quizeditor-dialect v="1" ' in index
    assert not changes(document("it-unmarked"), index)
    assert read(index, tmp_path)[0] == "Chi miagola? | *Gatto | Cane | Topo"


def test_a_file_that_would_become_unclear_is_noted(tmp_path):
    package = quizeditor.load(folder_of("en-index-from-0", tmp_path))
    index, quiz = saved(with_questions(package, package.quiz.questions[1:]), tmp_path)
    assert b'mark="number0"' in index
    assert etree.fromstring(index).get("count") == "1"
    assert lines(quiz) == ["Which is a gas? | Salt | *Neon | Chalk"]


def test_an_unclear_key_stays_only_while_its_choices_keep_their_places(tmp_path):
    package = quizeditor.load(folder_of("en-index-unclear", tmp_path))
    first, second = package.quiz.questions
    questions = [
        replace(first, choices=(Choice("Oboe"), *first.choices[1:])),
        replace(second, choices=second.choices[::-1]),
        another(first),
    ]
    index, quiz = saved(with_questions(package, questions), tmp_path)
    assert [each.text for each in etree.fromstring(index).iter("correct")] == ["1", None, None]
    assert lines(quiz) == list(map(line, questions))
