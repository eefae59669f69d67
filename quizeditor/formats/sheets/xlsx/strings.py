"""A workbook's texts: the list that its cells share, and those inside a cell."""

import re

from quizeditor.formats import bounds
from quizeditor.formats.office import name_of
from quizeditor.formats.sheets.common.grid import joined
from quizeditor.formats.sheets.common.parts import Parts, attribute, elements_in
from quizeditor.markup.xml.parsing import Element

_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_SHIFTS = {"superscript": 1, "subscript": -1}
_PLAIN = rb'><t(?: xml:space="preserve")?>([^<&\r]++)</t></si>'
_PLAIN_STRING, _ANY_STRING = re.compile(rb"<si" + _PLAIN), re.compile(rb"<si\b(?:%b)?" % _PLAIN)


def shared_strings(parts: Parts, path: str, file: str) -> list[str]:
    """Nearly all have no markup. Taking those straight from the bytes is five times as fast."""
    if parts.find(path) is None:
        return []
    data = parts.data(path)
    bounds.check_elements(data.count(b"<si"), file)
    others = map(text_of, elements_in(parts.counted(_PLAIN_STRING.sub(b"", data)), "si"))
    strings = [
        unescaped(plain.decode()) if plain else next(others, "")
        for plain in _ANY_STRING.findall(data)
    ]
    return [*strings, *others]


def text_of(string: Element) -> str:
    if len(string) == 1 and name_of(string[0]) == "t":
        return unescaped(string[0].text or "")
    runs = [(string.findtext("{*}t") or "", 0)]
    for run in string.iterfind("{*}r"):
        shift = _SHIFTS.get(attribute(run.find("{*}rPr/{*}vertAlign"), "val"), 0)
        runs.append((run.findtext("{*}t") or "", shift))
    return joined((unescaped(text), shift) for text, shift in runs)


def unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text) if "_x" in text else text
