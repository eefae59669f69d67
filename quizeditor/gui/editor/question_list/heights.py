"""Makes room for the headings of topics, each at the top of its first question's row."""

from PySide6.QtCore import QModelIndex, QObject
from PySide6.QtWidgets import QHeaderView

from quizeditor.gui.editor.question_list.model import QuestionModel


class RowHeights(QObject):
    """It sizes only the few rows that differ. Qt would ask every row for its height."""

    def __init__(self, header: QHeaderView, model: QuestionModel) -> None:
        super().__init__(header)
        self._header, self._model = header, model
        self._tall: set[int] = set()
        self._heading = 0
        header.hide()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        # Or it works out the places of all rows again for each that is sized.
        header.setUpdatesEnabled(False)
        model.rowsInserted.connect(self._note_insertion)
        model.rowsRemoved.connect(self._note_removal)
        model.modelAboutToBeReset.connect(self._level)

    def set_heights(self, row: int, heading: int) -> None:
        self._level()
        self._header.setDefaultSectionSize(row)
        self._heading = heading
        self.follow()

    def follow(self) -> None:
        """After the model's headings may have changed."""
        self._make_tall(set(self._model.headings))

    def _level(self) -> None:
        self._make_tall(set())

    def _make_tall(self, rows: set[int]) -> None:
        for row in rows ^ self._tall:
            height = self._header.defaultSectionSize() + self._heading * (row in rows)
            self._header.resizeSection(row, height)
        self._tall = rows

    def _note_insertion(self, _parent: QModelIndex, first: int, last: int) -> None:
        self._tall = {row + (last + 1 - first) * (row >= first) for row in self._tall}

    def _note_removal(self, _parent: QModelIndex, first: int, last: int) -> None:
        kept = (row for row in self._tall if not first <= row <= last)
        self._tall = {row - (last + 1 - first) * (row > last) for row in kept}
