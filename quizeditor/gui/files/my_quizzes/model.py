"""The teacher's quizzes: the recent ones first, and then the others in her folders."""

from collections import Counter
from functools import partial
from pathlib import Path

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QImage

from quizeditor.gui import settings
from quizeditor.gui.files.library import last_place, library_folder
from quizeditor.gui.files.my_quizzes.captions import caption_of, title_of
from quizeditor.gui.files.my_quizzes.reader import DiskReader
from quizeditor.gui.widgets.plain import tooltip
from quizeditor.jobs.covers import Cover, quizzes_in, read_cover

Index = QModelIndex | QPersistentModelIndex

_Role = Qt.ItemDataRole
_TOP = QModelIndex()


class CoverModel(QAbstractListModel):
    """A cover is read when it first comes into view."""

    searched = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.covers: list[Cover] = []
        self.pictures: dict[Path, QImage] = {}
        self._asked_for: set[Path] = set()
        self._titles: Counter[str] = Counter()
        self._searches_left = 0
        self._reader = DiskReader(self)

    def look_for_quizzes(self) -> None:
        """Lists the recent ones at once, and emits `searched` when it has the others too."""
        self.clear()
        self._append([Cover(path, title) for path, title in dict(settings.recent()).items()])
        # Even to ask where the folder for all is can wait for a network.
        searches = {Path(): lambda: quizzes_in(library_folder())}
        if place := last_place():
            searches[place] = partial(quizzes_in, place)
        self._searches_left = len(searches)
        for disk, search in searches.items():
            self._reader.run(disk, search, self._add_found)

    def clear(self) -> None:
        self._reader.cancel()
        self.beginResetModel()
        self.covers, self.pictures, self._asked_for = [], {}, set()
        self.endResetModel()

    def read_soon(self, row: int) -> None:
        if (path := self.covers[row].path) not in self._asked_for:
            self._asked_for.add(path)
            self._reader.run(path, partial(read_cover, path), partial(self._fill_in, row))

    def has_namesake(self, cover: Cover) -> bool:
        return self._titles[title_of(cover)] > 1

    def _add_found(self, times: dict[Path, float]) -> None:
        new = times.keys() - {cover.path for cover in self.covers}
        latest_first = sorted(new, key=lambda path: (-times[path], path))
        self._append([Cover(path, changed=times[path]) for path in latest_first])
        self._searches_left -= 1
        if not self._searches_left:
            self.searched.emit()

    def _append(self, covers: list[Cover]) -> None:
        if covers:
            self.beginInsertRows(_TOP, len(self.covers), len(self.covers) + len(covers) - 1)
            self.covers += covers
            self._titles = Counter(map(title_of, self.covers))
            self.endInsertRows()

    def _fill_in(self, row: int, cover: Cover) -> None:
        if cover.picture:
            from quizeditor.render.marks import to_qt

            self.pictures[cover.path] = to_qt(cover.picture)
        title = self.covers[row].title if cover.questions is None else cover.title
        self.covers[row] = cover._replace(title=title, picture=None)
        self._titles = Counter(map(title_of, self.covers))
        self.dataChanged.emit(self.index(0), self.index(len(self.covers) - 1))

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.covers)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> str | None:
        if not index.isValid():
            return None
        cover = self.covers[index.row()]
        match role:
            case _Role.DisplayRole:
                return title_of(cover)
            case _Role.AccessibleDescriptionRole:
                return f"{caption_of(cover)}\n{cover.path}"
            case _Role.ToolTipRole:
                return tooltip(f"{title_of(cover)}\n{cover.path}")
        return None
