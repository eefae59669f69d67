"""Tiles to type options in. Empty ones are only room: the question never holds them."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QToolButton, QWidget

from quizeditor.gui.editor.card.answers import rows
from quizeditor.gui.editor.card.answers.design import Design
from quizeditor.gui.editor.card.answers.tile import Tile
from quizeditor.gui.editor.card.requests import Requests
from quizeditor.gui.widgets.icons import icon
from quizeditor.gui.widgets.layouts import column, laying_out_once, row
from quizeditor.gui.widgets.plain import ElidedLabel
from quizeditor.i18n import _, format_number
from quizeditor.model import Choice, Part, Picture
from quizeditor.model.choice import NEW_CHOICE
from quizeditor.model.content import Content, pieces_of

# A hand-made file may hold more. Those stay in the question, unseen.
_MOST_TILES = 60
# In lines of text. With less width than this, two tiles in a row leave no room for words.
_NARROW = 26


def _identity(options: Sequence[Choice]) -> list[object]:
    return [(pieces_of(each.text), each.correct, each.image) for each in options]


def _quiet_button(words: str, icon_name: str, act: Callable[[], object]) -> QToolButton:
    result = QToolButton(autoRaise=True)
    result.setText(words)
    result.setIcon(icon(icon_name))
    result.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    result.clicked.connect(act)
    return result


class TileGrid(QWidget):
    # Which of `options` was touched, its part, and whether by typing.
    edited = Signal(int, object, bool)
    removed = Signal(int)  # instead of `edited`, where tiles cannot be added
    grown = Signal()

    def __init__(self, requests: Requests, design: Design) -> None:
        super().__init__()
        self._requests, self._design = requests, design
        self._made: list[Tile] = []
        self._options: list[Choice] = []  # with the empty ones
        self._held: list[int] = []  # the positions of those that the question holds
        self._owner: Hashable = None
        self._arrangement = (0, 0)  # how many tiles, in how many columns
        self._dragged: int | None = None
        self._just_filled: int | None = None
        self._remark = ""
        self._offer: QToolButton | None = None
        self._grid = QGridLayout()
        self._grid.setSpacing(10 if design.has_ticks else 6)
        self.add_button = _quiet_button(design.add_words, "add", self.add_tile)
        self.remark = ElidedLabel(Qt.TextElideMode.ElideRight)
        self.remark.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._foot = row(self.add_button, (self.remark, 1))
        self.setLayout(column((self._grid, 1), self._foot, spacing=4))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.add_button.setVisible(bool(design.add_words))

    @property
    def tiles(self) -> list[Tile]:
        return self._made[: len(self._options)]

    def tab_order(self) -> list[QWidget]:
        """All texts before the ticks, so that choices can be typed one after another."""
        order: list[QWidget] = [each.field for each in self._made]
        for each in self._made:
            order += [each.tick] if each.tick else []
            order += each.picture.tab_order() if each.picture else []
        return [*order, self.add_button]

    def options(self) -> tuple[Choice, ...]:
        return tuple(self._options[at] for at in self._held)

    def show_options(self, owner: Hashable, options: Sequence[Choice]) -> None:
        """Empty tiles keep their places for as long as `owner` and its options stay the same."""
        if owner != self._owner or _identity(options) != _identity(self.options()):
            self._owner, self._held, self._just_filled = owner, list(range(len(options))), None
            self._show([*options, *[NEW_CHOICE] * (self._design.usual - len(options))])

    def offer(self, words: str, icon_name: str, act: Callable[[], object]) -> QToolButton:
        """Puts one more button below the tiles."""
        self._offer = _quiet_button(words, icon_name, act)
        self._foot.insertWidget(1, self._offer)
        return self._offer

    def say(self, remark: str) -> None:
        """Below the tiles."""
        self._remark, unseen = remark, len(self._options) - _MOST_TILES
        if unseen > 0:
            remark = _("Kept, but not shown here: {count} more").format(count=format_number(unseen))
        self.remark.setText(remark)

    def focused_tile(self) -> Tile | None:
        focused = self.window().focusWidget()
        return next((each for each in self.tiles if focused and each.isAncestorOf(focused)), None)

    def focus_item(self, item: int, part: Part | None = None) -> QWidget:
        """One of `options`, or past their end the first empty tile."""
        if not (tiles := self.tiles):
            self.add_button.setFocus()
            return self.add_button
        empty = (each.position for each in tiles if each.option.is_empty)
        position = self._held[item] if item < len(self._held) else next(empty, len(tiles))
        tile = tiles[min(position, len(tiles) - 1)]
        if tile.picture and tile.option.image and part not in (None, Part.ANSWERS):
            return tile.picture.focus_part(part)
        tile.field.focus_at_end()
        return tile

    def add_tile(self) -> None:
        position = len(self._options)
        if position < _MOST_TILES and self._design.add_words:
            self._show([*self._options, *[NEW_CHOICE] * self._design.together])
            self._made[position].field.setFocus()

    def move_focused(self, step: int) -> None:
        if (tile := self.focused_tile()) and self._design.add_words:
            target = tile.position + step * self._design.together
            if 0 <= target < len(self.tiles):
                moved = rows.moved(self._options, tile.position, target, self._design.together)
                self._change(moved, target)
                self._made[target].field.focus_at_end()

    def focusNextPrevChild(self, is_forward: bool) -> bool:
        tile = self.focused_tile()
        if is_forward and tile and tile.field.hasFocus() and self._go_to_next_empty(tile.position):
            return True
        return super().focusNextPrevChild(is_forward)

    # Showing

    def _show(self, options: list[Choice]) -> None:
        self._options, made = options, len(self._made)
        while len(self._made) < min(len(options), _MOST_TILES):
            self._make_tile()
        for tile, option in zip(self._made, options, strict=False):
            tile.show_option(option)
        for item, position in enumerate(self._held):
            if position < _MOST_TILES:
                self._made[position].item = item
        self._arrange()
        if len(self._made) > made:
            self.grown.emit()
        self.say(self._remark)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        if self._offer:
            self._fit_offer(self._offer)

    def _fit_offer(self, offer: QToolButton) -> None:
        """Where both buttons' words would be cut short, it keeps only its icon."""
        metrics, style = self.fontMetrics(), Qt.ToolButtonStyle
        needed = metrics.horizontalAdvance(offer.text()) + 4 * metrics.height()
        fits = self.add_button.sizeHint().width() + needed <= self.width()
        offer.setToolButtonStyle(
            style.ToolButtonTextBesideIcon if fits else style.ToolButtonIconOnly
        )

    def _arrange(self) -> None:
        count, columns = len(self.tiles), self._design.columns
        if any(each.image for each in self._options):
            columns = 2  # One column of pictures would not fit.
        elif self.width() < _NARROW * self.fontMetrics().height():
            columns = 1
        if (count, columns) == self._arrangement:
            return
        with laying_out_once(self._grid):
            for position, tile in enumerate(self._made):
                if columns != self._arrangement[1] or self._grid.indexOf(tile) < 0:
                    self._grid.removeWidget(tile)
                    self._grid.addWidget(tile, *divmod(position, columns))
                tile.setVisible(position < count)
            for at in (0, 1):
                self._grid.setColumnStretch(at, at < columns)
        self._arrangement = count, columns

    def _make_tile(self) -> None:
        position = len(self._made)
        tile = Tile(self._requests, self._design, position)
        tile.setParent(self)
        tile.edited.connect(partial(self._set, position))
        tile.remove_asked.connect(partial(self._remove, position))
        tile.pictures_given.connect(partial(self._take_pictures, position))
        tile.field.lines_pasted.connect(partial(self._take_lines, position))
        tile.field.entered.connect(partial(self._go_on, position))
        tile.field.backed_out.connect(partial(self._back_out, position))
        tile.handle.dragged.connect(partial(self._drag, position))
        tile.handle.dropped.connect(self._drop)
        self._made.append(tile)

    # Editing

    def _change(
        self, options: list[Choice], at: int, part: Part = Part.ANSWERS, is_typing: bool = False
    ) -> None:
        if self._design.add_words:
            self._held = rows.filled(options, self._design.together)
        self._show(options)
        self.edited.emit(sum(each < at for each in self._held), part, is_typing)

    def _set(self, position: int, option: Choice, part: Part, is_typing: bool) -> None:
        options = list(self._options)
        if options[position].is_empty and not option.is_empty:
            self._just_filled = position
        options[position] = option
        self._change(options, position, part, is_typing)

    def _take_lines(self, position: int, lines: Sequence[Sequence[Content]]) -> None:
        field, options = self._made[position].field, list(self._options)
        if field.selection() == field.pieces.between():
            options[position] = replace(options[position], text="")
        options, last = rows.with_lines(options, position, lines, self._design.together)
        self._change(options, last)
        self.tiles[min(last, _MOST_TILES - 1)].field.focus_at_end()

    def _take_pictures(self, position: int, pictures: Sequence[Picture]) -> None:
        options = rows.with_pictures(self._options, position, pictures, self._design.together)
        self._change(options, position)

    def _go_to_next_empty(self, position: int) -> bool:
        """While she fills the tiles, one that is filled already is not in her way."""
        later = (each for each in self.tiles[position + 1 :] if each.option.is_empty)
        tile = next(later, None) if position == self._just_filled else None
        self._just_filled = None
        if tile:
            tile.field.setFocus()
        return tile is not None

    def _go_on(self, position: int) -> None:
        if self._go_to_next_empty(position):
            return
        if position + 1 < len(self.tiles):
            self._made[position + 1].field.focus_at_end()
        elif not self._options[position].is_empty:
            self.add_tile()

    def _back_out(self, position: int) -> None:
        # A picture, or the other side of a pair, does not go with one Backspace too many.
        if self._design.add_words and position not in rows.filled(
            self._options, self._design.together
        ):
            self._remove(position)

    def _remove(self, position: int) -> None:
        together, options = self._design.together, list(self._options)
        if not self._design.add_words:
            self.removed.emit(position)
            return
        first = position - position % together
        del options[first : first + together]
        if not options and self._design.usual:
            options = [NEW_CHOICE] * together
        before = self._made[max(0, first - 1)].field if options else None
        (before or self.add_button).setFocus()
        self._change(options, first)
        if before:
            before.focus_at_end()

    def _drag(self, position: int, point: QPoint) -> None:
        """The tiles stay, and what they show moves."""
        source = position if self._dragged is None else self._dragged
        together = self._design.together
        for tile in self.tiles:
            is_other = tile.position // together != source // together
            if is_other and tile.geometry().contains(self.mapFromGlobal(point)):
                self._dragged = tile.position
                self._show(rows.moved(self._options, source, tile.position, together))
                tile.field.focus_at_end()

    def _drop(self) -> None:
        position, self._dragged = self._dragged, None
        if position is not None:
            self._change(self._options, position)
