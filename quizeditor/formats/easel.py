"""Makes the picture file that a `Board` describes."""

import math
from collections.abc import Hashable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from quizeditor import limits
from quizeditor.errors import QuizError
from quizeditor.i18n import N_, _
from quizeditor.media.lookup import Lookup
from quizeditor.model import Picture
from quizeditor.model.content import Content, pieces_of
from quizeditor.model.item import Item
from quizeditor.storage.files.stored import StoredFile, digest_of

if TYPE_CHECKING:
    from PIL import Image

    from quizeditor.model.kinds.spots import Spot

_NO_LETTER = N_("Letters that no font on this computer has; they are drawn as boxes")
_CROWDED = N_("So much in one picture that it is hard to read on a phone")
_STILL = N_("The movement of pictures that are drawn together with something else")


class Board(NamedTuple):
    """What one picture shows, from the top down."""

    above: Content = ""
    figures: tuple[tuple[Picture, tuple["Spot", ...]], ...] = ()  # each with the places to mark
    lists: tuple[tuple[tuple[str, Item], ...], ...] = ()  # each item with its letter or number
    below: Content = ""

    def items(self) -> list[tuple[str, Item]]:
        return [each for items in self.lists for each in items]

    def texts(self) -> list[Content]:
        return [self.above, *(item.text for _label, item in self.items()), self.below]

    def pictures(self) -> list[Picture]:
        of_items = (item.image for _label, item in self.items() if item.image)
        return [*(picture for picture, _spots in self.figures), *of_items]


class Drawing(NamedTuple):
    name: str
    file: StoredFile
    losses: list[str]


class Unreadable(Exception):
    """A picture on a board is missing or damaged."""


class Easel:
    """Draws from one quiz's files. It remembers its drawings, so a second flattening is quick."""

    def __init__(self, files: Mapping[str, StoredFile]) -> None:
        self._files, self._lookup = files, Lookup(files)
        self._drawings: dict[Hashable, Drawing] = {}
        self.drawn: dict[str, StoredFile] = {}

    def draw(self, board: Board) -> Drawing:
        """Raises Unreadable, or QuizError where nothing at all can be drawn."""
        key = board, tuple(map(pieces_of, board.texts()))  # Texts compare without their marks.
        if key not in self._drawings:
            self._drawings[key] = drawing = self._draw(board)
            self.drawn.setdefault(drawing.name, drawing.file)
        return self._drawings[key]

    def _draw(self, board: Board) -> Drawing:
        _start_painter()
        from quizeditor.media.pictures.preparing import encode
        from quizeditor.render.flat_picture import Figure, Tile, paint_flat
        from quizeditor.render.letters import missing_letters

        losses = [_NO_LETTER] if missing_letters(board.texts()) else []
        side = limits.PREPARED_SIDE
        figures = [Figure(self._pixels(each, side, losses), spots) for each, spots in board.figures]
        side = math.ceil(side / math.sqrt(len(board.items()) or 1))

        def tile(label: str, item: Item) -> Tile:
            pixels = self._pixels(item.image, side, losses) if item.image else None
            return Tile(label, item.text, pixels)

        lists = [[tile(*each) for each in items] for items in board.lists]
        painted = paint_flat(board.above, figures, lists, board.below)
        data, suffix = encode(painted.pixels)
        # Named by its content, which gives nothing away, and is the same in every export.
        name = f"drawn-{digest_of(data)[:12]}{suffix}"
        losses += [] if painted.is_legible else [_CROWDED]
        return Drawing(name, StoredFile.in_memory(data), losses)

    def _pixels(self, picture: Picture, side: int, losses: list[str]) -> "Image.Image":
        from quizeditor.media.pictures.editing import open_original

        if (name := self._lookup.find(picture.src).name) is None:
            raise Unreadable
        try:
            original = open_original(self._files[name].read(name), name)
        except QuizError as error:
            raise Unreadable from error
        losses += [_STILL] if original.is_animation else []
        original.pixels.thumbnail((side, side))
        return original.pixels


def _start_painter() -> None:
    try:
        from quizeditor.render.headless import ensure_application

        ensure_application()
    except (ImportError, RuntimeError) as error:
        text = _("This quiz needs pictures to be drawn, which is not possible here: {cause}")
        raise QuizError(text.format(cause=error)) from error
