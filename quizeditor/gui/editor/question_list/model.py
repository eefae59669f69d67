"""The questions as rows. Changes arrive as row signals, so the view keeps its place."""

import operator
from collections.abc import Iterable, Sequence
from itertools import compress, count
from typing import Any

from PySide6.QtCore import QAbstractListModel, QMimeData, QModelIndex, QPersistentModelIndex, Qt

from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.answers import answer_words
from quizeditor.gui.widgets.plain import tooltip
from quizeditor.i18n import _
from quizeditor.model import Question
from quizeditor.text.cleaning import one_line

Index = QModelIndex | QPersistentModelIndex

ROWS_MIME = "application/x-quizeditor-rows"
_ROOT = QModelIndex()
_OF_A_ROW = (
    Qt.ItemFlag.ItemIsEnabled
    | Qt.ItemFlag.ItemIsSelectable
    | Qt.ItemFlag.ItemIsDragEnabled
    | Qt.ItemFlag.ItemNeverHasChildren
)


def text_line(question: Question) -> str:
    return one_line(question.text, 200) or _("(no text)")


def answer_line(question: Question, lang: str) -> str:
    return one_line(answer_words(question, lang), 200)


class QuestionModel(QAbstractListModel):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._document, self._diagnosis = window.document, window.diagnosis
        self.questions: Sequence[Question] = window.document.quiz.questions
        self.hidden: set[int] = set()  # the ids that a filter leaves out
        self._rows: dict[int, int] | None = None

    def number_of(self, row: int) -> int:
        """The question's number in the whole quiz."""
        return (self._document.row_of(self.questions[row]._id) or 0 if self.hidden else row) + 1

    def row_of(self, question_id: int) -> int | None:
        if not self.hidden:
            return self._document.row_of(question_id)
        if self._rows is None:
            self._rows = {question._id: row for row, question in enumerate(self.questions)}
        return self._rows.get(question_id)

    def _shown(self) -> Sequence[Question]:
        questions, hidden, self._rows = self._document.quiz.questions, self.hidden, None
        return [each for each in questions if each._id not in hidden] if hidden else questions

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.questions)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        question = self.questions[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return text_line(question)
        if role in (Qt.ItemDataRole.ToolTipRole, Qt.ItemDataRole.AccessibleTextRole):
            lines = [f"{self.number_of(index.row())}. {text_line(question)}"]
            lines.append(answer_line(question, self._document.quiz.lang))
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
        self.questions = self._shown()
        self.endResetModel()

    def follow(self) -> None:
        """Tells the view how the quiz now differs from the rows."""
        old, new = self.questions, self._shown()
        if (edited := self._document.edited_row) is not None and not self.hidden:
            self.questions = new
            self.dataChanged.emit(self.index(edited), self.index(edited))
            return
        shortest = min(len(old), len(new))
        start = _common(old, new, shortest)
        tail = _common(reversed(old), reversed(new), shortest - start)
        old_end, new_end = len(old) - tail, len(new) - tail
        if new_end < old_end:
            self.beginRemoveRows(_ROOT, new_end, old_end - 1)
            self.questions = (*old[:new_end], *old[old_end:])
            self.endRemoveRows()
        elif new_end > old_end:
            self.beginInsertRows(_ROOT, old_end, new_end - 1)
            self.questions = (*old[:old_end], *new[old_end:])
            self.endInsertRows()
        self.questions, self._rows = new, None
        if start < (end := min(old_end, new_end)):
            self.dataChanged.emit(self.index(start), self.index(end - 1))


def _common(old: Iterable[Question], new: Iterable[Question], most: int) -> int:
    """How many questions at the start are the very same objects."""
    return min(most, next(compress(count(), map(operator.is_not, old, new)), most))
