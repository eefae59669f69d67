"""The editor of gaps: the answers of the gap at the cursor, and the word bank."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from quizeditor.gui.editor.card.answers.editor import (
    AnswerEditor,
    as_options,
    extras_design,
    texts_in,
)
from quizeditor.gui.editor.card.answers.open_and_choices import answers_design
from quizeditor.gui.editor.card.requests import Requests
from quizeditor.gui.editor.card.text.inserting import toggle_gap
from quizeditor.gui.editor.card.text.rich_field import RichField
from quizeditor.gui.shell.shortcuts import key_name
from quizeditor.gui.widgets.layouts import column, row
from quizeditor.gui.widgets.plain import button, heading, label
from quizeditor.i18n import _
from quizeditor.model import Part, Question
from quizeditor.model.kinds.gaps import Gaps


class GapsEditor(AnswerEditor):
    def __init__(self, requests: Requests, text: RichField) -> None:
        super().__init__(requests)
        self._text, self._body, self._question_id, self._current = text, Gaps(), 0, 0
        self.make_button = button(_("Make a gap"), self._make_gap, "kind-gaps")
        self.make_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The selection must stay in view.
        how = _("Select a word and press {keys}, or type it in [square brackets].")
        self._caption = heading()
        self._answers = self._add_grid(replace(answers_design(), columns=2, scale=1.15))
        self._extras = self._add_grid(extras_design(_("Add a wrong word")))
        hint = label(how.format(keys=key_name("Ctrl+Shift+G")), wraps=True)
        above = row(self.make_button, (hint, 1), spacing=10)
        self.setLayout(column(above, self._caption, self._answers, self._extras, spacing=6))
        text.cursorPositionChanged.connect(self._follow_cursor)
        text.gap_opened.connect(lambda: self._answers.focus_item(0))

    def show_question(self, question: Question, lang: str) -> None:
        assert isinstance(question.body, Gaps)
        if question._id != self._question_id:
            self._current = 0
        is_other_count = len(question.body.gaps) != len(self._body.gaps)
        self._body, self._question_id = question.body, question._id
        self._extras.show_options(question._id, as_options(self._body.extras))
        picked = _("Pupils pick the words from a bank.")
        typed = _("Pupils type the words. With a wrong word, they pick them instead.")
        self._extras.say(picked if self._body.extras else typed)
        self._show_gap(self._gap_at_cursor() if is_other_count else self._current)

    def _gap_at_cursor(self) -> int:
        """The last one before the cursor, or the one just after it."""
        if not self._text.hasFocus():
            return self._current
        start = self._text.textCursor().selectionStart()
        return max(0, sum(at <= start for at in self._text.pieces.gap_places()) - 1)

    def _follow_cursor(self) -> None:
        if self.isVisible() and (number := self._gap_at_cursor()) != self._current:
            self._show_gap(number)

    def _show_gap(self, number: int) -> None:
        gaps = self._body.gaps
        self._current = number = max(0, min(number, len(gaps) - 1))
        if not gaps and self._answers.focused_tile():
            self._text.setFocus()
        for widget in (self._caption, self._answers):
            widget.setVisible(bool(gaps))
        self._caption.setText(_("Gap {number} accepts").format(number=number + 1))
        answers = as_options(gaps[number] if gaps else ())
        self._answers.show_options((self._question_id, number), answers)
        self._text.light_gap(number)

    def _make_gap(self) -> None:
        self._text.setFocus()
        toggle_gap(self._text)

    def _commit(self, item: int, part: Part, is_typing: bool) -> None:
        gaps, current = list(self._body.gaps), self._current
        if gaps:
            gaps[current] = texts_in(self._answers)
        is_extra = self._extras.isAncestorOf(self.window().focusWidget() or self)
        others = gaps[:current] + gaps[current + 1 :] if is_extra else gaps[:current]
        body = Gaps(tuple(gaps), texts_in(self._extras))
        self.edited.emit(body, item + sum(map(len, others)), part, is_typing)

    def focus_item(self, item: int, part: Part | None = None) -> QWidget:
        for number, gap in enumerate(self._body.gaps):
            if item < len(gap) or not (gap or item):
                self._show_gap(number)
                return self._answers.focus_item(item)
            item -= len(gap)
        if item < len(self._body.extras):
            return self._extras.focus_item(item)
        self._text.setFocus()
        return self._text
