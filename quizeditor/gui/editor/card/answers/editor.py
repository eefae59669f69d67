"""What the editors of all kinds have in common."""

from collections.abc import Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from quizeditor.gui.editor.card.answers.design import Design, wrong_colours
from quizeditor.gui.editor.card.answers.tile import Tile
from quizeditor.gui.editor.card.answers.tile_grid import TileGrid
from quizeditor.gui.editor.card.requests import Requests
from quizeditor.i18n import _
from quizeditor.model import Choice, Part, Question
from quizeditor.model.content import Content
from quizeditor.model.item import Option


class AnswerEditor(QWidget):
    """Shows a question's body. An editor that is made of tiles needs to say little more."""

    # The new body, which of its texts was touched, the part, and whether by typing.
    edited = Signal(object, int, object, bool)
    grown = Signal()  # Its `tab_order` has changed.

    def __init__(self, requests: Requests) -> None:
        super().__init__()
        self._requests = requests
        self.grids: list[TileGrid] = []

    def show_question(self, question: Question, lang: str) -> None:
        raise NotImplementedError

    def _commit(self, item: int, part: Part, is_typing: bool) -> None:
        """Emits the body that its widgets show."""
        raise NotImplementedError

    def _add_grid(self, design: Design) -> TileGrid:
        """Their options are the body's texts, one grid after the other."""
        grid, earlier = TileGrid(self._requests, design), list(self.grids)
        grid.edited.connect(
            lambda item, part, is_typing: self._commit(
                item + sum(len(each.options()) for each in earlier), part, is_typing
            )
        )
        grid.grown.connect(self.grown)
        self.grids.append(grid)
        return grid

    @property
    def tiles(self) -> list[Tile]:
        return [tile for grid in self.grids for tile in grid.tiles]

    def focused_tile(self) -> Tile | None:
        return next(filter(None, (grid.focused_tile() for grid in self.grids)), None)

    def tab_order(self) -> list[QWidget]:
        return [each for grid in self.grids for each in grid.tab_order()]

    def focus_item(self, item: int, part: Part | None = None) -> QWidget:
        """Goes to one of the body's texts, or past their end to where there is more to type."""
        first, *others = self.grids
        beyond = item - len(first.options())
        if others and 0 <= beyond < len(others[0].options()):
            return others[0].focus_item(beyond, part)
        return first.focus_item(item, part)

    def tick_focused(self) -> None:
        if (tile := self.focused_tile()) and tile.tick:
            tile.tick.click()

    def move_focused(self, step: int) -> None:
        for grid in self.grids:
            grid.move_focused(step)


def as_options(values: Iterable[Option | Content]) -> list[Choice]:
    return [Choice(v) if isinstance(v, str) else Choice(v.text, image=v.image) for v in values]


def texts_in(grid: TileGrid) -> tuple[Content, ...]:
    return tuple(each.text for each in grid.options())


def extras_design(add_words: str) -> Design:
    """For the options that belong nowhere."""
    return Design(
        name=lambda at: _("Wrong option {number}").format(number=at + 1),
        hint=lambda _at: _("Fits nowhere"),
        badge=lambda _at: "×",
        colours=wrong_colours,
        add_words=add_words,
        usual=0,
        columns=2,
        scale=1.15,
    )
