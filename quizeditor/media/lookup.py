"""Finds the file that a `src` means, by the same rules on every system."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from quizeditor.text.clutter import clutter_in
from quizeditor.text.names import base_name, fold

_URL = re.compile(r"(?:https?|ftps?)://|//|www\.[^/]+/", re.IGNORECASE)


class Fit(Enum):
    EXACT = auto()
    SPELLING = auto()  # the names differ in letter case or Unicode form
    SUBFOLDER = auto()  # the file is in the package, but not beside the index
    PATH = auto()  # the file is beside the index, but `src` is a path or URL that ends in its name
    OUTSIDE = auto()
    URL = auto()
    EMBEDDED = auto()
    MISSING = auto()


class Match(NamedTuple):
    fit: Fit
    name: str | None = None
    is_certain: bool = True  # False where several files could be meant, or it may be a namesake


class Lookup:
    def __init__(self, names: Collection[str]) -> None:
        self._names = names

    @cached_property
    def _by_base_name(self) -> dict[str, list[str]]:
        names = defaultdict(list)
        for name in self._names:
            if not clutter_in(name):
                names[fold(base_name(name))].append(name)
        return names

    def namesakes(self, src: str) -> list[str]:
        """The files, in any folder, whose own name is that of `src` on some system."""
        return self._by_base_name.get(fold(base_name(src)), [])

    def find_all(self, sources: Iterable[str]) -> dict[str, Match]:
        """As `find`. But of different paths that end in one file's name, any may be another's."""
        matches = {src: self.find(src) for src in dict.fromkeys(sources)}
        paths = defaultdict(set)
        for src, match in matches.items():
            paths[match.name].add(fold(_path_of(src)))
        for src, match in matches.items():
            name = match.name
            if name and len(paths[name]) > 1 and fold(_path_of(src)) != fold(_path_of(name)):
                matches[src] = match._replace(is_certain=False)
        return matches

    def find(self, src: str) -> Match:
        is_path = "/" in src or "\\" in src
        if src in self._names:
            return Match(Fit.SUBFOLDER if is_path else Fit.EXACT, src)
        if src[:5].lower() == "data:":
            return Match(Fit.EMBEDDED)
        path = _path_of(src)
        namesakes = self.namesakes(src)
        if not namesakes:
            return Match(Fit.URL if _URL.match(src) else Fit.OUTSIDE if is_path else Fit.MISSING)
        candidates = (
            [name for name in namesakes if name == path]
            or [name for name in namesakes if fold(name) == fold(path)]
            or [name for name in namesakes if "/" not in name]
            or namesakes
        )
        name = candidates[0]
        fit = Fit.SUBFOLDER if "/" in name else Fit.PATH if is_path else Fit.SPELLING
        return Match(fit, name, len(candidates) == 1)


def _path_of(src: str) -> str:
    return posixpath.normpath(src.replace("\\", "/"))
