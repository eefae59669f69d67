"""The drop zones of a "markers" question, which are given in a picture's pixels."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import pairwise

from quizeditor.media.pictures.decoding import identify, opened
from quizeditor.media.pictures.pixels import turn_of
from quizeditor.model.kinds.spots import Spot

Size = tuple[int, int]
Box = tuple[float, float, float, float]  # left, top, right, bottom
Point = tuple[float, float]

_MOST_CORNERS = 1000
_BANDS = 6
_MOST_BOXES = 24
_WELL_FILLED = 0.75  # A circle fills a little more of its square.
_TURNED_ON_ITS_SIDE = ("ROTATE_90", "ROTATE_270", "TRANSPOSE", "TRANSVERSE")


def shown_size(data: bytes, name: str) -> Size | None:
    """As a browser shows it. None for a drawing, which has no pixels. Raises QuizError."""
    if (format_ := identify(data, name)) == "SVG":
        return None
    with opened(data, format_, name) as image:
        turn = turn_of(image)
        is_turned = turn is not None and turn.name in _TURNED_ON_ITS_SIDE
        return (image.height, image.width) if is_turned else image.size


def coords_of(spot: Spot, size: Size) -> str:
    """As a "rectangle" of whole pixels inside the picture."""
    sides = ((spot.x, spot.width, size[0]), (spot.y, spot.height, size[1]))
    starts = [min(round(at * whole), whole - 1) for at, _length, whole in sides]
    ends = [min(round((at + length) * whole), whole) for at, length, whole in sides]
    width, height = (max(1, end - start) for start, end in zip(starts, ends, strict=True))
    return f"{starts[0]},{starts[1]};{width},{height}"


def spots_of(shape: str, coords: str, size: Size, name: str) -> list[Spot]:
    """Rectangles that cover it, cut to the picture. There are none if it cannot be read."""
    spots = []
    for box in _boxes(shape, [float(each) for each in re.findall(r"-?\d{1,9}\.?\d*", coords)]):
        left, top, right, bottom = (
            Decimal(f"{min(max(edge / whole, 0), 1):.4f}")
            for edge, whole in zip(box, size * 2, strict=True)
        )
        if left < right and top < bottom:
            sides = (left, top, right - left, bottom - top)
            x, y, width, height = (each.normalize() for each in sides)
            spots.append(Spot(x, y, width, height, name))
    return spots


def _boxes(shape: str, numbers: Sequence[float]) -> list[Box]:
    match shape, numbers:
        case "circle", [x, y, radius]:
            return [(x - radius, y - radius, x + radius, y + radius)]
        case "rectangle", [x, y, width, height]:
            return [(x, y, x + width, y + height)]
        case "polygon", _ if len(numbers) % 2 == 0 and 3 <= len(numbers) // 2 <= _MOST_CORNERS:
            return _covering(list(zip(numbers[::2], numbers[1::2], strict=True)))
    return []


def _covering(corners: Sequence[Point]) -> list[Box]:
    """The box around a polygon, or a stack of bands where much of that would lie outside it."""
    xs, ys = zip(*corners, strict=True)
    left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
    edges = [top + (bottom - top) * at / _BANDS for at in range(_BANDS + 1)]
    bands = [
        (start, upper, end, lower)
        for upper, lower in pairwise(edges)
        for start, end in _inside_at((upper + lower) / 2, corners)
    ]
    filled = sum(end - start for start, _upper, end, _lower in bands) / _BANDS
    is_boxy = filled >= _WELL_FILLED * (right - left) or len(bands) > _MOST_BOXES
    return [(left, top, right, bottom)] if is_boxy else bands


def _inside_at(y: float, corners: Sequence[Point]) -> Iterator[tuple[float, float]]:
    crossings = sorted(
        x1 + (y - y1) * (x2 - x1) / (y2 - y1)
        for (x1, y1), (x2, y2) in pairwise([*corners, corners[0]])
        if (y1 <= y) != (y2 <= y)
    )
    return zip(crossings[::2], crossings[1::2], strict=True)
