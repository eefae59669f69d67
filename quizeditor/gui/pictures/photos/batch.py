"""The pictures that are about to be added, with their answers, as a model for the list."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QImage

from quizeditor.errors import QuizError, explain
from quizeditor.i18n import _
from quizeditor.jobs.pictures import Arrived
from quizeditor.text.cleaning import clean, printable
from quizeditor.text.proposals import answers_from

Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()


@dataclass(eq=False)
class Photo:
    path: Path
    proposed: str = ""  # from its name
    typed: str | None = None
    is_left_out: bool = False
    outcome: Arrived | QuizError | None = None  # None until it has been prepared
    thumbnail: QImage | None = None

    @property
    def name(self) -> str:
        return printable(self.path.name)

    @property
    def answer(self) -> str:
        return self.proposed if self.typed is None else self.typed

    @property
    def problem(self) -> str:
        return explain(self.outcome) if isinstance(self.outcome, QuizError) else ""

    @property
    def is_wanted(self) -> bool:
        return not (self.is_left_out or isinstance(self.outcome, QuizError))

    @property
    def caption(self) -> str:
        left_out = _("{name} (left out)").format(name=self.name)
        return self.problem or (left_out if self.is_left_out else self.name)


class Batch(QAbstractListModel):
    def __init__(self, paths: Sequence[Path], parent: QObject) -> None:
        super().__init__(parent)
        self.photos = [Photo(path) for path in paths]
        # For each pasted list: what each photo had before, and what it got.
        self._pastes: list[dict[Photo, tuple[str | None, str]]] = []
        self.propose_answers(True)

    def wanted(self) -> list[Photo]:
        return [photo for photo in self.photos if photo.is_wanted]

    def unusable(self) -> list[Photo]:
        return [photo for photo in self.photos if isinstance(photo.outcome, QuizError)]

    def announce(self) -> None:
        """After any change to a photo."""
        self.dataChanged.emit(self.index(0), self.index(len(self.photos) - 1))

    def propose_answers(self, is_from_names: bool) -> None:
        """What was typed stays."""
        answers = answers_from([photo.path.name for photo in self.photos])
        for photo, answer in zip(self.photos, answers, strict=True):
            photo.proposed = answer if is_from_names else ""
        self.announce()

    def fill(self, row: int, text: str) -> int:
        """A line for each photo from `row` on that is not left out. Returns how many are spare."""
        lines = [" ".join(line.split()) for line in clean(text).rstrip().split("\n")]
        below = (photo for photo in self.photos[row + 1 :] if not photo.is_left_out)
        filled = dict(zip([self.photos[row], *below], lines, strict=False))
        self._pastes.append({photo: (photo.typed, line) for photo, line in filled.items()})
        for photo, line in filled.items():
            photo.typed = line
        self.announce()
        return len(lines) - len(filled)

    def undo_fill(self) -> None:
        """An answer that has been changed since then stays."""
        for photo, (before, pasted) in (self._pastes.pop() if self._pastes else {}).items():
            if photo.typed == pasted:
                photo.typed = before
        self.announce()

    def toggle(self, row: int) -> None:
        """Leaves a photo out, or puts it back."""
        if not (photo := self.photos[row]).problem:
            photo.is_left_out = not photo.is_left_out
            self.announce()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.photos)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsUserCheckable

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        photo = self.photos[index.row()]
        if role == _Role.CheckStateRole:
            return Qt.CheckState.Checked if photo.is_wanted else Qt.CheckState.Unchecked
        return f"{photo.caption} {photo.answer}" if role == _Role.AccessibleTextRole else None

    def setData(self, index: Index, value: object, role: int = _Role.EditRole) -> bool:
        """Only the tick can be set."""
        self.toggle(index.row())
        return True
