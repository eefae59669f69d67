"""The card itself: the question's text, its sound and picture, and its answers below."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QRegion, QResizeEvent
from PySide6.QtWidgets import QWidget

from quizeditor.gui.editor.card.answers.area import AnswerArea
from quizeditor.gui.editor.card.picture_field import PictureField
from quizeditor.gui.editor.card.picture_well import PictureWell
from quizeditor.gui.editor.card.requests import Requests
from quizeditor.gui.shell.window import Window
from quizeditor.gui.state.thumbnails import MEDIUM
from quizeditor.gui.widgets.boxes import paint_flat, paint_rounded
from quizeditor.gui.widgets.layouts import column, laying_out_once
from quizeditor.gui.widgets.plain import Note
from quizeditor.gui.widgets.theme import CARD_RADIUS, GAP, colours
from quizeditor.i18n import _
from quizeditor.model import Kind, Part, Question
from quizeditor.model.content import Mark, pieces_of

if TYPE_CHECKING:
    from quizeditor.gui.editor.card.sound_bar import SoundBar

# As on the game's page, a long question is set smaller.
_LONG_TEXT = 160
_NARROW_PIXELS = 560
_LARGE, _SMALL = 1.85, 1.45


class Paper(QWidget):
    grown = Signal()  # Its `tab_order` has changed.

    def __init__(self, window: Window, requests: Requests) -> None:
        super().__init__()
        self._window, self._question = window, Question()
        self.text = requests.new_field(_("Question"), _("What should the leader ask?"), Part.IMAGE)
        self.text.takes_questions = True
        self.text.centre()
        self.sound: SoundBar | None = None  # made for the first question that has one
        invitation = _("Drop or paste a picture here, or click to choose one")
        well = PictureWell(window.thumbnails, invitation, MEDIUM, 8)
        well.setAccessibleName(_("Picture"))
        self.picture = PictureField(requests, well, Part.IMAGE, Part.IMAGE, is_wide=True)
        self.answers = AnswerArea(requests, self.text, well)
        self.answers.grown.connect(self.grown)
        parts = (Part.TEXT, Part.SOUND, Part.IMAGE, Part.ANSWERS)
        self.notes: Mapping[Part, Note] = {part: Note() for part in parts}
        text, sound, image, answers = self.notes.values()
        items = self.text, text, sound, (self.picture, 1), image, self.answers, answers
        self._column = column(*items, spacing=GAP, margins=(20, 18, 20, 12))
        self.setLayout(self._column)
        self._stretches = 1, 0
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # Qt then paints nothing below.

    def tab_order(self) -> list[QWidget]:
        """The answers come first, since they are typed next."""
        sound = self.sound.tab_order() if self.sound else ()
        return [self.text, *self.answers.tab_order(), *self.picture.tab_order(), *sound]

    def show_question(self, question: Question, lang: str) -> None:
        self._question = question
        with laying_out_once(self._column):
            self._set_type()
            self.text.show_value(question.text, question.body.gaps)
            self._show_sound(question)
            self.picture.show_picture(question.image)
            self.answers.show_question(question, lang)
            self.text.takes_gaps = question.kind is Kind.GAPS
            # Such a text is often several lines, and has its answers within it.
            self.text.enter_moves_on = not self.text.takes_gaps
            self._share_room(question)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._set_type()

    def _set_type(self) -> None:
        text, has_gaps = self._question.text, self._question.kind is Kind.GAPS
        is_small = len(text) > _LONG_TEXT or has_gaps or self.width() < _NARROW_PIXELS
        # In a bold text, the bold "not" of a question would not stand out.
        is_bold = not any(Mark.BOLD in each.marks for each in pieces_of(text))
        self.text.set_type(_SMALL if is_small else _LARGE, is_bold=is_bold)

    def _share_room(self, question: Question) -> None:
        """What is left goes to the pictures: the question's, or those of its options."""
        stretches = (int(bool(question.image)), 2) if question.body.pictures() else (1, 0)
        if stretches != self._stretches:
            self._stretches = stretches
            self._column.setStretchFactor(self.picture, stretches[0])
            self._column.setStretchFactor(self.answers, stretches[1])

    def _show_sound(self, question: Question) -> None:
        if question.sound and self.sound is None:
            from quizeditor.gui.editor.card.sound_bar import SoundBar

            self.sound = self._window.component(SoundBar)
            self._column.insertWidget(self._column.indexOf(self.notes[Part.SOUND]), self.sound)
            self.grown.emit()
        if self.sound:
            self.sound.show_sound(question.sound)

    def paintEvent(self, event: QPaintEvent) -> None:
        now, whole, inner = colours(), self.rect(), self.rect().adjusted(6, 6, -6, -6)
        with QPainter(self) as painter:
            paint_flat(painter, event.rect() & inner, now.paper)
            # Round corners take long to paint, and most changes are far from them.
            if not inner.contains(event.rect()):
                painter.setClipRegion(QRegion(whole) - QRegion(inner))
                paint_flat(painter, whole, now.wash)
                paint_rounded(painter, QRectF(whole), CARD_RADIUS, now.paper, now.line)
