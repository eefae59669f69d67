"""Writes a tree out again as its file was spelt: encoding, declaration and line ends."""

import codecs
import re
from collections.abc import Sequence
from typing import NamedTuple

from lxml import etree

from quizeditor.markup.xml.charsets import is_disputed
from quizeditor.markup.xml.parsing import Element, ParsedIndex

_DECLARATION = re.compile(r"<\?xml\s[^<>]*\?>")
_ENCODING = re.compile(r"""(encoding\s*=\s*["'])([^"']*)""")
_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
# As bytes of a legacy encoding, these would pass for a sign of another encoding.
CONTROLS = re.compile("[\x80-\x9f]")
_HEAD_BYTES = 4000
_USUAL = '<?xml version="1.0" encoding="UTF-8"?>'


class Spelling(NamedTuple):
    encoding: str
    declaration: str
    doctype: str
    line_end: str
    has_mark: bool = False  # a byte order mark


def spelling_of(index: ParsedIndex, data: bytes) -> Spelling:
    """A declaration that was wrong, or wrongly absent, becomes the usual one."""
    head = data[:_HEAD_BYTES]
    line_end = "\r\n" if b"\r\n" in head.replace(b"\0", b"") else "\n"
    marked = next((name for mark, name in _MARKS.items() if head.startswith(mark)), None)
    encoding = marked or index.encoding
    match = _DECLARATION.match(index.text)
    declaration = match[0] if match else ""
    declared = _ENCODING.search(declaration)
    is_faulty = any(f.code == "xml-encoding" or f._case == "declaration" for f in index.findings)
    if is_faulty or (declared and not _is_same(declared[2], encoding)):
        return Spelling("utf-8", _USUAL, index.doctype, line_end)
    return Spelling(encoding, declaration, index.doctype, line_end, marked is not None)


def _is_same(declared: str, encoding: str) -> bool:
    try:
        names = codecs.lookup(encoding).name, re.sub("-[lb]e$", "", encoding)
        return codecs.lookup(declared).name in names
    except (LookupError, ValueError):
        return False


def serialised(
    root: Element, spelling: Spelling, above: Sequence[str] = (), below: Sequence[str] = ()
) -> bytes:
    """`above` and `below` are the comments and instructions around the root."""
    body = etree.tostring(root, encoding="unicode", with_tail=False)
    if is_disputed(body, spelling.encoding):
        spelling = spelling._replace(encoding="utf-8", declaration=_USUAL)
    lines = filter(None, (spelling.declaration, spelling.doctype, *above, body, *below))
    return _encoded("\n".join(lines) + "\n", spelling)


def respelt(text: str, spelling: Spelling) -> bytes:
    """For text that is not well-formed, and so has no tree to be trusted."""
    match = _DECLARATION.match(text)
    body = text[match.end() :] if match else text
    return _encoded(spelling.declaration + body, spelling)


def _encoded(text: str, spelling: Spelling) -> bytes:
    if not spelling.encoding.startswith("utf"):
        text = CONTROLS.sub(lambda match: f"&#{ord(match[0])};", text)
    text = "\ufeff" * spelling.has_mark + text
    return text.replace("\n", spelling.line_end).encode(spelling.encoding, "xmlcharrefreplace")
