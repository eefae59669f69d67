"""Writes an index again with a repair's changes and no others: comments and unknown parts stay."""

from collections.abc import Mapping

from lxml import etree

from quizeditor.index.dialects.mapping import around_root
from quizeditor.markup.xml.parsing import Element
from quizeditor.markup.xml.writing import respelt, serialised, spelling_of
from quizeditor.storage.opening import Opened
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.garbling import ungarbled

_WORDS = ("topic", "alt", "credit", "unit")
_NAMING_A_FILE = ("image", "img", "picture", "sound", "audio")


def patched_index(opened: Opened, repaired: Snapshot, new_sources: Mapping[str, str]) -> bytes:
    """Changes the tree of `opened`."""
    index = opened.index
    if not index.findings and repaired.quiz == opened.snapshot.quiz:
        return opened.data
    spelling = spelling_of(index, opened.data)
    if index.half_mended is not None:
        # Guessed tags are for the teacher to confirm, so they stay as they were written.
        return respelt(index.half_mended, spelling)
    if repaired.dialect:
        return repaired.index_bytes()
    for element in index.root.iter(etree.Element):
        _patch(element, new_sources)
    return serialised(index.root, spelling, *around_root(index.root))


def _patch(element: Element, new_sources: Mapping[str, str]) -> None:
    for name, value in element.items():
        element.set(name, ungarbled(value) if name in _WORDS else new_sources.get(value, value))
    tag, text = etree.QName(element).localname.lower(), element.text or ""
    if tag == "math":
        return
    mended = (
        new_sources.get(text.strip(), text) if tag.endswith(_NAMING_A_FILE) else ungarbled(text)
    )
    # Setting a text would end its CDATA section, so only what changes is set.
    if mended != text:
        element.text = mended
    for child in element:
        if child.tail and (tail := ungarbled(child.tail)) != child.tail:
            child.tail = tail
