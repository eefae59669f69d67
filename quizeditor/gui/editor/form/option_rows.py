"""Rows to type answers or choices in. Empty ones are only room: the question never holds them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from quizeditor.gui.widgets.layouts import column, laying_out_once, row
from quizeditor.gui.widgets.plain import Symbol, icon_button
from quizeditor.gui.widgets.text_field import TextField
from quizeditor.i18n import _
from quizeditor.model import Choice
from quizeditor.model.choice import NEW_CHOICE
from quizeditor.text.cleaning import one_line

# A hand-made file may hold more. Those stay in the question, unseen.
_MOST_ROWS = 40


class OptionRow(QWidget):
    def __init__(self, number: int, *, is_choice: bool) -> None:
        super().__init__()
        name = (_("Choice {number}") if is_choice else _("Answer {number}")).format(number=number)
        hint = _("The right answer") if number == 1 else _("Another accepted answer")
        self._is_choice = is_choice
        self._shown = NEW_CHOICE
        self.tick = QCheckBox()
        self.tick.setAccessibleName(_("Choice {number} is correct").format(number=number))
        self.tick.setToolTip(_("Tick the choice that is right."))
        self._hint = name if is_choice else hint
        self.field = TextField(name, self._hint)
        self.field.takes_marks = True
        self._picture = Symbol("picture")
        self.remove = icon_button("close", _("Remove"), lambda: None)
        # From the keyboard, Backspace in an empty row removes it.
        self.remove.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(row(self.tick, self._picture, self.field, self.remove, spacing=4))
        self.tick.setVisible(is_choice)
        self._picture.hide()

    def show_option(self, option: Choice) -> None:
        if option.image != self._shown.image:
            picture = option.image and one_line(option.image.alt or option.image.src, 80)
            self.field.setPlaceholderText(picture or self._hint)
            self._picture.setVisible(option.image is not None)
        self._shown = option
        self.field.show_value(option.text)
        self.tick.setChecked(option.correct)

    def option(self) -> Choice:
        correct = self.tick.isChecked() or not self._is_choice
        return replace(self._shown, text=self.field.value(), correct=correct)


class OptionRows(QWidget):
    # The option that was touched, and whether by typing.
    edited = Signal(int, bool)
    pasted_other = Signal(QMimeData)
    grown = Signal()

    def __init__(self, usual: int, *, is_choice: bool) -> None:
        super().__init__()
        self.usual, self._is_choice = usual, is_choice
        self._made: list[OptionRow] = []
        self._count = 0
        self._unseen: Sequence[Choice] = ()
        self._layout = column(spacing=4)
        self.setLayout(self._layout)
        self.show_options((), usual)

    @property
    def rows(self) -> list[OptionRow]:
        return self._made[: self._count]

    def tab_order(self) -> list[QWidget]:
        """All texts before the ticks, so that choices can be typed one after another."""
        return [*(each.field for each in self._made), *(each.tick for each in self._made)]

    def focused_position(self) -> int | None:
        focused = self.window().focusWidget()
        rows = enumerate(self.rows)
        return next((at for at, each in rows if focused in (each.field, each.tick)), None)

    def options(self) -> tuple[Choice, ...]:
        options = (each.option() for each in self.rows)
        return (*(option for option in options if not option.is_empty), *self._unseen)

    def show_options(self, options: Sequence[Choice], least_rows: int) -> None:
        self._unseen = options[_MOST_ROWS:]
        self._show_rows([*options[:_MOST_ROWS], *[NEW_CHOICE] * (least_rows - len(options))])

    def add_row(self) -> None:
        if self._count < _MOST_ROWS:
            self._show_rows([*(each.option() for each in self.rows), NEW_CHOICE])
        self.rows[-1].field.setFocus()

    def _show_rows(self, options: Sequence[Choice]) -> None:
        while len(self._made) < len(options):
            self._make_row()
        for each, option in zip(self._made, options, strict=False):
            each.show_option(option)
        if len(options) != self._count:
            self._count = len(options)
            with laying_out_once(self._layout):
                for position, each in enumerate(self._made):
                    each.remove.setVisible(self._count > 1)
                    each.setVisible(position < self._count)

    def _make_row(self) -> None:
        position = len(self._made)
        new = OptionRow(position + 1, is_choice=self._is_choice)
        new.field.edited.connect(lambda _text, is_typing: self._commit(position, is_typing))
        new.field.entered.connect(partial(self._go_below, position))
        new.field.backed_out.connect(partial(self._back_out, position))
        new.field.pasted_other.connect(self.pasted_other)
        new.tick.clicked.connect(lambda: self._commit(position, False))
        new.remove.clicked.connect(lambda: self._remove_row(position))
        self._layout.addWidget(new)
        self._made.append(new)
        self.grown.emit()

    def _commit(self, position: int, is_typing: bool) -> None:
        item = sum(not each.option().is_empty for each in self._made[:position])
        self.edited.emit(item, is_typing)

    def _go_below(self, position: int) -> None:
        if position + 1 < self._count:
            self._made[position + 1].field.focus_at_end()
        elif self._made[position].field.value():
            self.add_row()

    def _back_out(self, position: int) -> None:
        # A picture does not go because Backspace was pressed once too often.
        if self._made[position].option().is_empty:
            self._remove_row(position)

    def _remove_row(self, position: int) -> None:
        if self._count < 2:
            return
        options = [each.option() for each in self.rows]
        del options[position]
        self._made[max(0, position - 1)].field.setFocus()
        self._show_rows(options)
        self._made[max(0, position - 1)].field.focus_at_end()
        self._commit(position, False)
