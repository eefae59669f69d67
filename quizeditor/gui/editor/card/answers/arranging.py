"""The editors of the kinds in which pupils arrange things: an order, and pairs."""

from quizeditor.gui.editor.card.answers.design import Design, plain_colours
from quizeditor.gui.editor.card.answers.editor import (
    AnswerEditor,
    as_options,
    extras_design,
    texts_in,
)
from quizeditor.gui.editor.card.requests import Requests
from quizeditor.gui.widgets.layouts import column
from quizeditor.gui.widgets.theme import tile_colours
from quizeditor.i18n import _
from quizeditor.model import Part, Question
from quizeditor.model.item import Item
from quizeditor.model.kinds.match import Match, Pair
from quizeditor.model.kinds.order import Order


class OrderEditor(AnswerEditor):
    def __init__(self, requests: Requests) -> None:
        super().__init__(requests)
        design = Design(
            name=lambda at: _("Item {number}").format(number=at + 1),
            hint=lambda at: _("What comes next") if at else _("What comes first"),
            badge=lambda at: str(at + 1),
            colours=plain_colours,
            add_words=_("Add an item"),
            usual=3,
            takes_pictures=True,
        )
        self._items = self._add_grid(design)
        self._items.say(_("This is the right order. The class gets it mixed."))
        self.setLayout(column(self._items))

    def show_question(self, question: Question, lang: str) -> None:
        assert isinstance(question.body, Order)
        self._items.show_options(question._id, as_options(question.body.items))

    def _commit(self, item: int, part: Part, is_typing: bool) -> None:
        items = (Item(each.text, each.image) for each in self._items.options())
        self.edited.emit(Order(tuple(items)), item, part, is_typing)


class MatchEditor(AnswerEditor):
    def __init__(self, requests: Requests) -> None:
        super().__init__(requests)
        names = _("Left side {number}"), _("Right side {number}")
        design = Design(
            name=lambda at: names[at % 2].format(number=at // 2 + 1),
            hint=lambda at: _("What goes with it") if at % 2 else _("Type, or drop a picture"),
            badge=lambda at: "=" if at % 2 else str(at // 2 + 1),
            colours=lambda at: tile_colours(at // 2),
            add_words=_("Add a pair"),
            usual=6,
            columns=2,
            together=2,
            takes_pictures=True,
        )
        self._sides = self._add_grid(design)
        self._sides.say(_("Each row is a pair. The class gets them mixed."))
        self._extras = self._add_grid(extras_design(_("Add a wrong option")))
        self.setLayout(column((self._sides, 1), self._extras, spacing=0))

    def show_question(self, question: Question, lang: str) -> None:
        assert isinstance(question.body, Match)
        sides = (side for pair in question.body.pairs for side in (pair.left, pair.right))
        self._sides.show_options(question._id, as_options(sides))
        self._extras.show_options(question._id, as_options(question.body.extras))

    def _commit(self, item: int, part: Part, is_typing: bool) -> None:
        sides = [Item(each.text, each.image) for each in self._sides.options()]
        pairs = tuple(map(Pair, sides[::2], sides[1::2]))
        self.edited.emit(Match(pairs, texts_in(self._extras)), item, part, is_typing)
