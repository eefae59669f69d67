"""Text with marks is a string to all who do not care, and keeps its marks through edits."""

import copy
import pickle
from dataclasses import replace

import pytest

from quizeditor import from_markup
from quizeditor.model import Choice, Kind, Question
from quizeditor.model.changing_kind import with_kind
from quizeditor.model.content import LOWERED, RAISED, Formula, Mark, RichText, Run
from quizeditor.model.question import map_contents, map_texts, texts_of

WATER = RichText([Run("H", Mark.BOLD), Run("2", shift=LOWERED), Run("O")])
SUM = RichText([Run("What is "), Formula(r"\frac{1}{2}+1", "1/2+1"), Run("?")])
RICH = Question(SUM, choices=[Choice(WATER, True), Choice("salt")], explanation=WATER)


def pieces(question):
    return [getattr(text, "pieces", text) for _part, _item, text in texts_of(question)]


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        (WATER, "H₂O"),
        (SUM, "What is 1/2+1?"),
        (RichText([Run("2"), Run("5", Mark.ITALIC, RAISED)]), "2⁵"),
        (RichText([Run("e"), Run("a+b", shift=RAISED)]), "e^(a+b)"),
        (from_markup("2<sup>3<sup>2</sup></sup>"), "2^(3²)"),
        (from_markup("x<sup>a<b>b</b></sup>"), "x^(ab)"),
        (from_markup("x<sup>a</sup>b and 1<sup>st</sup>"), "x^(a)b and 1st"),
        (from_markup("2<sup> </sup>5"), "2 5"),
        (from_markup(r"6:<math>\frac{2}{3}</math>"), "6:(2/3)"),
        (from_markup(r"6 : <math>\frac{2}{3}</math>"), "6 : (2/3)"),
        (from_markup(r"Solve: <math>\frac{2}{3}</math>"), "Solve: 2/3"),
        (from_markup(r"2<math>\frac{1}{2}</math>"), "2 1/2"),
        (from_markup(r"<math>\frac{1}{2}</math>x"), "(1/2)x"),
        (from_markup(r"<math>\frac{1}{2}</math><sup>2</sup>"), "(1/2)²"),
        (from_markup(r"2<sup><math>\frac{1}{2}</math></sup>"), "2^(1/2)"),
    ],
)
def test_the_plain_reading_changes_no_value(text, reading):
    assert isinstance(text, str)
    assert (text, hash(text), type(str(text))) == (reading, hash(reading), str)


def test_a_program_that_knows_only_strings_reads_a_question_with_marks():
    assert (RICH.text, RICH.right_answers) == ("What is 1/2+1?", ("H₂O",))


def test_replacing_one_field_keeps_the_marks_of_the_others():
    assert pieces(replace(RICH, text="Which?"))[1:] == pieces(RICH)[1:]
    assert replace(RICH, choices=RICH.choices[::-1]).choices[1].text.pieces == WATER.pieces
    assert with_kind(RICH, Kind.OPEN, "en").answers[0].pieces == WATER.pieces


def test_a_change_of_marks_alone_is_a_change_of_the_question():
    bare = map_contents(RICH, str)
    assert list(texts_of(bare)) == list(texts_of(RICH))
    assert bare != RICH
    assert bare == Question("What is 1/2+1?", (), bare.choices, explanation="H₂O")


def test_editing_the_words_keeps_marks_and_formulas():
    edited = map_texts(RICH, lambda text: text.replace("H", "D").replace("1", "3"))
    assert edited.explanation.pieces == (Run("D", Mark.BOLD), *WATER.pieces[1:])
    assert edited.text.pieces == SUM.pieces
    assert map_texts(RICH, str) is RICH


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
def test_a_copy_has_the_marks(clone):
    assert pieces(clone(RICH)) == pieces(RICH)
