"""What the covers are for, and where each becomes a question, the words of those questions."""

from collections.abc import Iterable
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QImage, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QButtonGroup, QLineEdit, QRadioButton, QSizePolicy, QWidget

from quizeditor.gui.pictures.picture_editor.draft import Draft
from quizeditor.gui.widgets.layouts import ScrollArea, column, panel, row
from quizeditor.gui.widgets.plain import Note, heading, label
from quizeditor.gui.widgets.theme import colours
from quizeditor.i18n import _
from quizeditor.jobs.cover_sets import CoverSet
from quizeditor.model import Kind, Question
from quizeditor.model.question import options_of
from quizeditor.render.marks import ASKED, box_of
from quizeditor.render.pictures import paint_picture
from quizeditor.render.sketch import Mark, Shape
from quizeditor.text.cleaning import abridged, clean

_LAYOUT_MS = 20
_MOST_LISTED = 12


class Purpose(Enum):
    REVEAL = auto()
    QUESTIONS = auto()
    HIDE = auto()
    JOIN = auto()

    @property
    def makes_questions(self) -> bool:
        return self in (Purpose.QUESTIONS, Purpose.JOIN)


def has_answers(question: Question) -> bool:
    """Whether the covers' questions would overwrite something, if they took its place."""
    is_typed = any(not option.is_empty for option in options_of(question))
    return is_typed or question.kind is Kind.SPOT or question.answer_image is not None


class Line(QLineEdit):
    """Enter moves on, and does not close the dialog."""

    focused = Signal()

    def __init__(self, name: str, placeholder: str, text: str = "") -> None:
        super().__init__(text, placeholderText=placeholder)
        self._given = text
        self.setAccessibleName(name)
        self.setCursorPosition(0)

    def value(self) -> str:
        # Untouched, a text keeps the line breaks that one line cannot show.
        return clean(self.text()).strip() if self.isUndoAvailable() else self._given

    def event(self, event: QEvent) -> bool:
        # With no typing to take back, Undo means the cover that was just drawn.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            keys = QKeySequence.StandardKey
            if (event.matches(keys.Undo) and not self.isUndoAvailable()) or (
                event.matches(keys.Redo) and not self.isRedoAvailable()
            ):
                return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.focusNextChild()
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit()


class _Peek(QWidget):
    """What lies under a cover, for the teacher to read the answer from."""

    def __init__(self, draft: Draft, cover_id: int) -> None:
        super().__init__()
        self._draft, self._cover_id = draft, cover_id
        self._part: tuple[object, QImage] = (None, QImage())
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(5 * line, 2 * line)

    def paintEvent(self, event: QPaintEvent) -> None:
        draft = self._draft
        cover = next((mark for mark in draft.sketch.marks if mark.id == self._cover_id), None)
        if cover is None:
            return
        if (key := (cover, draft.sketch.turns)) != self._part[0]:
            self._part = key, draft.image.copy(box_of(cover))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            box = paint_picture(painter, QRectF(self.rect()).adjusted(2, 2, -2, -2), self._part[1])
            is_asked = cover == draft.selected
            painter.setPen(QPen(ASKED, 3) if is_asked else QPen(colours().line, 1))
            painter.drawRect(box)


class _AnswerRow(QWidget):
    def __init__(self, draft: Draft, cover_id: int) -> None:
        super().__init__()
        self.line = Line("", _("Answer"))
        self.line.focused.connect(lambda: draft.select(cover_id))
        self.number = label()
        self.setLayout(row(self.number, _Peek(draft, cover_id), self.line))


def _numbers(rows: Iterable[int]) -> str:
    return abridged([row + 1 for row in rows], _MOST_LISTED)


def _purposes_for(cover_set: CoverSet) -> dict[Purpose, str]:
    """The first is the default."""
    if cover_set.members:
        return {Purpose.JOIN: _("Add them to the set"), Purpose.HIDE: _("Only in this picture")}
    return {
        Purpose.REVEAL: _("Lift them with the answer"),
        Purpose.QUESTIONS: _("One question for each"),
        Purpose.HIDE: _("Never lift them"),
    }


class CoverPanel(ScrollArea):
    changed = Signal()
    answer_focused = Signal()

    def __init__(self, draft: Draft, question: Question, cover_set: CoverSet) -> None:
        super().__init__()
        self._draft, self._first_number = draft, cover_set.count + 1
        # A row outlives its cover, so that undo brings the answer back too.
        self._rows: dict[int, _AnswerRow] = {}
        self._shown_ids: list[int] = []
        self.text = Line(_("Question"), _("What is under the question mark?"), question.text)
        hint = _("Description, for pupils who cannot see it")
        self.description = Line(
            _("Description"), hint, question.image.alt if question.image else ""
        )

        self._invitation = label(_("Drag a cover over each label."), wraps=True)
        asked = heading(_("Question")), self.text, self.description
        self._answers = column(*asked, heading(_("Answers")), self._invitation, spacing=4)
        self._answers.setContentsMargins(0, 6, 0, 0)
        if cover_set.members:
            note = _("Each new cover gets its question, and goes into these too: {numbers}.")
            note = note.format(numbers=_numbers(member.row for member in cover_set.members))
            self._answers.insertWidget(0, label(note, wraps=True))
        elif has_answers(question):
            note = _("The present question has an answer, so it stays. The new ones follow it.")
            self._answers.insertWidget(0, label(note, wraps=True))
        self._doubtful, self.note = cover_set.doubtful, Note()
        self._words = panel(self._answers)

        self._purposes = QButtonGroup(self)
        for purpose, words in _purposes_for(cover_set).items():
            choice = QRadioButton(words)
            choice.setChecked(not self._purposes.buttons())
            self._purposes.addButton(choice, purpose.value)
        choices = self._purposes.buttons()
        content = column(heading(_("Covers")), *choices, self.note, self._words, None)
        content.setContentsMargins(4, 0, 4, 0)
        self.setWidget(panel(content))
        self.setAccessibleName(_("Covers"))
        bar = self.verticalScrollBar().sizeHint().width()
        widest = max(each.sizeHint().width() for each in choices) + 8
        self.setFixedWidth(max(widest, 16 * self.fontMetrics().height()) + bar)
        self._purposes.idClicked.connect(self.changed)
        self.changed.connect(self._refresh)
        draft.changed.connect(self._refresh)
        self._refresh()

    @property
    def purpose(self) -> Purpose:
        return Purpose(self._purposes.checkedId())

    @property
    def is_refusing(self) -> bool:
        """Cropping could cut off another question's "?", and turning would lay it on its side."""
        sketch = self._draft.sketch
        is_joining = self.purpose is Purpose.JOIN and bool(sketch.shown(Shape.COVER))
        return is_joining and (sketch.turns != 0 or sketch.crop != sketch.whole)

    def tab_order(self) -> list[QWidget]:
        """The answers place themselves after these."""
        return [*self._purposes.buttons(), self.text, self.description]

    def question_text(self) -> str:
        return self.text.value() or self.text.placeholderText()

    def answer_of(self, cover: Mark) -> str:
        return self._rows[cover.id].line.value()

    def ask_for_answer(self, mark: Mark) -> None:
        if self.purpose.makes_questions and mark.id in self._shown_ids:
            self._rows[mark.id].line.setFocus()

    def _scroll_to(self, answer: QWidget) -> None:
        # Once the layout has made room for a new row.
        QTimer.singleShot(_LAYOUT_MS, self, lambda: self.ensureWidgetVisible(answer, 0, 4))

    def _show_note(self) -> None:
        if self.is_refusing:
            self.note.tell("error", _("To join the set, undo the cropping and turning."))
        elif self._doubtful and self._draft.sketch.shown(Shape.COVER):
            text = _("These questions have a picture that differs, and will not change: {numbers}.")
            self.note.tell("warning", text.format(numbers=_numbers(self._doubtful)))
        else:
            self.note.hide()

    def _refresh(self) -> None:
        self._show_note()
        self._words.setVisible(self.purpose.makes_questions)
        self._words.update()
        ids = [cover.id for cover in self._draft.sketch.shown(Shape.COVER)]
        if ids == self._shown_ids:
            return
        self._shown_ids = ids
        self._invitation.setVisible(not ids)
        previous = self.description
        for number, cover_id in enumerate(ids, self._first_number):
            if cover_id not in self._rows:
                self._rows[cover_id] = new = _AnswerRow(self._draft, cover_id)
                new.line.focused.connect(partial(self._scroll_to, new))
                new.line.focused.connect(self.answer_focused)
            self._rows[cover_id].number.setText(str(number))
            line = self._rows[cover_id].line
            line.setAccessibleName(_("Answer for cover {number}").format(number=number))
            self._answers.removeWidget(self._rows[cover_id])
            self._answers.addWidget(self._rows[cover_id])
            QWidget.setTabOrder(previous, line)
            previous = line
        for cover_id, each in self._rows.items():
            each.setVisible(cover_id in ids)
