"""How the parts of a workbook point at each other."""

import posixpath
from typing import NamedTuple
from urllib.parse import unquote

from quizeditor.formats.sheets.common.parts import Parts


class Link(NamedTuple):
    kind: str
    target: str  # a part's path; or as written, if it lies outside the workbook


def links_of(parts: Parts, path: str) -> dict[str, Link]:
    folder, name = posixpath.split(path)
    links = {}
    for each in parts.tree(posixpath.join(folder, "_rels", f"{name}.rels")).iter("{*}Relationship"):
        target = unquote(each.get("Target", "")).replace("\\", "/")
        if each.get("TargetMode") != "External":
            target = posixpath.normpath(posixpath.join(folder, target)).lstrip("/")
        links[each.get("Id", "")] = Link(each.get("Type", "").rpartition("/")[2], target)
    return links


def target_of(links: dict[str, Link], kind: str) -> str:
    return next((link.target for link in links.values() if link.kind == kind), "")
