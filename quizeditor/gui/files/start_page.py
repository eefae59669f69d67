"""What the window shows while no quiz is open."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QFont,
    QFontMetrics,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPalette,
    QPen,
    QShowEvent,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QFrame,
    QGridLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from quizeditor.gui import settings
from quizeditor.gui.actions import Actions
from quizeditor.gui.safety.sessions import find_left_work
from quizeditor.gui.widgets.banner import Banner
from quizeditor.gui.widgets.icons import paint_icon
from quizeditor.gui.widgets.plain import Symbol, faded, heading, label, moment, row, tooltip
from quizeditor.i18n import _, count_questions
from quizeditor.storage.history.recovery import LeftWork
from quizeditor.text.cleaning import one_line

_MOST_RECENT = 5


class Tile(QAbstractButton):
    """A large button: an icon, what it does, and a line about it."""

    def __init__(self, icon_name: str, title: str, detail: str, act: Callable[[], object]) -> None:
        super().__init__()
        self._icon_name, self._title, self._detail = icon_name, title, detail
        self.setAccessibleName(title)
        self.setAccessibleDescription(detail)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: act())

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(25 * line, round(3.6 * line))

    def minimumSizeHint(self) -> QSize:
        return QSize(12 * self.fontMetrics().height(), self.sizeHint().height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, line = self.palette(), self.fontMetrics().height()
        edge = faded(palette)
        edge.setAlphaF(0.22)
        is_lit = self.hasFocus() or self.underMouse()
        accent = palette.color(QPalette.ColorRole.Highlight)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(accent if is_lit else edge, 2 if self.hasFocus() else 1))
            painter.setBrush(palette.alternateBase() if self.isDown() else palette.base())
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 6, 6)
            side, middle = round(1.7 * line), self.height() // 2
            paint_icon(painter, QRect(line, middle - side // 2, side, side), self._icon_name)
            box = QRect(side + 2 * line, middle - line - 1, self.width() - side - 3 * line, line)
            bold = QFont(self.font())
            bold.setBold(True)
            lines = (
                (self._title, bold, palette.text().color()),
                (self._detail, self.font(), faded(palette)),
            )
            for text, font, colour in lines:
                painter.setFont(font)
                painter.setPen(colour)
                shown = QFontMetrics(font).elidedText(
                    text, Qt.TextElideMode.ElideMiddle, box.width()
                )
                painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, shown)
                box.translate(0, line + 2)


class StartPage(QScrollArea):
    recent_chosen = Signal(Path)
    recovery_chosen = Signal(object)
    recovery_refused = Signal(object)

    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        offers = (
            ("new", actions.new, _("Write questions, with pictures and answers")),
            ("open", actions.open, _("A quiz that you saved, or a zip that you were given")),
            ("import", actions.import_, _("Questions from Word, Excel, Moodle or Kahoot")),
            ("check", actions.check, _("See whether zips are ready to upload")),
            ("example", actions.open_example, _("See what a finished quiz looks like")),
        )
        self.tiles = [
            Tile(name, action.text(), detail, action.trigger) for name, action, detail in offers
        ]
        self.recent_tiles: list[Tile] = []
        self._no_recent = label(_("Quizzes that you save or open will be listed here."), wraps=True)

        start, self._recent = QVBoxLayout(), QVBoxLayout()
        start.addWidget(heading(_("Start")))
        for tile in self.tiles:
            start.addWidget(tile)
        start.addStretch()
        self._recent.addWidget(heading(_("Recent quizzes")))
        self._recent.addWidget(self._no_recent)
        self._recent.addStretch()

        self.offers: list[Banner] = []
        self._offers = QVBoxLayout()
        page = QWidget()
        grid = QGridLayout(page)
        grid.setSpacing(24)
        grid.addLayout(row(Symbol("program", 4), _name_and_purpose(), None, spacing=16), 1, 1, 1, 2)
        grid.addLayout(self._offers, 2, 1, 1, 2)
        grid.addLayout(start, 3, 1)
        grid.addLayout(self._recent, 3, 2)
        grid.addWidget(
            label(_("You can also drop a quiz, a zip or many pictures onto this window.")),
            4,
            1,
            1,
            2,
        )
        for column, stretch in enumerate((2, 5, 5, 2)):
            grid.setColumnStretch(column, stretch)
        start.setSpacing(8)
        self._recent.setSpacing(8)
        grid.setRowStretch(0, 2)
        grid.setRowStretch(5, 3)
        self.setWidget(page)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.refresh()
            restore = self.offers[0].findChild(QPushButton) if self.offers else None
            (restore or self.tiles[0]).setFocus()

    def refresh(self) -> None:
        for old in (*self.offers, *self.recent_tiles):
            old.hide()
            old.deleteLater()
        self.offers, self.recent_tiles = [], []
        for work in find_left_work()[:_MOST_RECENT]:
            self._offer(work)
        for path, title in settings.recent()[:_MOST_RECENT]:
            icon_name = "zip" if path.suffix.lower() == ".zip" else "folder"
            opens = partial(self.recent_chosen.emit, path)
            tile = Tile(icon_name, one_line(title) or path.name, str(path), opens)
            tile.setToolTip(tooltip(str(path)))
            self._recent.insertWidget(self._recent.count() - 1, tile)
            self.recent_tiles.append(tile)
        self._no_recent.setVisible(not self.recent_tiles)

    def _offer(self, work: LeftWork) -> None:
        offer = Banner()
        self.offers.append(offer)
        self._offers.addWidget(offer)
        text = _("“{name}” has work from {time} that was not saved ({count}).").format(
            name=work.name, time=moment(work.time), count=count_questions(work.questions)
        )
        answers = {
            _("Restore it"): partial(self.recovery_chosen.emit, work),
            _("Discard"): partial(self.recovery_refused.emit, work),
        }
        offer.tell("warning", text, answers)


def _name_and_purpose() -> QWidget:
    name = heading("QuizEditor")
    font = name.font()
    font.setPointSizeF(font.pointSizeF() * 2.2)
    name.setFont(font)
    widget = QWidget()
    layout = QVBoxLayout(widget)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(0)
    layout.addWidget(name)
    layout.addWidget(label(_("Quizzes for the game “Einstein, do not get angry!”")))
    return widget
