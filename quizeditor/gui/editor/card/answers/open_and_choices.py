"""The editors of an open question's answers, and of choices."""

from string import ascii_uppercase

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from quizeditor.gui.editor.card.answers.design import TICK, Design, right_colours
from quizeditor.gui.editor.card.answers.editor import AnswerEditor, as_options, texts_in
from quizeditor.gui.editor.card.requests import Requests
from quizeditor.gui.shell.places import BELOW_CHOICES
from quizeditor.gui.widgets.layouts import column
from quizeditor.gui.widgets.theme import tile_colours
from quizeditor.i18n import _
from quizeditor.model import Part, Question, edits
from quizeditor.model.kinds.choices import USUAL_CHOICES
from quizeditor.model.kinds.open_answer import OpenAnswer


def answers_design() -> Design:
    return Design(
        name=lambda at: _("Answer {number}").format(number=at + 1),
        hint=lambda at: _("Another accepted answer") if at else _("The right answer"),
        badge=lambda _at: TICK,
        colours=right_colours,
        add_words=_("Accept another answer"),
        takes_lines=False,
    )


class OpenEditor(AnswerEditor):
    def __init__(self, requests: Requests) -> None:
        super().__init__(requests)
        self._answers = self._add_grid(answers_design())
        self.setLayout(column(self._answers))

    def show_question(self, question: Question, lang: str) -> None:
        self._answers.show_options(question._id, as_options(question.answers))

    def _commit(self, item: int, part: Part, is_typing: bool) -> None:
        self.edited.emit(OpenAnswer(texts_in(self._answers)), item, part, is_typing)


class ChoicesEditor(AnswerEditor):
    def __init__(self, requests: Requests) -> None:
        super().__init__(requests)
        design = Design(
            name=lambda at: _("Choice {number}").format(number=at + 1),
            hint=lambda _at: _("Type, or drop a picture"),
            badge=lambda at: ascii_uppercase[at % 26] * (1 + at // 26),
            colours=tile_colours,
            add_words=_("Add a choice"),
            usual=USUAL_CHOICES,
            columns=2,
            has_ticks=True,
            takes_pictures=True,
            scale=1.45,
        )
        self._question = Question()
        self._choices = self._add_grid(design)
        suggest = requests.action_at(BELOW_CHOICES)
        self.suggest_button = self._choices.offer(suggest.text(), "shuffle", suggest.trigger)
        self.suggest_button.setToolTip(suggest.toolTip())
        # Tab leads on to the explanation, and the command has a key of its own.
        self.suggest_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(column(self._choices))

    def show_question(self, question: Question, lang: str) -> None:
        self._question = question
        self._choices.show_options(question._id, question.choices)
        ticks = sum(each.correct for each in question.choices)
        several = _("Any one of the ticked choices counts as right.") if ticks > 1 else ""
        self._choices.say(several if ticks else _("Tick the choice that is right."))
        written = sum(not each.is_empty for each in question.choices)
        self.suggest_button.setVisible(ticks == 1 and 0 < written < USUAL_CHOICES)

    def _commit(self, item: int, part: Part, is_typing: bool) -> None:
        body = edits.with_choices(self._question, self._choices.options()).body
        self.edited.emit(body, item, part, is_typing)

    def focus_item(self, item: int, part: Part | None = None) -> QWidget:
        choices, tick = self._choices.options(), self.tiles[0].tick
        is_unmarked = len(choices) > 1 and not any(c.correct or c.is_empty for c in choices)
        if tick and is_unmarked and not item and part in (None, Part.ANSWERS):
            tick.setFocus(Qt.FocusReason.TabFocusReason)
            return tick
        return super().focus_item(item, part)
