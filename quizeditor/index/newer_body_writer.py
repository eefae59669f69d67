"""Writes the kinds of question that format 1 does not have as XML."""

from typing import assert_never

from lxml import etree

from quizeditor.index.element_writer import ElementWriter, filled
from quizeditor.markup.xml.parsing import Element
from quizeditor.model.decimals import written
from quizeditor.model.kinds.gaps import Gaps
from quizeditor.model.kinds.match import Match
from quizeditor.model.kinds.number import Number
from quizeditor.model.kinds.order import Order
from quizeditor.model.kinds.spots import Spots


def write_newer_body(
    write: ElementWriter, question: Element, body: Number | Order | Match | Gaps | Spots
) -> None:
    match body:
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
            write.texts(question, "extra", body.extras)
        case Gaps():
            write.texts(question, "extra", body.extras)
        case Spots():
            for spot in body.spots:
                sides = {side: written(getattr(spot, side)) for side in spot.SIDES}
                write.text(question, "spot", spot.name, sides)
        case _:
            assert_never(body)
