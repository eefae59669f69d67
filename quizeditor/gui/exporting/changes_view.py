"""Shows each question that flattening changes or leaves out, as the class will see it."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QPushButton, QSizePolicy, QWidget

from quizeditor.gui.editor.preview import spoken
from quizeditor.gui.state.thumbnails import MEDIUM, decode
from quizeditor.gui.widgets.icons import icon
from quizeditor.gui.widgets.layouts import column, row
from quizeditor.gui.widgets.plain import heading
from quizeditor.gui.widgets.sentences import sentence_list
from quizeditor.gui.widgets.theme import colours
from quizeditor.i18n import _
from quizeditor.jobs.flattening import Flat
from quizeditor.media.lookup import Lookup
from quizeditor.model import Question, Quiz
from quizeditor.render.card import Card, main_pictures, paint_card
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.cleaning import one_line


class _Change(NamedTuple):
    after: Question | None  # None if it is left out
    losses: list[str]


class _CardView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.card: Card | None = None
        self.setAccessibleName(_("Preview"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        height = min(17 * self.fontMetrics().height(), self.screen().availableSize().height() // 3)
        return QSize(height, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        with QPainter(self) as painter:
            if self.card:
                paint_card(painter, area, self.card)
            else:
                painter.fillRect(area, colours().wash)
                painter.setPen(colours().muted)
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(area, flags, self.accessibleDescription())


class ChangesView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._snapshot, self._changes = Snapshot(), list[_Change]()
        self.questions = QListWidget()
        self.questions.setAccessibleName(_("Questions that change"))
        self.questions.setUniformItemSizes(True)
        self.questions.setIconSize(QSize(1, 1) * self.fontMetrics().height())
        self.questions.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.reasons = sentence_list(_("What that server cannot hold"))
        self.view, self.answer_button = _CardView(), QPushButton(_("Show answer"))
        self.answer_button.setCheckable(True)
        self.answer_button.setAutoDefault(False)
        for each in (self.questions, self.reasons):
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        titles = heading(_("Questions that change")), heading(_("As the class sees it"))
        titles[0].setMinimumHeight(self.answer_button.sizeHint().height())
        why = heading(self.reasons.accessibleName())
        left = column(titles[0], (self.questions, 3), why, (self.reasons, 2), spacing=6)
        right = column(row((titles[1], 1), self.answer_button), (self.view, 1), spacing=6)
        self.setLayout(row((left, 1), (right, 1), spacing=12, margins=(0, 6, 0, 0)))
        self.questions.currentRowChanged.connect(self._show_question)
        self.answer_button.toggled.connect(self._show_question)

    def show_changes(self, source: Quiz, flat: Flat, numbers: Mapping[int, int]) -> None:
        """`numbers` has each question's number in the window, by its id."""
        after = dict(zip(flat.numbers, flat.snapshot.quiz.questions, strict=False))
        losses = defaultdict(list)
        for loss in flat.losses:
            for number in loss.numbers:
                losses[number].append(_(loss.what))
        self.questions.clear()
        self._snapshot, self._changes = flat.snapshot, []
        for number in sorted(losses, key=lambda number: (number in after, number)):
            before = source.questions[number - 1]
            self._changes.append(_Change(after.get(number), losses[number]))
            name = f"{numbers[before._id]}. {one_line(before.text, 80)}"
            if number not in after:
                name = _("Left out: {question}").format(question=name)
            QListWidgetItem(icon("notice" if number in after else "warning"), name, self.questions)
        kept = (at for at, change in enumerate(self._changes) if change.after)
        self.questions.setCurrentRow(next(kept, 0))
        self.setVisible(bool(losses))

    def _show_question(self) -> None:
        if (at := self.questions.currentRow()) < 0:
            return
        (question, losses), shows_answer = self._changes[at], self.answer_button.isChecked()
        self.reasons.clear()
        self.reasons.addItems([f"• {each}" for each in losses])
        self.answer_button.setText(_("Hide answer") if shows_answer else _("Show answer"))
        self.answer_button.setEnabled(question is not None)
        if question is None:
            self.view.card, words = None, _("This question is left out.")
        else:
            pictures = main_pictures(question, shows_answer)
            images = {each.src: self._image(each.src) for each in pictures}
            self.view.card = Card(question, shows_answer, images, self._snapshot.quiz.lang)
            words = spoken(question, shows_answer, self._snapshot.quiz.lang)
        self.view.setAccessibleDescription(words)
        self.view.update()

    def _image(self, src: str) -> QImage:
        files = self._snapshot.files
        name = Lookup(files).find(src).name
        return decode(files[name], name, MEDIUM) if name else QImage()
