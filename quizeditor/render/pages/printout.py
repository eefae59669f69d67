"""What every layout makes: pages that are built only when they are painted."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QPageSize

from quizeditor.i18n import _, format_number
from quizeditor.model import Picture, Quiz
from quizeditor.model.decimals import as_decimal
from quizeditor.render.pages.blocks import GREY, MM, Block, Style, elided

PAGE_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
# Shrunk further than this, text is under six points.
LEGIBLE_SCALE = 0.55
_FOOTER = Style(8, colour=GREY)
# Some inkjet printers cannot reach the last half inch.
_FOOTER_FROM_EDGE = 16.3 * MM

Page = Callable[[], Block]


@dataclass(frozen=True)
class Material:
    """What is laid out, and on what."""

    quiz: Quiz
    title: str
    paper: str
    # Width and height of each picture that can be shown, by its `src`.
    shapes: Mapping[str, tuple[int, int]]
    large_pictures: bool = False  # on the worksheet

    @property
    def size(self) -> QSizeF:
        return QPageSize.size(PAGE_SIZES[self.paper], QPageSize.Unit.Millimeter) * MM

    @cached_property
    def total_points(self) -> float | None:
        """None if each question has one point: then none are printed."""
        points = [question.points for question in self.quiz.questions]
        return float(sum(map(as_decimal, points))) if set(points) - {1} else None

    def size_of(self, picture: Picture | None, width: float, height: float) -> QSizeF | None:
        """As large as fits. None if there is nothing to show."""
        if picture is None or picture.src not in self.shapes:
            return None
        shape = QSizeF(*self.shapes[picture.src])
        return shape.scaled(width, height, Qt.AspectRatioMode.KeepAspectRatio)


@dataclass(frozen=True)
class Printout:
    material: Material
    pages: Sequence[Page]
    # The numbers of the questions that had to shrink until they are hard to read.
    tiny: Sequence[int] = ()
    is_two_sided: bool = False


def add_footer(page: Block, size: QSizeF, margin: float, text: str, index: int, count: int) -> None:
    top, width = size.height() - _FOOTER_FROM_EDGE, size.width() - 2 * margin
    page.text(margin, top, width, elided(text, width - 40 * MM, _FOOTER), _FOOTER)
    page.text(margin, top, width, page_of(index + 1, count), _FOOTER.flush_right())


def page_of(number: int, count: int) -> str:
    text = _("Page {number} of {count}")
    return text.format(number=format_number(number), count=format_number(count))
