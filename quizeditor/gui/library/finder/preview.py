"""Shows a question that was found as the class would see it, and where it comes from."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, QSize, QTimer
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from quizeditor.errors import QuizError
from quizeditor.gui.editor.preview import spoken
from quizeditor.gui.library.captions import verdict_on
from quizeditor.gui.library.reader import DiskReader
from quizeditor.gui.state.thumbnails import MEDIUM, SMALL, decode
from quizeditor.gui.widgets.layouts import column, row
from quizeditor.gui.widgets.plain import ElidedLabel, Note, bold, button, tooltip
from quizeditor.gui.widgets.theme import GAP
from quizeditor.i18n import _
from quizeditor.library.cover import Cover
from quizeditor.library.gathering import questions_for
from quizeditor.library.reading import is_at_hand
from quizeditor.library.searching import Hit
from quizeditor.media.lookup import Lookup
from quizeditor.model import Question
from quizeditor.render.card import Card, main_pictures, paint_card
from quizeditor.render.card.grid import MOST_TILES
from quizeditor.render.formulas import without_waiting
from quizeditor.storage.opening import open_package
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.cleaning import printable

# Reading a longer quiz would slow the window down.
_MOST_QUESTIONS = 3000
_PAUSE_MS = 60


class _CardView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.card: Card | None = None
        self.setAccessibleName(_("Preview"))
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def sizeHint(self) -> QSize:
        return QSize(300, 600)

    def heightForWidth(self, width: int) -> int:
        return width * 3 // 4

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.card:
            drawn = without_waiting(self.card.question)
            with QPainter(self) as painter:
                paint_card(painter, QRectF(self.rect()), replace(self.card, question=drawn))
            if drawn is not self.card.question:
                QTimer.singleShot(_PAUSE_MS, self, self.update)


class Preview(QWidget):
    def __init__(self, on_open: Callable[[], object]) -> None:
        super().__init__()
        self.view, self.note = _CardView(), Note()
        self._quiz, self._place = ElidedLabel(), ElidedLabel()
        self._quiz.setFont(bold())
        self.open_button = button(_("Open its quiz"), on_open, "open")
        self.open_button.setAutoDefault(True)
        source = column(self._quiz, self._place, spacing=0)
        parts = self.view, source, self.note, row(self.open_button, None), None
        self.setLayout(column(*parts, spacing=GAP))
        self._shown: tuple[Hit | None, Cover | None] | None = None
        self._last_read: tuple[Cover, Snapshot] | None = None
        self._reader = DiskReader(self)
        # Not for each letter that is typed, or each row that an arrow key passes.
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._load)

    def show_hit(self, hit: Hit | None, cover: Cover | None) -> None:
        if self._shown == (hit, cover):
            return
        self._shown = hit, cover
        self._reader.cancel()
        self._pause.start()
        self.open_button.setVisible(hit is not None)
        self._quiz.setText(hit.quiz_name if hit else "")
        self._place.setText(printable(str(hit.path)) if hit else "")
        self._place.setToolTip(tooltip(self._place.text()))
        if cover and not cover.is_at_hand:
            self.note.tell(*verdict_on(cover))
        elif hit and hit.entry.problem == "error":
            self.note.tell("error", _("This question is not finished."))
        elif hit and hit.entry.problem:
            self.note.tell("doubt", _("This question may have been misread."))
        else:
            self.note.hide()

    def _load(self) -> None:
        hit, cover = self._shown or (None, None)
        if hit and cover and cover.is_at_hand and (cover.questions or 0) <= _MOST_QUESTIONS:
            self._reader.run(hit.path.anchor, partial(self._card_of, hit, cover), self._show_card)
        else:
            self._show_card(hit and _from_the_list(hit))

    def _show_card(self, card: Card | None) -> None:
        self.view.card = card
        self.view.setAccessibleDescription(spoken(card.question, True, card.lang) if card else "")
        self.view.update()

    def _card_of(self, hit: Hit, cover: Cover) -> Card:
        """On a thread."""
        with suppress(QuizError):
            last = self._last_read
            if not last or last[0] != cover:
                self._last_read = last = cover, open_package(hit.path).snapshot
            snapshot = last[1]
            if question := questions_for([hit], snapshot).get(hit):
                return Card(question, True, _pictures(question, snapshot), snapshot.quiz.lang)
        return _from_the_list(hit)


def _from_the_list(hit: Hit) -> Card:
    return Card(Question(hit.entry.text, (hit.entry.answer,)), True)


def _pictures(question: Question, snapshot: Snapshot) -> dict[str, QImage | None]:
    """Without those that are only in the cloud."""
    sides = {each.src: SMALL for _at, each in question.body.pictures()[:MOST_TILES]}
    sides.update((each.src, MEDIUM) for each in main_pictures(question, True))
    lookup, pictures = Lookup(snapshot.files), dict[str, QImage | None]()
    for src, side in sides.items():
        name = lookup.find(src).name
        is_there = name is not None and is_at_hand(snapshot.files[name])
        pictures[src] = decode(snapshot.files[name], name, side) if name and is_there else QImage()
    return pictures
