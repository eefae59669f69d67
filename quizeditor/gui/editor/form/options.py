"""The answers of an open question, or the choices of any other."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QToolButton, QVBoxLayout, QWidget

from quizeditor.gui.editor.form.option_rows import OptionRow, OptionRows
from quizeditor.gui.widgets.icons import icon
from quizeditor.gui.widgets.layouts import laying_out_once, row
from quizeditor.gui.widgets.plain import ElidedLabel, literal
from quizeditor.i18n import _
from quizeditor.model import Choice, Kind, Question, edits
from quizeditor.model.content import pieces_of
from quizeditor.model.kinds import AnyBody
from quizeditor.model.kinds.true_false import TrueFalse
from quizeditor.model.question import options_of
from quizeditor.text.cleaning import one_line

EDITED_KINDS = (Kind.OPEN, Kind.CHOICE, Kind.TRUE_FALSE)


def _identity(question: Question, body: AnyBody) -> tuple[object, ...]:
    return question._id, question.kind, body, *map(pieces_of, body.texts())


class OptionsEditor(QWidget):
    # The new body, which of its texts was touched, and whether by typing.
    edited = Signal(object, int, bool)
    pasted_other = Signal(QMimeData)
    rows_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._question = Question()
        self._shown: tuple[object, ...] | None = None
        # Rows of their own for each, so that a change of kind only swaps two widgets.
        self._answers = OptionRows(1, is_choice=False)
        self._choices = OptionRows(4, is_choice=True)
        self._typed: OptionRows | None = None  # None for true or false
        for rows in (self._answers, self._choices):
            rows.edited.connect(self._commit)
            rows.pasted_other.connect(self.pasted_other)
            rows.grown.connect(self.rows_changed)

        self.add_button = QToolButton()
        self.add_button.setIcon(icon("add"))
        self.add_button.setAutoRaise(True)
        self.add_button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.add_button.clicked.connect(lambda: self._typed and self._typed.add_row())
        self.truths = (QRadioButton(), QRadioButton())
        self._truth_group = QButtonGroup(self)
        for item, truth in enumerate(self.truths):
            self._truth_group.addButton(truth, item)
        self._truth_group.idClicked.connect(self._choose_truth)
        self._truth_row = QWidget()
        self._truth_row.setLayout(row(*self.truths, None, spacing=24))
        self._tick_hint = ElidedLabel(Qt.TextElideMode.ElideRight)
        self._tick_hint.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)

        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(4)
        for page in (self._answers, self._choices, self._truth_row):
            self._layout.addWidget(page)
        below = row(self.add_button)
        below.addWidget(self._tick_hint, 1)
        self._layout.addLayout(below)
        self._answers.hide()
        self._choices.hide()
        self._turn_to(self._answers)

    @property
    def rows(self) -> list[OptionRow]:
        return self._typed.rows if self._typed else []

    def tab_order(self) -> list[QWidget]:
        typed = [*self._answers.tab_order(), *self._choices.tab_order()]
        return [*typed, *self.truths, self.add_button]

    def show_question(self, question: Question) -> None:
        self._question, body = question, question.body
        if self._shown == (shown := _identity(question, body)):
            return
        self._shown, options = shown, options_of(question)
        typed: OptionRows | None
        match question.kind:
            case Kind.OPEN:
                typed = self._answers
            case Kind.CHOICE:
                typed = self._choices
            case Kind.TRUE_FALSE:
                typed = None if len(options) == 2 else self._choices
            case Kind.NUMBER | Kind.ORDER | Kind.MATCH | Kind.GAPS | Kind.SPOT:
                return  # The form shows a `FixedAnswer` in place of this.
            case _:
                assert_never(question.kind)
        if typed is None:
            self._show_truths(options)
        else:
            typed.show_options(options, 2 if isinstance(body, TrueFalse) else typed.usual)
        if typed is not self._typed:
            self._turn_to(typed)

    def _turn_to(self, typed: OptionRows | None) -> None:
        """The focus stays among the options, if that is where it was."""
        old, self._typed = self._typed, typed
        is_on_truth = self.window().focusWidget() in self.truths
        position = old.focused_position() if old else 0 if is_on_truth else None
        is_choice = typed is self._choices
        self._tick_hint.setText(_("Tick the choice that is right.") if is_choice else "")
        self.add_button.setText(_("Add a choice") if is_choice else _("Accept another answer"))
        with laying_out_once(self._layout):
            (typed or self._truth_row).show()
            if position is not None:
                self._focus_at(position)
            (old or self._truth_row).hide()
            self.add_button.setVisible(typed is not None)

    def _focus_at(self, item: int) -> QWidget:
        if rows := self.rows:
            field = rows[min(item, len(rows) - 1)].field
            field.focus_at_end()
            return field
        truth = self.truths[self.truths[1].isChecked()]
        truth.setFocus(Qt.FocusReason.TabFocusReason)
        return truth

    def focus_item(self, item: int) -> QWidget:
        target = self._focus_at(item)
        if self._typed is self._choices and not item:
            is_unmarked = not any(each.tick.isChecked() for each in self.rows)
            if is_unmarked and len(self._choices.options()) > 1:
                target = self.rows[0].tick
                target.setFocus(Qt.FocusReason.TabFocusReason)
        return target

    def toggle_focused_choice(self) -> None:
        for each in self._choices.rows:
            if each.field.hasFocus():
                each.tick.click()

    def _show_truths(self, options: Sequence[Choice]) -> None:
        self._truth_group.setExclusive(False)
        for truth, option in zip(self.truths, options, strict=True):
            truth.setText(literal(one_line(option.reading, 40)))
            truth.setChecked(option.correct)
        self._truth_group.setExclusive(True)

    def _commit(self, item: int, is_typing: bool) -> None:
        assert self._typed is not None
        body = edits.with_options(self._question, self._typed.options()).body
        self._shown = _identity(self._question, body)
        self.edited.emit(body, item, is_typing)

    def _choose_truth(self, item: int) -> None:
        choices = enumerate(self._question.choices)
        body = TrueFalse(tuple(replace(each, correct=at == item) for at, each in choices))
        self.edited.emit(body, item, False)
