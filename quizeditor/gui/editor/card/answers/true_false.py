"""The editor of a true/false question: two tiles, of which one is picked."""

from dataclasses import replace

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QSizePolicy, QWidget

from quizeditor.gui.editor.card.answers.editor import AnswerEditor
from quizeditor.gui.editor.card.answers.painting import (
    badge_side,
    paint_badge,
    paint_ground,
    paint_tick_box,
)
from quizeditor.gui.editor.card.requests import Requests
from quizeditor.gui.widgets.layouts import row
from quizeditor.gui.widgets.plain import literal
from quizeditor.gui.widgets.theme import colours, scaled_font, tile_colours
from quizeditor.model import Choice, Part, Question
from quizeditor.model.kinds.true_false import TrueFalse
from quizeditor.text.cleaning import one_line

_PAD = 10
_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)


class _Truth(QRadioButton):
    def __init__(self, position: int) -> None:
        super().__init__()
        self._position, self.words = position, ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return QSize(4 * badge_side(self), round(2.6 * badge_side(self)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Qt's own arrows pick nothing until something is picked.
        if event.key() in _ARROWS:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        tile, now, box = tile_colours(self._position), colours(), QRectF(self.rect())
        side = badge_side(self)
        edge = now.accent if self.hasFocus() else now.right if self.isChecked() else None
        badge = QRectF(_PAD, (box.height() - side) / 2, side, side)
        ring = badge.translated(box.width() - side - 2 * _PAD, 0).adjusted(-2, -2, 2, 2)
        with QPainter(self) as painter:
            paint_ground(painter, box, tile.pale, edge or tile.soft, 2 if edge else 1.5)
            paint_badge(painter, badge, "AB"[self._position], tile)
            paint_tick_box(painter, ring, is_ticked=self.isChecked(), is_round=True)
            room = box.adjusted(side + 2 * _PAD, 0, -side - 2 * _PAD, 0)
            painter.setFont(scaled_font(1.5))
            painter.setPen(now.ink)
            elide = Qt.TextElideMode.ElideRight
            words = painter.fontMetrics().elidedText(self.words, elide, int(room.width()))
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, words)


class TrueFalseEditor(AnswerEditor):
    """The first letter of a tile's word picks it too."""

    def __init__(self, requests: Requests) -> None:
        super().__init__(requests)
        self._choices: tuple[Choice, ...] = ()
        self.truths = (_Truth(0), _Truth(1))
        self._group = QButtonGroup(self)
        for item, truth in enumerate(self.truths):
            self._group.addButton(truth, item)
        self._group.idClicked.connect(lambda item: self._commit(item, Part.ANSWERS, False))
        self.setLayout(row(*self.truths, spacing=10))

    def show_question(self, question: Question, lang: str) -> None:
        self._choices = question.choices
        self._group.setExclusive(False)
        for truth, choice in zip(self.truths, question.choices, strict=True):
            truth.words = one_line(choice.reading, 40)
            truth.setText(literal(truth.words))
            truth.setChecked(choice.correct)
            # Qt leaves only the last one that was ticked in the order of Tab.
            truth.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._group.setExclusive(True)

    def _commit(self, item: int, part: Part, is_typing: bool) -> None:
        choices = (replace(each, correct=at == item) for at, each in enumerate(self._choices))
        self.edited.emit(TrueFalse(tuple(choices)), item, part, is_typing)

    def tab_order(self) -> list[QWidget]:
        return list(self.truths)

    def focus_item(self, item: int, part: Part | None = None) -> QWidget:
        truth = self.truths[self.truths[1].isChecked()]
        truth.setFocus(Qt.FocusReason.TabFocusReason)
        return truth

    def tick_focused(self) -> None:
        for truth in self.truths:
            if truth.hasFocus():
                truth.click()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        meant = [each for each in self.truths if each.words[:1].lower() == event.text().lower()]
        if event.key() in _ARROWS:
            meant = [self.truths[_ARROWS.index(Qt.Key(event.key())) % 2]]
        if len(meant) == 1:
            meant[0].setFocus()
            meant[0].click()
        else:
            super().keyPressEvent(event)
