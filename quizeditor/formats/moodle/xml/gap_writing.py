"""Writes gaps: as words to drag where that holds them, and else as cloze."""

import re
from collections.abc import Iterable

from lxml import etree

from quizeditor.formats.moodle.common.html_writing import entity, escaped, phrase
from quizeditor.formats.moodle.common.outgoing import literal
from quizeditor.formats.moodle.xml.embedding import Embedder, add_fields, add_part
from quizeditor.formats.needed_marks import has_marks
from quizeditor.i18n import N_
from quizeditor.markup.xml.parsing import Element
from quizeditor.model.item import Item
from quizeditor.model.kinds.gaps import Gaps

_POINTS = N_("Points that do not make a whole number for each gap")
_NOT_OFFERED = N_("Other right answers of a gap, where the word bank does not offer them")
_CLOZE_SIGN = re.compile(r'[&{}#~\\/"<>]|\A[=%]')


def add_gaps(element: Element, body: Gaps, points: float, to: Embedder) -> list[str]:
    """Sets the question's type. Returns what is to stand in the text for each gap."""
    bank = body.prompt().options
    rights = [{Item(answer).likeness for answer in gap} for gap in body.gaps]
    offered = {word.likeness: at for at, word in enumerate(bank, 1)}
    if bank and any(each - offered.keys() for each in rights):
        to.lose(_NOT_OFFERED)
    if bank and all(len(each & offered.keys()) == 1 for each in rights):
        element.set("type", "ddwtos")
        add_fields(element, shuffleanswers=1)
        for word in bank:
            box = add_part(element, "dragbox", phrase(word.text))
            add_fields(box, group=1)
            etree.SubElement(box, "infinite")
        return [f"[[{offered[Item(gap[0]).likeness]}]]" for gap in body.gaps]
    element.set("type", "cloze")
    # Moodle ignores the points of a cloze question, and adds up those of its gaps.
    if points % len(body.gaps):
        to.lose(_POINTS)
    weight = max(1, round(points / len(body.gaps)))
    if not bank:
        return [_cloze(weight, "SHORTANSWER", ((literal(a), True) for a in g)) for g in body.gaps]
    # A drop-down list shows no marks, and a row of buttons does.
    is_marked = any(has_marks(word.text) for word in bank)
    kind, as_html = ("MULTICHOICE_HS", phrase) if is_marked else ("MULTICHOICE_S", escaped)
    return [
        _cloze(weight, kind, ((as_html(word.text), word.likeness in right) for word in bank))
        for right in rights
    ]


def _cloze(weight: int, kind: str, options: Iterable[tuple[str, bool]]) -> str:
    """Moodle decodes the entities, and then takes a backslash off each "\\}" and "\\#"."""
    written = (
        "=" * is_right + _CLOZE_SIGN.sub(entity, re.sub(r"\\(?=[}#])", r"\\\\", text))
        for text, is_right in options
    )
    return f"{{{weight}:{kind}:{'~'.join(written)}}}"
