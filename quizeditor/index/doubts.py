"""A question's doubt, as the attributes of a note."""

from collections.abc import Mapping

from quizeditor.index.notes import DOUBT, notes_among
from quizeditor.markup.xml.parsing import Element
from quizeditor.model.doubt import Doubt
from quizeditor.text.cleaning import storable

_LIKELY = "likely-"


def as_attributes(doubt: Doubt) -> dict[str, str]:
    likely = {f"{_LIKELY}{at}": storable(str(text)) for at, text in enumerate(doubt.likely, 1)}
    return {"reason": storable(str(doubt.reason)), **likely}


def from_attributes(attributes: Mapping[str, str]) -> Doubt:
    likely = (text for name, text in attributes.items() if name.startswith(_LIKELY))
    return Doubt(attributes.get("reason", ""), tuple(likely))


def doubt_in(question: Element) -> Doubt | None:
    """It is written as the first child, and found among any. A garbled one counts too."""
    return next(map(from_attributes, notes_among(question, DOUBT)), None)
