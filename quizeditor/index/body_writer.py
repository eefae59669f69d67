"""Writes a question's text and body as XML."""

from lxml import etree

from quizeditor.index.element_writer import ElementWriter
from quizeditor.markup.xml.parsing import Element
from quizeditor.model.blanks import count_blanks
from quizeditor.model.content import Blank, Content, joined
from quizeditor.model.kinds import AnyBody, Kind
from quizeditor.model.kinds.choices import ChoiceBody
from quizeditor.model.kinds.open_answer import OpenAnswer
from quizeditor.model.kinds.true_false import TrueFalse

_CORRECT = {"correct": "true"}


def write_text(write: ElementWriter, question: Element, text: Content, body: AnyBody) -> None:
    """The question's own text, with the answers of its gaps in it."""
    if body.name != Kind.GAPS:
        write.text(question, "text", text)
        return
    gaps = iter(body.gaps)

    def add_gap(parent: Element) -> None:
        write.texts(etree.SubElement(parent, "gap"), "answer", next(gaps, ()))

    # A gap that has lost its place in the text keeps its answers at the end.
    unplaced = [Blank()] * (len(body.gaps) - count_blanks(text))
    write.text(question, "text", joined([text, *unplaced], " "), add_gap=add_gap)


def write_body(write: ElementWriter, question: Element, body: AnyBody) -> None:
    if isinstance(body, OpenAnswer):
        write.texts(question, "answer", body.answers)
    elif isinstance(body, ChoiceBody):
        if isinstance(body, TrueFalse) or not body.choices:
            question.set("kind", body.name)
        for each in body.choices:
            write.text(
                question, "choice", each.text, _CORRECT if each.correct else None, each.image
            )
    else:
        # It loads their modules, which a quiz of format 1 never needs.
        from quizeditor.index.newer_body_writer import write_newer_body

        question.set("kind", body.name)
        write_newer_body(write, question, body)
