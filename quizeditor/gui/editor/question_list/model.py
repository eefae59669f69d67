"""The questions as rows. Changes arrive as row signals, so the view keeps its place."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QMimeData, QModelIndex, QPersistentModelIndex, Qt

from quizeditor.gui.editor.question_list import words
from quizeditor.gui.editor.question_list.sieve import Sieve
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.plain import tooltip
from quizeditor.model.chunks import Chunks

Index = QModelIndex | QPersistentModelIndex

ROWS_MIME = "application/x-quizeditor-rows"
_ROOT = QModelIndex()
_OF_A_ROW = (
    Qt.ItemFlag.ItemIsEnabled
    | Qt.ItemFlag.ItemIsSelectable
    | Qt.ItemFlag.ItemIsDragEnabled
    | Qt.ItemFlag.ItemNeverHasChildren
)


class QuestionModel(QAbstractListModel):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._document, self._diagnosis = window.document, window.diagnosis
        self.sieve = Sieve()
        self.questions = window.document.questions  # those that are shown
        self.headings = words.headings_of(self.questions)

    def number_of(self, row: int) -> int:
        """The question's number in the whole quiz."""
        if self.sieve.hidden:
            row = self._document.row_of(self.questions[row]._id) or 0
        return row + 1

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.questions)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        question = self.questions[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return words.text_line(question)
        if role in (Qt.ItemDataRole.ToolTipRole, Qt.ItemDataRole.AccessibleTextRole):
            answer = words.answer_summary(question, self._document.details.lang)
            lines = [f"{self.number_of(index.row())}. {words.text_line(question)}"]
            lines.append(words.kind_label(question) + answer)
            if heading := self.headings.get(index.row()):
                lines.append(heading.name + heading.suffix)
            lines += [each.message for each in self._diagnosis.of_question(question._id)]
            text = "\n".join(lines)
            return tooltip(text) if role == Qt.ItemDataRole.ToolTipRole else text
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _OF_A_ROW if index.isValid() else Qt.ItemFlag.ItemIsDropEnabled

    def supportedDropActions(self) -> Qt.DropAction:
        return Qt.DropAction.MoveAction

    def mimeTypes(self) -> list[str]:
        return [ROWS_MIME]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        # What moves is the selection, which the document knows.
        mime = QMimeData()
        mime.setData(ROWS_MIME, b"")
        return mime

    def reload(self) -> None:
        self.beginResetModel()
        self.sieve, self.questions = Sieve(), self._document.questions
        self.headings = words.headings_of(self.questions)
        self.endResetModel()

    def follow(self) -> None:
        """Tells the view how the quiz now differs from the rows."""
        old, new = self.questions, self.sieve.shown(self._document.questions)
        start, tail = old.common_ends(new)
        old_end, new_end = len(old) - tail, len(new) - tail
        end = min(old_end, new_end)
        # First rows come or go, and then those before them change.
        resized = new
        if start < end and old_end != new_end:
            resized = Chunks([*old.between(0, end), *new.between(end, len(new))])
        if new_end < old_end:
            self.beginRemoveRows(_ROOT, new_end, old_end - 1)
            self.questions = resized
            self.endRemoveRows()
        elif new_end > old_end:
            self.beginInsertRows(_ROOT, old_end, new_end - 1)
            self.questions = resized
            self.endInsertRows()
        self.questions = new
        if not _has_same_topics(old, new, start, new_end):
            self.headings = words.headings_of(new)
        if start < end:
            self.dataChanged.emit(self.index(start), self.index(end - 1))


def _has_same_topics(old: Chunks, new: Chunks, start: int, end: int) -> bool:
    """Only if that is quick to see, as it is while one question is being typed."""
    is_one_edit = len(old) == len(new) and end == start + 1
    return is_one_edit and old[start].topic == new[start].topic
