"""The editor of a number: its value, how far an answer may be off, and its unit."""

from decimal import Context, Decimal
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from quizeditor.gui.editor.card.answers.editor import AnswerEditor
from quizeditor.gui.editor.card.requests import Requests
from quizeditor.gui.widgets.layouts import column
from quizeditor.gui.widgets.plain import ElidedLabel, Note
from quizeditor.i18n import _
from quizeditor.model import Part, Question
from quizeditor.model.content import Content
from quizeditor.model.decimals import MOST_DIGITS, written
from quizeditor.model.kinds.number import Number
from quizeditor.model.typed_numbers import TypedNumber, number_in
from quizeditor.text.cleaning import one_line

_EXACT = Context(prec=2 * MOST_DIGITS + 2)


class NumberEditor(AnswerEditor):
    """The first field also takes all three at once: "31,4 ± 0,1 cm"."""

    def __init__(self, requests: Requests) -> None:
        super().__init__(requests)
        self._question_id, self._lang, self._body = 0, "", Number()
        # By question: what was typed and is no number yet, so that it waits for her return.
        self._unread: dict[int, list[Content]] = {}
        # Their plain reading counts, so a fraction or cm³ can be written as anywhere else.
        self.value = requests.new_field(_("The right number"), "", Part.IMAGE)
        self.tolerance = requests.new_field(_("May be off by"), "± 0", Part.IMAGE)
        self.unit = requests.new_field(_("Unit"), _("Optional"), Part.IMAGE)
        self._fields = self.value, self.tolerance, self.unit
        self.note = Note()
        grid = QGridLayout()
        for item, field in enumerate(self._fields):
            field.set_type(1.5)
            field.edited.connect(partial(self._after_edit, item))
            field.entered.connect(self.focusNextChild)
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
            unread = self._unread.get(question._id, []) if question.body.value is None else []
            for field, text in zip(self._fields, unread, strict=False):
                field.show_value(text)
            if unread:
                self._read_and_explain()
            else:
                self._explain(None)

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
        self._body = self._read_and_explain()
        self.edited.emit(self._body, item, part, is_typing)

    def _read_and_explain(self) -> Number:
        """What cannot be read is a draft, so that no half-read number passes for the answer."""
        unit, text = one_line(self.unit.value()), self.value.value().strip()
        typed = number_in(text, self._lang)
        unit = (typed and typed.unit) or unit
        tolerance = self._tolerance(typed, unit)
        if (text and typed is None) or tolerance is None:
            self._unread[self._question_id] = [field.value() for field in self._fields]
            example = written(Decimal("2.5"), self._lang)
            no_number = _("Type one number, such as {example} or 3/4.").format(example=example)
            no_tolerance = _("How far it may be off must be a number, such as 1 or 5%.")
            cause = no_tolerance if tolerance is None else no_number
            self.note.tell("warning", f"{cause} {_('Until then, no number is saved.')}")
            return Number(unit=unit)
        self._unread.pop(self._question_id, None)
        self._body = Number(typed.value if typed else None, tolerance, unit)
        self._explain(typed)
        return self._body

    def _tolerance(self, number: TypedNumber | None, unit: str) -> Decimal | None:
        number = number or TypedNumber(Decimal(0))
        typed = number_in(self.tolerance.value().lstrip("±+-−/ ").strip() or "0", self._lang)
        if typed is None or typed.unit not in ("", unit, "%"):
            return None
        is_share = typed.unit not in ("", unit)
        own = number.share(typed.value) if is_share else typed.value
        return max(number.tolerance or own, number.least_tolerance)

    def _explain(self, typed: TypedNumber | None) -> None:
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
        remark = ""
        if typed and typed.is_ambiguous:
            remark = _("Write thousands without a point or a comma.")
        elif typed and typed.is_rounded:
            remark = _("It has no exact decimal, so it was rounded.")
        self.note.tell("notice" if remark else "done", f"{text}. {remark}" if remark else text)
