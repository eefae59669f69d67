"""The editor of a number: its value, how far an answer may be off, and its unit."""

from decimal import Context, Decimal
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from quizeditor.gui.editor.card.answers.editor import AnswerEditor
from quizeditor.gui.editor.card.requests import Requests
from quizeditor.gui.widgets.layouts import column
from quizeditor.gui.widgets.plain import ElidedLabel, Note
from quizeditor.gui.widgets.text_field import TextField
from quizeditor.i18n import _
from quizeditor.model import Part, Question
from quizeditor.model.decimals import MOST_DIGITS, written
from quizeditor.model.kinds.number import Number
from quizeditor.model.typed_numbers import number_in
from quizeditor.text.cleaning import one_line

_EXACT = Context(prec=2 * MOST_DIGITS + 2)


class NumberEditor(AnswerEditor):
    """The first field also takes all three at once: "31,4 ± 0,1 cm"."""

    def __init__(self, requests: Requests) -> None:
        super().__init__(requests)
        self._question_id, self._lang, self._body = 0, "", Number()
        self.value = TextField(_("The right number"))
        self.tolerance = TextField(_("May be off by"), "± 0")
        self.unit = TextField(_("Unit"), _("Optional"))
        self._fields = self.value, self.tolerance, self.unit
        self.note = Note()
        grid = QGridLayout()
        for item, field in enumerate(self._fields):
            field.set_type(1.5)
            field.edited.connect(partial(self._after_edit, item))
            field.entered.connect(self.focusNextChild)
            field.pasted_other.connect(lambda mime: requests.given.emit(mime, Part.IMAGE))
            caption = ElidedLabel()
            caption.setText(field.accessibleName())
            grid.addWidget(caption, 0, item)
            grid.addWidget(field, 1, item)
            grid.setColumnStretch(item, 3 if item else 5)
        self.value.focus_changed.connect(self._spread)
        self.setLayout(column(grid, self.note, spacing=6))

    def tab_order(self) -> list[QWidget]:
        return list(self._fields)

    def focus_item(self, item: int, part: Part | None = None) -> QWidget:
        field = self._fields[item if self._body.value is not None and item < 3 else 0]
        field.focus_at_end()
        return field

    def show_question(self, question: Question, lang: str) -> None:
        assert isinstance(question.body, Number)
        if (question._id, lang, question.body) != (self._question_id, self._lang, self._body):
            self._question_id, self._lang, self._body = question._id, lang, question.body
            self._fill()
            self._explain(is_ambiguous=False)

    def _fill(self) -> None:
        body = self._body
        self.value.show_value("" if body.value is None else written(body.value, self._lang))
        self.tolerance.show_value(written(body.tolerance, self._lang) if body.tolerance else "")
        self.unit.show_value(body.unit)

    def _spread(self) -> None:
        """Once she leaves the first field, its unit and its tolerance go to their own."""
        typed = None if self.value.hasFocus() else number_in(self.value.value(), self._lang)
        if typed and (typed.unit or typed.tolerance) and self._body.value is not None:
            self._fill()

    def _after_edit(self, item: int, _text: str, is_typing: bool) -> None:
        self._commit(item, Part.ANSWERS, is_typing)

    def _commit(self, item: int, part: Part, is_typing: bool) -> None:
        try:
            self._body, is_ambiguous = self._read()
            self._explain(is_ambiguous=is_ambiguous)
        except ValueError as cause:
            # A draft, so that no half-read number can pass for the answer.
            self._body = Number(unit=one_line(self.unit.value()))
            self.note.tell("warning", str(cause))
        self.edited.emit(self._body, item, part, is_typing)

    def _read(self) -> tuple[Number, bool]:
        """Also whether it could be read otherwise. Raises ValueError, in words for the teacher."""
        unit, text = one_line(self.unit.value()), self.value.value().strip()
        if not text:
            return Number(None, self._tolerance(Decimal(0), unit), unit), False
        if (typed := number_in(text, self._lang)) is None:
            example = written(Decimal("2.5"), self._lang)
            raise ValueError(
                _("Type one number, such as {example} or 3/4.").format(example=example)
            )
        if typed.value is None:
            raise ValueError(_("It has no exact decimal. Round it, and say how far it may be off."))
        unit = typed.unit or unit
        tolerance = typed.tolerance or self._tolerance(typed.value, unit)
        return Number(typed.value, tolerance, unit), typed.is_ambiguous

    def _tolerance(self, value: Decimal, unit: str) -> Decimal:
        typed = number_in(self.tolerance.value().lstrip("±+-−/ ").strip() or "0", self._lang)
        if typed is None or typed.value is None or typed.unit not in ("", unit, "%"):
            raise ValueError(_("How far it may be off must be a number, such as 1 or 5%."))
        is_share = typed.unit not in ("", unit)
        return (abs(value) * typed.value / 100).normalize() if is_share else typed.value

    def _explain(self, *, is_ambiguous: bool) -> None:
        """Says how it was understood."""
        body = self._body
        if body.value is None:
            self.note.hide()
            return
        ends = (_EXACT.subtract(body.value, body.tolerance), _EXACT.add(body.value, body.tolerance))
        least, most = (f"{written(each, self._lang)} {body.unit}".strip() for each in ends)
        if body.tolerance:
            text = _("Right: from {least} to {most}").format(least=least, most=most)
        else:
            text = _("Right: exactly {number}").format(number=least)
        if is_ambiguous:
            text = f"{text}. {_('Write thousands without a point or a comma.')}"
        self.note.tell("notice" if is_ambiguous else "done", text)
