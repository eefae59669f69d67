"""What the window shows while no quiz is open."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPaintEvent, QPen, QShowEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from quizeditor.gui import settings
from quizeditor.gui.files import open_quiz, restore_quiz
from quizeditor.gui.safety.sessions import find_left_work
from quizeditor.gui.shell.feature import Entry
from quizeditor.gui.shell.places import START_PAGE
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.banner import Banner
from quizeditor.gui.widgets.icons import icon
from quizeditor.gui.widgets.layouts import ScrollArea, column, panel, row
from quizeditor.gui.widgets.plain import PaintedButton, Symbol, bold, faded, heading, label, tooltip
from quizeditor.i18n import _, count_questions
from quizeditor.storage.history.recovery import LeftWork
from quizeditor.text.cleaning import one_line

_MOST_RECENT = 5
_ELIDE = Qt.TextElideMode.ElideMiddle


class Tile(PaintedButton):
    """A large button: an icon, what it does, and a line about it."""

    def __init__(self, picture: QIcon, title: str, detail: str, act: Callable[[], object]) -> None:
        super().__init__()
        self._title, self._detail = title, detail
        self.setIcon(picture)
        self.setAccessibleName(title)
        self.setAccessibleDescription(detail)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.clicked.connect(lambda: act())

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(25 * line, round(3.6 * line))

    def minimumSizeHint(self) -> QSize:
        return QSize(12 * self.fontMetrics().height(), self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, line = self.palette(), self.fontMetrics().height()
        is_lit = self.hasFocus() or self.underMouse()
        edge = palette.highlight().color() if is_lit else faded(palette, 0.22)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(edge, 2 if self.hasFocus() else 1))
            painter.setBrush(palette.alternateBase() if self.isDown() else palette.base())
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 6, 6)
            side, middle = round(1.7 * line), self.height() // 2
            self.icon().paint(painter, QRect(line, middle - side // 2, side, side))
            box = QRect(side + 2 * line, middle - line - 1, self.width() - side - 3 * line, line)
            lines = (
                (self._title, bold(), palette.text().color()),
                (self._detail, self.font(), faded(palette)),
            )
            for text, font, colour in lines:
                painter.setFont(font)
                painter.setPen(colour)
                shown = painter.fontMetrics().elidedText(text, _ELIDE, box.width())
                painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, shown)
                box.translate(0, line + 2)


class StartPage(ScrollArea):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window = window
        actions = window.actions_at[START_PAGE]
        self.tiles = [Tile(each.icon(), each.text(), each.data(), each.trigger) for each in actions]
        self.recent_tiles: list[Tile] = []
        self._no_recent = label(_("Quizzes that you save or open will be listed here."), wraps=True)

        start = column(heading(_("Start")), *self.tiles, None, spacing=8)
        self._recent = column(heading(_("Recent quizzes")), self._no_recent, None, spacing=8)

        self.offers: list[Banner] = []
        self._offers = column()
        page = QWidget()
        grid = QGridLayout(page)
        grid.setSpacing(24)
        grid.addLayout(row(Symbol("program", 4), _name_and_purpose(), None, spacing=16), 1, 1, 1, 2)
        grid.addLayout(self._offers, 2, 1, 1, 2)
        grid.addLayout(start, 3, 1)
        grid.addLayout(self._recent, 3, 2)
        hint = label(_("You can also drop a quiz, a zip or many pictures onto this window."))
        grid.addWidget(hint, 4, 1, 1, 2)
        for number, stretch in enumerate((2, 5, 5, 2)):
            grid.setColumnStretch(number, stretch)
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
            opens = partial(self._open_recent, path)
            tile = Tile(icon(icon_name), one_line(title) or path.name, str(path), opens)
            tile.setToolTip(tooltip(str(path)))
            self._recent.insertWidget(self._recent.count() - 1, tile)
            self.recent_tiles.append(tile)
        self._no_recent.setVisible(not self.recent_tiles)

    def recent_entries(self) -> Iterator[Entry]:
        for path, title in settings.recent():
            text = f"{one_line(title, 50) or path.name} — {path}"
            yield Entry(text, partial(self._open_recent, path))

    def _open_recent(self, path: Path) -> None:
        open_quiz.open_recent(self._window, path)
        self.refresh()

    def _discard(self, work: LeftWork) -> None:
        restore_quiz.discard(self._window, work)
        self.refresh()

    def _offer(self, work: LeftWork) -> None:
        offer = Banner()
        self.offers.append(offer)
        self._offers.addWidget(offer)
        text = _("“{name}” has work from {time} that was not saved ({count}).")
        time, count = restore_quiz.moment(work.time), count_questions(work.questions)
        answers = {
            _("Restore it"): partial(restore_quiz.restore_left_work, self._window, work),
            _("Discard"): partial(self._discard, work),
        }
        offer.tell("warning", text.format(name=work.name, time=time, count=count), answers)


def _name_and_purpose() -> QWidget:
    name = heading("QuizEditor")
    font = name.font()
    font.setPointSizeF(font.pointSizeF() * 2.2)
    name.setFont(font)
    purpose = label(_("Quizzes for the game “Einstein, do not get angry!”"))
    return panel(column(name, purpose, spacing=0))
