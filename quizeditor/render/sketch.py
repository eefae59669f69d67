"""What is to be done to a picture. Places are whole pixels of the turned, uncropped picture."""

import math
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from quizeditor.model.question import new_id

_LEAST_TEXT_HEIGHT = 8


class Shape(Enum):
    """In the order of painting."""

    CROP = auto()
    COVER = auto()
    LINE = auto()
    ARROW = auto()
    MARKER = auto()
    TEXT = auto()

    @property
    def has_ends(self) -> bool:
        return self in (Shape.LINE, Shape.ARROW)


# Where a mark can be pulled: the names of the x and y that follow, or "" for neither.
Grip = tuple[str, str]


def _within(value: int, least: int, most: int) -> int:
    return max(least, min(value, most))


@dataclass(frozen=True)
class Mark:
    """Two points: the corners of a box or a text, two ends, or a marker's centre and corner."""

    shape: Shape
    x1: int
    y1: int
    x2: int
    y2: int
    id: int = field(default_factory=new_id)
    text: str = ""

    @property
    def width(self) -> int:
        return abs(self.x2 - self.x1)

    @property
    def height(self) -> int:
        return abs(self.y2 - self.y1)

    @property
    def extent(self) -> int:
        """The longer side; for a marker, its radius."""
        return max(self.width, self.height)

    @property
    def line_height(self) -> float:
        """Of a text."""
        return self.height / (self.text.count("\n") + 1)

    @property
    def span(self) -> tuple[int, int, int, int]:
        """Left, top, right and bottom of what must stay on the picture."""
        if self.shape is Shape.MARKER:
            return self.x1, self.y1, self.x1, self.y1
        (left, right), (top, bottom) = sorted((self.x1, self.x2)), sorted((self.y1, self.y2))
        return left, top, right, bottom

    def at(self, x1: int, y1: int, x2: int, y2: int) -> "Mark":
        """A box is never empty or inside out, and a marker is round."""
        if self.shape is Shape.MARKER:
            radius = max(1, abs(x2 - x1), abs(y2 - y1))
            x2, y2 = x1 + radius, y1 + radius
        elif not self.shape.has_ends:
            (x1, x2), (y1, y2) = sorted((x1, x2)), sorted((y1, y2))
        moved = replace(self, x1=x1, y1=y1, x2=x2, y2=y2)
        is_line = self.shape.has_ends and moved.extent
        return moved if is_line or (moved.width and moved.height) else self

    def moved(self, dx: int, dy: int, area: "Mark") -> "Mark":
        """It stops at the edge of `area`. What a crop has cut through may stay where it is."""
        left, top, right, bottom = self.span
        dx = _within(dx, min(0, area.x1 - left), max(0, area.x2 - right))
        dy = _within(dy, min(0, area.y1 - top), max(0, area.y2 - bottom))
        return self.at(self.x1 + dx, self.y1 + dy, self.x2 + dx, self.y2 + dy)

    def fitted(self, area: "Mark") -> "Mark":
        """A box that lies within `area`: moved there, and made smaller if it must be."""
        scale = min(1, area.width / self.width, area.height / self.height)
        width, height = (max(1, round(side * scale)) for side in (self.width, self.height))
        left = _within(self.x1, area.x1, area.x2 - width)
        top = _within(self.y1, area.y1, area.y2 - height)
        return self.at(left, top, left + width, top + height)

    def grips(self) -> list[Grip]:
        if self.shape is Shape.MARKER:
            return [("x2", "y2")]
        if self.shape.has_ends:
            return [("x2", "y2"), ("x1", "y1")]
        if self.shape is Shape.TEXT:
            return [(x, y) for x in ("x2", "x1") for y in ("y2", "y1")]
        return [(x, y) for x in ("x2", "x1", "") for y in ("y2", "y1", "") if x or y]

    def place_of(self, grip: Grip) -> tuple[float, float]:
        x, y = grip
        return (
            getattr(self, x) if x else (self.x1 + self.x2) / 2,
            getattr(self, y) if y else (self.y1 + self.y2) / 2,
        )

    def _opposite(self, corner: Grip) -> tuple[int, int]:
        x, y = corner
        return self.x1 if x == "x2" else self.x2, self.y1 if y == "y2" else self.y2

    def pulled(self, grip: Grip, x: int, y: int, area: "Mark") -> "Mark":
        if self.shape is Shape.TEXT:
            return self._pulled_in_proportion(grip, x, y, area)
        points = {"x1": self.x1, "y1": self.y1, "x2": self.x2, "y2": self.y2}
        wanted = (_within(x, area.x1, area.x2), _within(y, area.y1, area.y2))
        points.update((name, value) for name, value in zip(grip, wanted, strict=True) if name)
        return self.at(**points)

    def _pulled_in_proportion(self, corner: Grip, x: int, y: int, area: "Mark") -> "Mark":
        from_x, from_y = self._opposite(corner)
        to_x, to_y = self.place_of(corner)
        dx, dy = to_x - from_x, to_y - from_y
        scale = ((x - from_x) * dx + (y - from_y) * dy) / (dx * dx + dy * dy)
        least = min(1, _LEAST_TEXT_HEIGHT / self.height)
        return self.at(from_x, from_y, *_reached(from_x, from_y, dx, dy, max(least, scale), area))

    def straightened(self, end: Grip, x: int, y: int, area: "Mark") -> "Mark":
        """As `pulled`, but level, upright or at 45°."""
        from_x, from_y = self._opposite(end)
        angle = round(math.atan2(y - from_y, x - from_x) / (math.pi / 4)) * math.pi / 4
        dx, dy = round(math.cos(angle)), round(math.sin(angle))
        steps = round(((x - from_x) * dx + (y - from_y) * dy) / (dx * dx + dy * dy))
        return self.pulled(end, *_reached(from_x, from_y, dx, dy, steps, area), area)

    def grown(self, dx: int, dy: int, area: "Mark") -> "Mark":
        """Moves a box's lower right corner, or the end of a line or an arrow."""
        if self.shape is Shape.TEXT:
            dx, dy = round((dx + dy) * self.width / self.height), dx + dy
        if self.shape is Shape.MARKER:
            radius = _within(self.extent + dx + dy, max(1, area.extent // 100), area.extent // 2)
            return self.at(self.x1, self.y1, self.x1 + radius, self.y1)
        x, y = self.x2 + dx, self.y2 + dy
        if not self.shape.has_ends:
            x, y = max(x, self.x1 + 1), max(y, self.y1 + 1)
        return self.pulled(("x2", "y2"), x, y, area)


def _reached(x: int, y: int, dx: float, dy: float, steps: float, area: Mark) -> tuple[int, int]:
    """Where so many steps from (x, y) lead, if they stop at the edge of `area`."""
    for at, step, least, most in ((x, dx, area.x1, area.x2), (y, dy, area.y1, area.y2)):
        if step:
            steps = min(steps, ((most if step > 0 else least) - at) / step)
    return round(x + steps * dx), round(y + steps * dy)


@dataclass(frozen=True)
class Sketch:
    whole: Mark
    crop: Mark
    # Quarter turns, clockwise.
    turns: int = 0
    marks: tuple[Mark, ...] = ()

    @classmethod
    def blank(cls, width: int, height: int) -> "Sketch":
        whole = Mark(Shape.CROP, 0, 0, width, height, 0)
        return cls(whole, whole)

    @property
    def is_blank(self) -> bool:
        return self.crop == self.whole and not self.turns and not self.shown()

    def shown(self, *shapes: Shape) -> list[Mark]:
        """The marks that the crop leaves. The others come back if it is widened."""
        crop = self.crop

        def is_inside(mark: Mark) -> bool:
            left, top, right, bottom = mark.span
            if mark.shape is Shape.COVER:
                return left < crop.x2 and right > crop.x1 and top < crop.y2 and bottom > crop.y1
            return left <= crop.x2 and right >= crop.x1 and top <= crop.y2 and bottom >= crop.y1

        return [m for m in self.marks if (not shapes or m.shape in shapes) and is_inside(m)]

    def with_mark(self, mark: Mark) -> "Sketch":
        """Adds it, or puts it in the place of its earlier self."""
        if mark.shape is Shape.CROP:
            return replace(self, crop=replace(mark, id=self.whole.id))
        marks = {each.id: each for each in (*self.marks, mark)}
        return replace(self, marks=tuple(marks.values()))

    def without(self, mark: Mark) -> "Sketch":
        if mark.shape is Shape.CROP:
            return replace(self, crop=self.whole)
        return replace(self, marks=tuple(each for each in self.marks if each.id != mark.id))

    def turned(self, quarters: int) -> "Sketch":
        """A text goes with its place, and stays upright."""

        def turn(mark: Mark) -> Mark:
            for quarter in range(quarters % 4):
                height = self.whole.width if quarter % 2 else self.whole.height
                mark = mark.at(height - mark.y1, mark.x1, height - mark.y2, mark.x2)
            return mark

        def upright(text: Mark) -> Mark:
            shift = int((text.width - text.height) / 2)
            left, top = text.x1 + shift, text.y1 - shift
            return text.at(left, top, left + text.height, top + text.width).fitted(turn(self.whole))

        marks = (
            upright(turn(mark)) if mark.shape is Shape.TEXT and quarters % 2 else turn(mark)
            for mark in self.marks
        )
        return Sketch(turn(self.whole), turn(self.crop), (self.turns + quarters) % 4, tuple(marks))

    def new_mark(self, shape: Shape, x: int, y: int) -> Mark:
        """Of a useful size, at this place: as large as the last of its kind, where there is one."""
        unit = max(1, self.crop.extent // 36)
        last = self.shown(shape)[-1:]
        if shape is Shape.MARKER:
            radius = last[0].extent if last else unit
            return Mark(shape, x, y, x + radius, y + radius)
        if shape is Shape.TEXT:
            height = round(last[0].line_height) if last else max(_LEAST_TEXT_HEIGHT, 3 * unit // 2)
            top = y - height // 2
            return Mark(shape, x, top, x + height, top + height).fitted(self.crop)
        if shape is Shape.LINE:
            line = Mark(shape, max(self.crop.x1, x - 3 * unit), y, x + 3 * unit, y)
            return line.pulled(("x2", "y2"), line.x2, y, self.crop)
        if shape is Shape.ARROW:
            # It points at the place, from the side where there is room.
            dx = 4 * unit if x - 4 * unit < self.crop.x1 else -4 * unit
            dy = 3 * unit if y - 3 * unit < self.crop.y1 else -3 * unit
            arrow = Mark(shape, x + dx, y + dy, x, y)
            return arrow.pulled(("x1", "y1"), arrow.x1, arrow.y1, self.crop)
        width, height = (last[0].width, last[0].height) if last else (6 * unit, 2 * unit)
        width, height = min(width, self.crop.width), min(height, self.crop.height)
        left = _within(x - width // 2, self.crop.x1, self.crop.x2 - width)
        top = _within(y - height // 2, self.crop.y1, self.crop.y2 - height)
        return Mark(shape, left, top, left + width, top + height)


class Look(NamedTuple):
    """Which of a sketch's pictures is meant."""

    is_answer: bool = False
    # The id of the one cover that is asked about. With None, an answer lifts them all.
    asked: int | None = None

    def hides(self, cover: Mark) -> bool:
        return not (self.is_answer and self.asked in (None, cover.id))
