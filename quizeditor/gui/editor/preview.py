"""The current question as the class will see it."""

import math

from PySide6.QtCore import QRectF, QSize, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from quizeditor.gui.shell.window import Window
from quizeditor.gui.state.thumbnails import MEDIUM, SMALL, Thumbnails
from quizeditor.gui.widgets.layouts import column, row
from quizeditor.gui.widgets.plain import Note, faded, heading
from quizeditor.i18n import _
from quizeditor.model import Question
from quizeditor.render.card import PAPER, Card, main_pictures, paint_card
from quizeditor.render.card.grid import MOST_TILES
from quizeditor.render.formulas import without_waiting
from quizeditor.render.letters import missing_in, no_font_warning

_DELAY_MS = 20


def card_of(
    question: Question, shows_answer: bool, lang: str, thumbnails: Thumbnails, side: int
) -> Card:
    """With what is ready of its pictures and formulas. The rest is begun in the background."""
    options = [picture for _at, picture in question.body.pictures()]
    # Together they take as much memory as one picture, and so all stay in the cache.
    smaller = max(SMALL, side // math.ceil(math.sqrt(len(options) or 1)))
    images = {each.src: thumbnails.get(each.src, smaller) for each in options[:MOST_TILES]}
    for picture in main_pictures(question, shows_answer):
        images[picture.src] = thumbnails.get(picture.src, side)
    return Card(without_waiting(question), shows_answer, images, lang)


def spoken(question: Question, shows_answer: bool, lang: str) -> str:
    """What a card shows, for a screen reader."""
    prompt = question.body.prompt()
    parts = [each.alt for each in (question.image, question.sound) if each]
    parts += [question.text, prompt.unit]
    for option in (*prompt.targets, *prompt.options):
        parts += [option.image.alt if option.image else "", option.text]
    if shows_answer:
        parts += [_("Answer"), *question.body.right_answers_in(lang), question.explanation]
    return "\n".join(filter(None, parts))


def tell_of_missing_letters(note: Note, question: Question | None) -> None:
    if question and (letters := missing_in(question)):
        note.tell("notice", no_font_warning(letters))
    else:
        note.hide()


class _CardView(QWidget):
    def __init__(self, thumbnails: Thumbnails) -> None:
        super().__init__()
        self._thumbnails = thumbnails
        self._question: Question | None = None
        self._shows_answer, self._lang = False, ""
        self.setAccessibleName(_("Preview"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        # It is the dearest thing to paint, and must not hold up the key that changed it.
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self.update)
        thumbnails.arrived.connect(self._update_soon)

    def show_question(self, question: Question | None, shows_answer: bool, lang: str) -> None:
        self._question, self._shows_answer, self._lang = question, shows_answer, lang
        self.setAccessibleDescription(spoken(question, shows_answer, lang) if question else "")
        self._update_soon()

    def _update_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def minimumSizeHint(self) -> QSize:
        return QSize(160, 120)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setMaximumHeight(max(160, self.width()))

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(faded(self.palette(), 0.3))
            painter.setBrush(PAPER)
            painter.drawRoundedRect(area, 6, 6)
            if question := self._question:
                card = card_of(question, self._shows_answer, self._lang, self._thumbnails, MEDIUM)
                paint_card(painter, area, card)
                if card.question is not question:
                    self._update_soon()


class Preview(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._document = document = window.document
        self.card = _CardView(window.thumbnails)
        self.answer_button = QPushButton()
        self.answer_button.setCheckable(True)
        self.answer_button.toggled.connect(self._show_question)
        title = heading(_("As the class sees it"))
        title.setWordWrap(True)
        self.note = Note()
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._show_note)
        self.setLayout(column(row((title, 1), self.answer_button), (self.card, 1), self.note, None))
        for signal in (document.was_reset, document.changed, document.selected):
            signal.connect(self._show_question)
        self._show_question()

    def _show_question(self) -> None:
        question, shows_answer = self._document.question, self.answer_button.isChecked()
        self.answer_button.setText(_("Hide answer") if shows_answer else _("Show answer"))
        self.answer_button.setEnabled(question is not None)
        self.card.show_question(question, shows_answer, self._document.quiz.lang)
        self._timer.start()

    def _show_note(self) -> None:
        tell_of_missing_letters(self.note, self._document.question)
