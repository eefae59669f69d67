"""Brings the database into line with the folders of one disk."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from quizeditor.library.cover import Cover, State
from quizeditor.library.database import Database, Unusable
from quizeditor.library.finding import ITSELF, Found, Place, exports_among, resolved, survey
from quizeditor.progress import Progress, silent

_UNFINISHED = (State.READ, State.MEDIA_IN_THE_CLOUD)


class Task(NamedTuple):
    """One quiz to read."""

    database: Database
    disk: str
    found: Found
    checks_media: bool  # which takes far longer than the texts


class Overview(NamedTuple):
    covers: dict[Path, Cover]
    unreachable: dict[Path, OSError]
    real_paths: dict[Path, Path]  # of the places


class Updater:
    """It remembers what it has tried, so a quiz that fails is not read over and over."""

    def __init__(self, database: Database, disk: str, places: Sequence[Place]) -> None:
        self._database, self._disk, self._places = database, disk, places
        self._tried: dict[Path, tuple[Found, Cover]] = {}
        self._found: dict[Path, Found] = {}
        self._covers: dict[Path, Cover] = {}

    def look(self, progress: Progress = silent, *, has_exports: bool = True) -> Overview:
        """Compares the folders with the database, and takes out of it the quizzes that are gone."""
        real = {each.path: resolved(each.path) for each in self._places}
        places = [each._replace(path=real[each.path]) for each in self._places]
        opened = {each.path for each in places if each.depth == ITSELF}
        seen, known = survey(places, progress), {}
        # Without the database the quizzes can still be listed. Reading them will tell its fault.
        with suppress(Unusable):
            known = self._database.covers(self._disk)
        progress(0, 0)
        left_out = set() if has_exports else exports_among(seen.quizzes) - opened
        self._found = {path: each for path, each in seen.quizzes.items() if path not in left_out}
        covers = {path: self._cover_of(each, known.get(path)) for path, each in self._found.items()}
        deleted = (
            each.path
            for each in places
            if not each.is_named and each.path in seen.unreachable and _has_parent(each.path)
        )
        away = seen.unreachable.keys() - deleted
        for path in (known.keys() | opened) - covers.keys():
            cover = known.get(path) or Cover(path)
            if not away.isdisjoint([path, *path.parents]):
                covers[path] = _out_of_reach(cover, State.AWAY)
            elif path in opened:
                covers[path] = cover._replace(state=State.MISSING)
        # A quiz on a stick that is out keeps its questions. One that was deleted does not.
        kept = {path for path, cover in covers.items() if cover.state is not State.MISSING}
        self._database.remove(known.keys() - kept)
        self._covers = covers
        return Overview(dict(covers), seen.unreachable, real)

    def tasks(self, *, checks_media: bool) -> list[Task]:
        """For what `look` found new or changed, the latest first: its texts, or then its media."""
        state = State.READ if checks_media else State.UNREAD
        due = [each for path, each in self._found.items() if self._covers[path].state is state]
        due.sort(key=lambda each: (-each.changed, each.path))
        return [Task(self._database, self._disk, each, checks_media) for each in due]

    def note(self, cover: Cover) -> None:
        """What came of a task."""
        self._covers[cover.path] = cover
        self._tried[cover.path] = self._found[cover.path], cover

    def _cover_of(self, found: Found, known: Cover | None) -> Cover:
        if known and self._tried.get(found.path) == (found, known):
            return known
        cover = (known or Cover(found.path))._replace(changed=found.changed)
        if found.is_in_the_cloud:
            return _out_of_reach(cover, State.IN_THE_CLOUD)
        if not found.stamp or found.stamp != cover.stamp:
            return cover._replace(state=State.UNREAD)
        return cover._replace(state=State.READ) if cover.state in _UNFINISHED else cover


def _out_of_reach(cover: Cover, state: State) -> Cover:
    """What was read before stays known."""
    return cover if cover.state is State.NO_QUIZ else cover._replace(state=state)


def _has_parent(path: Path) -> bool:
    return os.path.isdir(path.parent)  # noqa: PTH112 - never raises
