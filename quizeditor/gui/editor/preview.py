"""The current question as the class will see it."""

from PySide6.QtCore import QRectF, QSize, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from quizeditor.gui.shell.window import Window
from quizeditor.gui.state.thumbnails import MEDIUM, Thumbnails
from quizeditor.gui.widgets.layouts import column, row
from quizeditor.gui.widgets.plain import faded, heading
from quizeditor.i18n import _
from quizeditor.model import Question
from quizeditor.render.card import PAPER, Card, paint_card

_DELAY_MS = 20


def card_of(question: Question, shows_answer: bool, thumbnails: Thumbnails, side: int) -> Card:
    picture = (shows_answer and question.answer_image) or question.image
    if picture is None:
        return Card(question, shows_answer)
    image = thumbnails.get(picture.src, side)
    is_showable = image is None or not image.isNull()
    return Card(question, shows_answer, is_showable, image, picture.credit)


def spoken(question: Question, shows_answer: bool) -> str:
    """What a card shows, for a screen reader."""
    parts = [question.image.alt if question.image else "", question.text]
    parts += [choice.text for choice in question.choices]
    if shows_answer:
        parts += [_("Answer"), *question.right_answers, question.explanation]
    return "\n".join(filter(None, parts))


class _CardView(QWidget):
    def __init__(self, thumbnails: Thumbnails) -> None:
        super().__init__()
        self._thumbnails = thumbnails
        self._question: Question | None = None
        self._shows_answer = False
        self.setAccessibleName(_("Preview"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        # It is the dearest thing to paint, and must not hold up the key that changed it.
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self.update)
        thumbnails.arrived.connect(self._update_soon)

    def show_question(self, question: Question | None, shows_answer: bool) -> None:
        self._question, self._shows_answer = question, shows_answer
        self.setAccessibleDescription(spoken(question, shows_answer) if question else "")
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
            if self._question:
                card = card_of(self._question, self._shows_answer, self._thumbnails, MEDIUM)
                paint_card(painter, area, card)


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
        self.setLayout(column(row((title, 1), self.answer_button), (self.card, 1), None))
        for signal in (document.was_reset, document.changed, document.selected):
            signal.connect(self._show_question)
        self._show_question()

    def _show_question(self) -> None:
        question, shows_answer = self._document.question, self.answer_button.isChecked()
        self.answer_button.setText(_("Hide answer") if shows_answer else _("Show answer"))
        self.answer_button.setEnabled(question is not None)
        self.card.show_question(question, shows_answer)
