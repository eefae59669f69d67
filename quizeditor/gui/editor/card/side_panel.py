"""The panel beside the card. What it sets, it sets for all selected questions."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from operator import attrgetter
from typing import Any

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QTextCursor, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame, QLabel, QSizePolicy, QWidget

from quizeditor.gui.editor.card.kinds import set_kind
from quizeditor.gui.editor.card.picture_field import PictureField
from quizeditor.gui.editor.card.picture_well import PictureWell
from quizeditor.gui.editor.card.requests import Requests
from quizeditor.gui.editor.card.writer import Writer
from quizeditor.gui.editor.topic_box import TopicBox
from quizeditor.gui.shell.window import Window
from quizeditor.gui.state.thumbnails import SMALL
from quizeditor.gui.widgets.icons import icon
from quizeditor.gui.widgets.layouts import ScrollArea, column, panel
from quizeditor.gui.widgets.plain import Note, bold, label
from quizeditor.gui.widgets.text_field import TextField
from quizeditor.gui.widgets.theme import MARGIN, dress
from quizeditor.i18n import _, count_questions
from quizeditor.model import Kind, Part, Question
from quizeditor.model.kinds.body import TITLES

_USUAL_WIDTH = 220


class _KindBox(QComboBox):
    # The kind, and whether it was picked from the open list and not passed with an arrow key.
    chosen = Signal(object, bool)

    def __init__(self) -> None:
        super().__init__(placeholderText=_("Various"), maxVisibleItems=len(Kind))
        self._was_open = False
        self.setAccessibleName(_("Kind of question"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        for kind in Kind:
            self.addItem(icon(f"kind-{kind}"), _(TITLES[kind]))
        self.activated.connect(self._choose)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()  # Qt would keep that of a larger text for ever.

    def showPopup(self) -> None:
        self._was_open = True
        super().showPopup()

    def _choose(self, position: int) -> None:
        was_open, self._was_open = self._was_open, False
        self.chosen.emit(list(Kind)[position], was_open)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling the panel must not change the kind.


def _caption(text: str) -> QLabel:
    result = dress(label(text, wraps=True), "muted")
    result.setFont(bold())
    result.setContentsMargins(0, 8, 0, 0)
    return result


def _shared(questions: Sequence[Question], name: str) -> Any:
    """The value that they all have, or None."""
    values = set(map(attrgetter(name), questions))
    return values.pop() if len(values) == 1 else None


class SidePanel(QWidget):
    def __init__(self, window: Window, requests: Requests) -> None:
        super().__init__()
        self._window, self._writer = window, window.component(Writer)
        self._points: tuple[object, ...] = ()  # whose they are, and how many
        self.scope = label(wraps=True)
        self.kind = _KindBox()
        self.topic = TopicBox(window.document)
        self.points = TextField(_("Points"))
        self.keep_order = QCheckBox(_("Always in this order"))
        self.keep_order.setToolTip(_("Otherwise the game may shuffle the choices."))
        well = PictureWell(window.thumbnails, _("Optional; shown with the answer"), SMALL * 2, 7)
        well.setAccessibleName(_("Answer picture"))
        well.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        well.empty_lines = 5.5
        part = Part.ANSWER_IMAGE
        self.picture = PictureField(requests, well, part, part, is_wide=False)
        self.notes = {part: Note() for part in (Part.TOPIC, Part.ANSWER_IMAGE)}
        self._points_note = Note()
        self._choices = panel(column(_caption(_("Choices")), self.keep_order, spacing=4))
        self._lay_out()

        self.kind.chosen.connect(lambda kind, goes_on: set_kind(window, kind, goes_on=goes_on))
        self.topic.edited.connect(partial(self._set, _("Set the topic"), Part.TOPIC, "topic"))
        self.points.edited.connect(self._set_points)
        self.points.entered.connect(self.focusNextChild)
        self.points.focus_changed.connect(self._enter_or_leave_points)
        self.keep_order.clicked.connect(self._set_keep_order)

    def _lay_out(self) -> None:
        items = (
            *(self.scope, _caption(self.kind.accessibleName()), self.kind),
            *(_caption(_("Topic")), self.topic, self.notes[Part.TOPIC]),
            *(_caption(_("Points")), self.points, self._points_note),
            *(_caption(_("Answer picture")), self.picture, self.notes[Part.ANSWER_IMAGE]),
            *(self._choices, None),
        )
        self.scope.setFont(bold())
        self.scope.hide()
        self.scroller = ScrollArea()
        self.scroller.setWidget(panel(column(*items, spacing=4, margins=(MARGIN,) * 4)))
        ground = dress(QFrame(), "panel")
        ground.setLayout(column(self.scroller))
        self.setLayout(column(ground))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        bar = self.scroller.verticalScrollBar().sizeHint().width()
        needed = max(each.sizeHint().width() for each in (self.kind, self.keep_order))
        return QSize(max(needed + 2 * MARGIN + bar, _USUAL_WIDTH), 0)

    def changeEvent(self, event: QEvent) -> None:
        self.updateGeometry()

    def tab_order(self) -> list[QWidget]:
        return [self.kind, self.topic, self.points, *self.picture.tab_order(), self.keep_order]

    def focus_part(self, part: Part) -> None:
        fields = {
            Part.TOPIC: self.topic,
            Part.POINTS: self.points,
            Part.KEEP_ORDER: self.keep_order,
        }
        if target := fields.get(part):
            target.setFocus()
        self.scroller.ensureWidgetVisible(target or self.picture.focus_part(part))

    def show_selection(self, current: Question) -> None:
        document, questions = self._window.document, [current]
        if is_many := len(document.selection) > 1:
            questions = list(map(document.quiz.questions.__getitem__, document.selected_rows()))
            self.scope.setText(_("Selected: {count}").format(count=count_questions(len(questions))))
        self.scope.setVisible(is_many)
        kind, topic = _shared(questions, "kind"), _shared(questions, "topic")
        with QSignalBlocker(self.kind):
            self.kind.setCurrentIndex(-1 if kind is None else list(Kind).index(kind))
        self.topic.show_value(topic or "")
        self.topic.line.setPlaceholderText(_("Various") if topic is None else _("Optional"))
        self._show_points(_shared(questions, "points"))
        choices = [each for each in questions if each.kind is Kind.CHOICE]
        self._choices.setVisible(bool(choices))
        self.keep_order.setChecked(bool(_shared(choices, "keep_order")))
        self.picture.show_picture(current.answer_image)

    def _show_points(self, points: float | None) -> None:
        if (shown := (self._window.document.selection, points)) != self._points:
            self._points, text = shown, "" if points is None else "1"
            if points not in (None, 1):
                from quizeditor.model.decimals import written

                text = written(points or 1, self._window.document.language)
            self.points.show_value(text)
            self.points.show_hint(_("Various") if points is None else "")
            self._points_note.hide()

    def _set(self, step: str, part: Part, name: str, value: object, is_typing: bool) -> None:
        changed: dict[str, Any] = {name: value}
        self._writer.change_selected(
            step, lambda q: replace(q, **changed), part, is_typing=is_typing
        )

    def _set_points(self, text: str, is_typing: bool) -> None:
        from quizeditor.model.decimals import as_points
        from quizeditor.model.typed_numbers import number_in

        typed = number_in(text, self._window.document.language)
        if typed and typed.value > 0 and not typed.unit:
            points = as_points(typed.value)
            self._points = self._window.document.selection, points
            self._points_note.hide()
            self._set(_("Set the points"), Part.POINTS, "points", points, is_typing)
        elif text.strip(" 0123456789.,"):
            self._points_note.tell("warning", _("Points are a number above zero."))

    def _enter_or_leave_points(self) -> None:
        """What she types replaces the number, and what is no number gives way to the last one."""
        if self.points.hasFocus():
            self.points.selectAll()
        elif question := self._window.document.question:
            self._points = ()
            self.points.moveCursor(QTextCursor.MoveOperation.End)
            self.show_selection(question)

    def _set_keep_order(self, is_kept: bool) -> None:
        def change(question: Question) -> Question:
            return (
                replace(question, keep_order=is_kept) if question.kind is Kind.CHOICE else question
            )

        self._writer.change_selected(_("Keep the order of the choices"), change, Part.KEEP_ORDER)
