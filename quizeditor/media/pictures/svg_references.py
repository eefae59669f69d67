"""Refuses a drawing whose parts refer to each other in a ring, or beyond measure.

Qt follows such references by recursion. Older versions overflow their stack, and newer ones
take minutes, or leave out what lies deeper.
"""

import re
from collections.abc import Iterator

from lxml import etree

from quizeditor.media.pictures.formats import UnreadableKindError

_URL = re.compile(r"url\(\s*[\"']?#([^\s\"')]+)")
_DEEPEST = 32
_MOST_PARTS = 2_000_000


def check_references(root: etree._Element) -> None:
    # Of two with one id, the first counts.
    by_id = {element.get("id"): element for element in reversed(root.findall(".//*[@id]"))}
    extents: dict[etree._Element, tuple[int, int]] = {}

    def extent(element: etree._Element, level: int) -> tuple[int, int]:
        """Its depth, and how many parts it has."""
        if level > _DEEPEST:
            raise UnreadableKindError
        if element not in extents:
            targets = (by_id[id_] for id_ in _ids_used_by(element) if id_ in by_id)
            below = [extent(each, level + 1) for each in (*element.iterchildren("*"), *targets)]
            deepest = max((depth for depth, _parts in below), default=0)
            extents[element] = 1 + deepest, 1 + sum(parts for _depth, parts in below)
        return extents[element]

    depth, parts = extent(root, 1)
    if depth > _DEEPEST or parts > _MOST_PARTS:
        raise UnreadableKindError


def _ids_used_by(element: etree._Element) -> Iterator[str]:
    for name, value in element.items():
        if name.rpartition("}")[2] != "href":
            yield from _URL.findall(value)
        elif value.startswith("#") and etree.QName(element).localname != "a":
            yield value[1:]
