"""The catalogue's covers as a list, with their pictures."""

from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QImage

from quizeditor.gui.library.captions import caption_of, has_in_title, title_of, verdict_on
from quizeditor.gui.library.catalogue import Catalogue
from quizeditor.gui.library.reader import DiskReader
from quizeditor.gui.state.thumbnails import MEDIUM, decode
from quizeditor.gui.widgets.plain import tooltip
from quizeditor.library.cover import Cover
from quizeditor.library.database import Database, Unusable
from quizeditor.storage.files.stored import StoredFile

Index = QModelIndex | QPersistentModelIndex

_Role = Qt.ItemDataRole
_TOP = QModelIndex()
_MOST_PICTURES = 120


class CoverModel(QAbstractListModel):
    def __init__(self, catalogue: Catalogue, parent: QObject) -> None:
        super().__init__(parent)
        self.covers: list[Cover] = []
        self._catalogue, self._reader = catalogue, DiskReader(self)
        # Each with the stamp that it was asked for with. An old one shows until the new has come.
        self._pictures: dict[Path, tuple[str, QImage]] = {}
        self._titles: Counter[str] = Counter()
        self.words: tuple[str, ...] = ()
        catalogue.changed.connect(self._follow)

    def narrow_to(self, words: tuple[str, ...]) -> None:
        """To the quizzes whose titles have words that begin so."""
        if words != self.words:
            self.words = words
            self._follow()

    def picture_of(self, cover: Cover) -> QImage | None:
        """It is fetched when it is first asked for."""
        stamp, picture = self._pictures.pop(cover.path, (None, QImage()))
        if not cover.has_picture:
            return None
        self._pictures[cover.path] = cover.stamp, picture
        if len(self._pictures) > _MOST_PICTURES:
            del self._pictures[next(iter(self._pictures))]
        if stamp != cover.stamp:
            work = partial(_picture, self._catalogue.database, cover.path)
            self._reader.run("", work, partial(self._keep, cover))
        return None if picture.isNull() else picture

    def forget_pictures(self) -> None:
        self._reader.cancel()
        self._pictures.clear()

    def has_namesake(self, cover: Cover) -> bool:
        return self._titles[title_of(cover)] > 1

    def _keep(self, cover: Cover, picture: QImage) -> None:
        self._pictures[cover.path] = cover.stamp, picture
        self._show_anew()

    def _follow(self) -> None:
        """The current cover stays the current one, wherever it moves."""
        new, old = list(self._catalogue.covers.values()), self.covers
        if self.words:
            new = [each for each in new if has_in_title(each, self.words)]
        if len(new) > len(old):
            self.beginInsertRows(_TOP, len(old), len(new) - 1)
            self.covers = [*old, *new[len(old) :]]
            self.endInsertRows()
        self.layoutAboutToBeChanged.emit()
        rows = {cover.path: row for row, cover in enumerate(new)}
        for index in self.persistentIndexList():
            row = rows.get(self.covers[index.row()].path, min(index.row(), len(new) - 1))
            self.changePersistentIndex(index, self.index(row))
        self.covers = [*new, *old[len(new) :]]
        self._titles = Counter(map(title_of, new))
        self.layoutChanged.emit()
        if len(new) < len(old):
            self.beginRemoveRows(_TOP, len(new), len(old) - 1)
            self.covers = new
            self.endRemoveRows()

    def _show_anew(self) -> None:
        if self.covers:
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
                return f"{caption_of(cover)}\n{verdict_on(cover)[1]}\n{cover.path}"
            case _Role.ToolTipRole:
                return tooltip(f"{title_of(cover)}\n{verdict_on(cover)[1]}\n{cover.path}")
        return None


def _picture(database: Database, path: Path) -> QImage:
    with suppress(Unusable):
        return decode(StoredFile.in_memory(database.picture(path) or b""), "", MEDIUM)
    return QImage()
