"""What is known of the teacher's quizzes. It follows the disks only while a page shows them."""

from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

from PySide6.QtCore import QObject, QTimer, Signal

from quizeditor.gui import settings
from quizeditor.gui.files.library import NamedFolders, last_place, own_folders
from quizeditor.gui.shell.window import Window
from quizeditor.library.cover import Cover, State
from quizeditor.library.database import Database, Unusable
from quizeditor.library.finding import ITS_FOLDERS, ITSELF, Place, is_zip
from quizeditor.library.following import Follower, News, Remembered
from quizeditor.library.updating import Overview
from quizeditor.locations import user_data

_POLL_MS = 40
# An older quiz that was deleted goes from the list without a word.
_MISSED_AMONG_THE_LATEST = 8


class _Disk:
    def __init__(self, covers: dict[Path, Cover]) -> None:
        self.covers, self.trouble = covers, ""
        self.overview: Overview | None = None
        self.news = SimpleQueue[News]()
        self.follower: Follower | None = None

    def take_news(self) -> bool:
        """Whether anything has changed."""
        has_changed = False
        while not self.news.empty():
            match news := self.news.get():
                case Remembered():
                    self.covers = self.covers | {each.path: each for each in news.covers}
                case Overview():
                    is_same = self.overview and news.covers == self.covers
                    if is_same and self.overview and self.gone == news.unreachable.keys():
                        continue
                    self.covers, self.overview = news.covers, news
                case Cover():
                    self.covers[news.path], self.trouble = news, ""
                case Unusable():
                    self.trouble = str(news)
                case _:
                    raise news
            has_changed = True
        return has_changed

    @property
    def gone(self) -> set[Path]:
        return set(self.overview.unreachable) if self.overview else set()


class Catalogue(QObject):
    changed = Signal()

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.database = Database(user_data("library", "quizzes.sqlite"))
        # The ones that were opened come first, and each group has the latest first.
        self.covers: dict[Path, Cover] = {}
        self._folders = window.component(NamedFolders)
        self._opened: dict[Path, str] = {}
        self._disks: dict[str, _Disk] = {}
        self._viewers: set[QObject] = set()
        self._is_verified = False
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)
        self._folders.changed.connect(self._start_again)
        window.closed.connect(self._stop)

    def follow(self, viewer: QObject) -> None:
        """Lists the opened quizzes at once, and all others as their disks answer."""
        self._viewers.add(viewer)
        self._start_again()

    def leave(self, viewer: QObject) -> None:
        self._viewers.discard(viewer)
        if not self._viewers:
            self._stop()

    def give_way(self) -> None:
        for disk in self._disks.values():
            if disk.follower:
                disk.follower.give_way()

    @property
    def is_surveyed(self) -> bool:
        """Whether every disk has told which quizzes it has."""
        return all(disk.overview for disk in self._disks.values())

    @property
    def unread(self) -> int:
        return sum(cover.state is State.UNREAD for cover in self.covers.values())

    @property
    def trouble(self) -> str:
        return next((disk.trouble for disk in self._disks.values() if disk.trouble), "")

    def unreachable_folders(self) -> list[Path]:
        """Of those that she has named."""
        gone = {path for disk in self._disks.values() for path in disk.gone}
        return [each for each in self._folders.all() if self._real(each) in gone] if gone else []

    def can_forget(self, path: Path) -> bool:
        """Whether it is listed only for having been opened."""
        folders = map(self._real, (*own_folders(), *self._folders.all()))
        return path.parent != last_place() and not any(map(path.is_relative_to, folders))

    def forget(self, path: Path) -> None:
        for opened in self._opened:
            if self._real(opened) == path:
                settings.forget(opened)
        self._start_again()

    def _real(self, path: Path) -> Path:
        disk = self._disks.get(path.anchor)
        return disk.overview.real_paths.get(path, path) if disk and disk.overview else path

    def _start_again(self) -> None:
        self._stop()
        if self._viewers:
            self._opened = dict(settings.recent())
            self._disks = {name: _Disk({}) for name in self._places()}
            for path in self._opened:
                self._disks[path.anchor].covers[path] = Cover(path)
            self._list_covers()
            self._timer.start()

    def _places(self) -> dict[str, list[Place]]:
        """By disk, so that one that does not answer holds up no other."""
        places = [
            *(Place(path, is_named=False) for path in own_folders()),
            *map(Place, self._folders.all()),
            *(Place(path, ITS_FOLDERS, is_named=False) for path in filter(None, [last_place()])),
            *(Place(path, ITSELF, is_named=False) for path in self._opened),
        ]
        by_disk = defaultdict(list)
        for place in places:
            by_disk[place.path.anchor].append(place)
        return by_disk

    def _stop(self) -> None:
        self._timer.stop()
        for disk in self._disks.values():
            if disk.follower:
                disk.follower.stop()

    def _poll(self) -> None:
        if not all(disk.follower for disk in self._disks.values()):
            self._start_followers()
        if any([disk.take_news() for disk in self._disks.values()]):  # noqa: C419 - of every disk
            self._list_covers()

    def _start_followers(self) -> None:
        """Not before the first poll, by when the page has been painted."""
        places = self._places()
        for name, disk in self._disks.items():
            disk.follower = Follower(self.database, name, places[name], disk.news.put)
        work = self.database, set(self._disks), not self._is_verified
        Thread(target=_tidy, args=work, daemon=True).start()
        self._is_verified = True

    def _list_covers(self) -> None:
        known = {path: each for disk in self._disks.values() for path, each in disk.covers.items()}
        covers = {}
        for age, (opened, title) in enumerate(self._opened.items()):
            if cover := known.pop(self._real(opened), None):
                is_forgotten = cover.state is State.MISSING and age >= _MISSED_AMONG_THE_LATEST
                if not is_forgotten:
                    is_unknown = cover.questions is None
                    covers[cover.path] = cover._replace(title=title) if is_unknown else cover
        latest_first = sorted(known.values(), key=lambda each: (-(each.changed or 0), each.path))
        covers.update((each.path, each) for each in latest_first if _is_surely_a_quiz(each))
        self.covers = covers
        self.changed.emit()


def _is_surely_a_quiz(cover: Cover) -> bool:
    is_unread_zip = cover.state is State.UNREAD and cover.questions is None and is_zip(cover.path)
    return cover.state is not State.NO_QUIZ and not is_unread_zip


def _tidy(database: Database, disks: set[str], verifies: bool) -> None:
    """A database that proves damaged is emptied, and the followers then fill it again."""
    with suppress(Unusable):
        database.keep_only(disks)
        if verifies:
            database.verify(words_too=True)
