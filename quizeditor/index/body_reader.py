"""Reads each kind of question from its XML."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import assert_never

from quizeditor.index.elements import ElementReader
from quizeditor.index.numbers import decimal_meant, read_decimal
from quizeditor.markup.xml.parsing import Element
from quizeditor.model import Choice, Kind
from quizeditor.model.content import Content, is_blank
from quizeditor.model.item import Item
from quizeditor.model.kinds import KINDS_OF_FORMAT_1, AnyBody
from quizeditor.model.kinds.choices import Choices
from quizeditor.model.kinds.gaps import Gaps
from quizeditor.model.kinds.match import Match, Pair
from quizeditor.model.kinds.number import Number
from quizeditor.model.kinds.open_answer import OpenAnswer
from quizeditor.model.kinds.order import Order
from quizeditor.model.kinds.spots import Spot, Spots
from quizeditor.model.kinds.true_false import TrueFalse

Children = Mapping[str, list[Element]]

# The children of a question that hold its body. They share one place in the order.
BODY_TAGS = ("answer", "choice", "number", "item", "pair", "spot")
# What each kind holds. Its first tag tells the kind of a question that does not name its own.
_TAGS = {
    Kind.GAPS: ("gap", "extra"),
    Kind.CHOICE: ("choice", "answer"),
    Kind.TRUE_FALSE: ("choice", "answer"),
    Kind.OPEN: ("answer",),
    Kind.NUMBER: ("number",),
    Kind.ORDER: ("item",),
    Kind.MATCH: ("pair", "extra"),
    Kind.SPOT: ("spot",),
}


def read_body(
    read: ElementReader, question: Element, named: str | None, found: Children
) -> AnyBody:
    """`named` is the question's `kind`, and `found` are its children and its text's gaps."""
    kind = _kind(read, question, named, found)
    for tag in (*BODY_TAGS, "extra", "gap"):
        if found[tag] and tag not in _TAGS[kind]:
            read.breaches.note("other-kind", found[tag][0], value=kind)
    match kind:
        case Kind.OPEN:
            return OpenAnswer(tuple(map(read.text, found["answer"])))
        case Kind.CHOICE:
            return Choices(_choices(read, found))
        case Kind.TRUE_FALSE:
            return TrueFalse(_choices(read, found))
        case Kind.NUMBER:
            return _number(read, found["number"][0]) if found["number"] else Number()
        case Kind.ORDER:
            return Order(tuple(_item(read, each) for each in found["item"]))
        case Kind.MATCH:
            pairs = tuple(_pair(read, each) for each in found["pair"])
            return Match(pairs, tuple(map(read.text, found["extra"])))
        case Kind.GAPS:
            gaps = tuple(_gap(read, each) for each in found["gap"])
            return Gaps(gaps, tuple(map(read.text, found["extra"])))
        case Kind.SPOT:
            return Spots(tuple(_spot(read, each) for each in found["spot"]))
        case _:
            assert_never(kind)


def _kind(read: ElementReader, question: Element, named: str | None, found: Children) -> Kind:
    """Where the children do not suit the kind that is named, they decide."""
    evident = next((kind for kind, tags in _TAGS.items() if found[tags[0]]), None)
    allowed = [
        kind for kind in (KINDS_OF_FORMAT_1 if read.version == 1 else Kind) if kind != "open"
    ]
    if named is None:
        if evident and evident not in KINDS_OF_FORMAT_1:
            read.breaches.note("no-kind", question, value=evident)
    elif named not in allowed:
        read.breaches.bad_value(question, "kind", named, *allowed)
    elif _suits(Kind(named), evident, found):
        return Kind(named)
    else:
        read.breaches.note("kind", question, value=named)
    return evident or Kind.OPEN


def _suits(kind: Kind, evident: Kind | None, found: Children) -> bool:
    if kind is Kind.TRUE_FALSE and len(found["choice"]) + len(found["answer"]) > 2:
        return False
    return evident is None or bool(found[_TAGS[kind][0]])


def _choices(read: ElementReader, found: Children) -> tuple[Choice, ...]:
    answers = tuple(map(read.text, found["answer"]))
    choices = tuple(_choice(read, each) for each in found["choice"])
    if not answers:
        return choices
    read.breaches.note("mixed", found["answer"][0])
    return _with_answers(choices, answers)


def _choice(read: ElementReader, element: Element) -> Choice:
    is_correct = read.boolean(element, read.attributes(element, "correct", is_text=True), "correct")
    item = read.item(element)
    return Choice(item.text, is_correct, image=item.image)


def _with_answers(choices: Iterable[Choice], answers: tuple[Content, ...]) -> tuple[Choice, ...]:
    marked = [Choice(c.text, c.correct or c.text in answers, image=c.image) for c in choices]
    offered = {choice.text for choice in marked}
    return (*marked, *(Choice(text, True) for text in answers if text and text not in offered))


def _item(read: ElementReader, element: Element) -> Item:
    read.attributes(element, is_text=True)
    return read.item(element)


def _number(read: ElementReader, element: Element) -> Number:
    attributes = read.attributes(element, "value", "tolerance", "unit")
    loose = (element.text or "").strip()
    if "value" not in attributes and (meant := decimal_meant(loose)):
        read.breaches.note("loose-value", element, text=loose, parent=element.tag, value=meant)
        attributes["value"] = meant
    else:
        read.children(element, {})
    tolerance = read_decimal(read.breaches, element, attributes, "tolerance") or Decimal(0)
    if tolerance < 0:
        read.breaches.bad_value(element, "tolerance", str(tolerance), str(-tolerance))
    value = read_decimal(read.breaches, element, attributes, "value")
    return Number(value, tolerance.copy_abs(), attributes.get("unit", ""))


def _pair(read: ElementReader, element: Element) -> Pair:
    read.attributes(element)
    sides = read.children(element, {"left": 0, "right": 1})
    left, right = (_item(read, sides[s][0]) if sides[s] else Item() for s in ("left", "right"))
    return Pair(left, right)


def _gap(read: ElementReader, element: Element) -> tuple[Content, ...]:
    if element.find("answer") is None and not is_blank(words := "".join(element.itertext())):
        read.breaches.note("no-child", element, child="answer")
        return (words.strip(),)
    return tuple(map(read.text, read.children(element, {"answer": 0})["answer"]))


def _spot(read: ElementReader, element: Element) -> Spot:
    attributes = read.attributes(element, *Spot.SIDES, is_text=True)
    if lacking := [side for side in Spot.SIDES if side not in attributes]:
        read.breaches.note("no-attribute", element, attribute=lacking[0])
    x, y, width, height = (
        read_decimal(read.breaches, element, attributes, s) or Decimal(0) for s in Spot.SIDES
    )
    return Spot(x, y, width, height, read.content(element))
