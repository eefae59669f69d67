"""What the XML of workbooks and documents shares: names, and the links between parts."""

import posixpath
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from quizeditor.markup.xml.parsing import Element


class Link(NamedTuple):
    kind: str
    target: str  # a part's path; or as written, if it lies outside the file
    is_outside: bool


def links_of(tree: Callable[[str], Element | None], path: str) -> dict[str, Link]:
    """Those of one part, by their ids. `tree` parses the part at a path."""
    folder, name = posixpath.split(path)
    root = tree(posixpath.join(folder, "_rels", f"{name}.rels"))
    links = {}
    for each in () if root is None else root.iter("{*}Relationship"):
        target = unquote(each.get("Target", "")).replace("\\", "/")
        if not (is_outside := each.get("TargetMode") == "External"):
            target = posixpath.normpath(posixpath.join("/", folder, target)).lstrip("/")
        kind = each.get("Type", "").rpartition("/")[2]
        links[each.get("Id", "")] = Link(kind, target, is_outside)
    return links


def target_of(links: dict[str, Link], kind: str) -> str:
    return next((link.target for link in links.values() if link.kind == kind), "")


def name_of(element: Element) -> str:
    tag = element.tag
    return _without_namespace(tag) if isinstance(tag, str) else ""


@lru_cache(maxsize=512)
def _without_namespace(tag: str) -> str:
    return tag.rpartition("}")[2]
