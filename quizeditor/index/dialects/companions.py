"""The files that a document needs beside its questions' pictures: a sound, a stylesheet, a DTD."""

import re
from collections.abc import Collection, Iterator

from lxml import etree

from quizeditor.guessing.lexicon import Sense
from quizeditor.index.dialects.mapping import IN_TEXT, Mapping, around_root
from quizeditor.index.dialects.paths import Slot, find, local
from quizeditor.index.dialects.reading import PictureNames
from quizeditor.index.dialects.records import records_of
from quizeditor.index.dialects.vocabulary import senses_of
from quizeditor.markup.html import plain as html_text
from quizeditor.markup.xml.parsing import Element
from quizeditor.media.lookup import Lookup

_LONGEST_PATH = 260
_QUOTED = re.compile(r"""["']([^"'<>]++)["']""")
_LINKED = re.compile(r"""\b(?:src|href)\s*+=\s*+["']?([^"'<>]++)""", re.IGNORECASE)


def companions_of(
    root: Element, doctype: str, mapping: Mapping, files: Collection[str]
) -> tuple[str, ...]:
    """Changes the tree."""
    above, _below = around_root(root)
    prologue = [doctype, *(each for each in above if each.startswith("<?"))]
    written = {name for each in prologue for name in _QUOTED.findall(each)}
    written.update(_named_in(root, mapping, PictureNames(files)))
    lookup = Lookup(files)
    paths = (each for each in written if len(each) <= _LONGEST_PATH and "." in each)
    return tuple(sorted({name for path in paths if (name := lookup.find(path).name)}))


def _named_in(root: Element, mapping: Mapping, names: PictureNames) -> Iterator[str]:
    in_text = mapping.image == IN_TEXT
    paths = (mapping.text if in_text else mapping.image, mapping.answer_image)
    records = records_of(root, mapping)
    pictures = {slot for record in records for path in paths for slot in find(record, path)[:1]}
    for element in root.iter(etree.Element):
        for key, raw in ((None, element.text or ""), *element.items()):
            value, slot = raw.strip(), Slot(element, key)
            if not value:
                continue
            if slot in pictures:
                value = html_text.with_picture(value, None) if in_text else ""
            if "<" in value:
                yield from _LINKED.findall(value)
            elif key and local(key).endswith("chemaLocation"):
                yield from value.split()
            elif mapping.bare_names and Sense.PICTURE in senses_of(slot.name):
                yield names.src_of(value)
            elif "." in value:
                yield value
