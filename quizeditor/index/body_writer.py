"""Writes each kind of question as XML."""

from collections.abc import Iterable
from typing import assert_never

from lxml import etree

from quizeditor.index.element_writer import ElementWriter, filled
from quizeditor.markup.xml.parsing import Element
from quizeditor.model.blanks import count_blanks
from quizeditor.model.content import Blank, Content, joined
from quizeditor.model.decimals import written
from quizeditor.model.kinds import AnyBody
from quizeditor.model.kinds.choices import Choices
from quizeditor.model.kinds.gaps import Gaps
from quizeditor.model.kinds.match import Match
from quizeditor.model.kinds.number import Number
from quizeditor.model.kinds.open_answer import OpenAnswer
from quizeditor.model.kinds.order import Order
from quizeditor.model.kinds.spots import Spots
from quizeditor.model.kinds.true_false import TrueFalse

_CORRECT = {"correct": "true"}


def write_text(write: ElementWriter, question: Element, text: Content, body: AnyBody) -> None:
    """The question's own text, with the answers of its gaps in it."""
    if type(body) is not Gaps:
        write.text(question, "text", text)
        return
    gaps = iter(body.gaps)

    def add_gap(parent: Element) -> None:
        _write_all(write, etree.SubElement(parent, "gap"), "answer", next(gaps, ()))

    # A gap that has lost its place in the text keeps its answers at the end.
    unplaced = [Blank()] * (len(body.gaps) - count_blanks(text))
    write.text(question, "text", joined([text, *unplaced], " "), add_gap=add_gap)


def write_body(write: ElementWriter, question: Element, body: AnyBody) -> None:
    if type(body) is not OpenAnswer and not (type(body) is Choices and body.choices):
        question.set("kind", body.name)
    match body:
        case OpenAnswer():
            _write_all(write, question, "answer", body.answers)
        case Choices() | TrueFalse():
            for each in body.choices:
                correct = _CORRECT if each.correct else None
                write.text(question, "choice", each.text, correct, each.image)
        case Number():
            value = "" if body.value is None else written(body.value)
            tolerance = written(body.tolerance) if body.tolerance else ""
            if attributes := filled(value=value, tolerance=tolerance, unit=body.unit):
                etree.SubElement(question, "number", attributes)
        case Order():
            for item in body.items:
                write.text(question, "item", item.text, image=item.image)
        case Match():
            for pair in body.pairs:
                element = etree.SubElement(question, "pair")
                write.text(element, "left", pair.left.text, image=pair.left.image)
                write.text(element, "right", pair.right.text, image=pair.right.image)
            _write_all(write, question, "extra", body.extras)
        case Gaps():
            _write_all(write, question, "extra", body.extras)
        case Spots():
            for spot in body.spots:
                sides = {side: written(getattr(spot, side)) for side in spot.SIDES}
                write.text(question, "spot", spot.name, sides)
        case _:
            assert_never(body)


def _write_all(write: ElementWriter, parent: Element, name: str, texts: Iterable[Content]) -> None:
    for text in texts:
        write.text(parent, name, text)
