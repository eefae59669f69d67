"""A question that is answered by pointing at a place in its picture."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import ClassVar, Self

from quizeditor.i18n import language, primary_language
from quizeditor.model.content import Content, is_blank
from quizeditor.model.decimals import as_decimal
from quizeditor.model.grade import Fit, Grade
from quizeditor.model.kinds.body import Body, Problem
from quizeditor.model.kinds.open_answer import OpenAnswer
from quizeditor.model.media import Picture

# Rounded to two places, 0.67 and 0.34 still end at the edge.
_FARTHEST = Decimal("1.01")
# This becomes the quiz's own text, so it follows its language and not the window's.
_MARKED_PLACE = {
    "de": "Die im Bild markierte Stelle",
    "en": "The place that is marked in the picture",
    "es": "El lugar marcado en la imagen",
    "fr": "L'endroit marqué sur l'image",
    "hr": "Mjesto označeno na slici",
    "hu": "A képen megjelölt hely",
    "it": "Il punto segnato nell'immagine",
    "sl": "Mesto, označeno na sliki",
}


@dataclass(frozen=True, slots=True)
class Spot:
    """A rectangle, in fractions of the picture from its top left."""

    SIDES: ClassVar = ("x", "y", "width", "height")

    x: Decimal
    y: Decimal
    width: Decimal
    height: Decimal
    name: Content = ""

    def __post_init__(self) -> None:
        for side in self.SIDES:
            object.__setattr__(self, side, as_decimal(getattr(self, side)))

    def holds(self, x: Decimal, y: Decimal) -> bool:
        return self.x <= x <= self.x + self.width and self.y <= y <= self.y + self.height

    @property
    def is_inside(self) -> bool:
        sides = ((self.x, self.width), (self.y, self.height))
        return all(0 <= at < 1 and size <= 1 and at + size <= _FARTHEST for at, size in sides)


@dataclass(frozen=True, slots=True)
class Spots(Body):
    """Any one of them is right. A response is [x, y], in fractions of the picture."""

    name = "spot"

    spots: tuple[Spot, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "spots", tuple(self.spots))

    def texts(self) -> Sequence[Content]:
        return [spot.name for spot in self.spots]

    def map_contents(self, change: Callable[[Content], Content]) -> Self:
        return type(self)(tuple(replace(spot, name=change(spot.name)) for spot in self.spots))

    @property
    def right_answers(self) -> tuple[Content, ...]:
        return tuple(dict.fromkeys(name for name in self.texts() if not is_blank(name)))

    def problems(self, text: Content, image: Picture | None) -> Iterator[Problem]:
        if image is None:
            yield Problem("items-too-few", "picture")
        elif not self.spots:
            yield Problem("items-too-few", "spots")
        for item, spot in enumerate(self.spots):
            if spot.width <= 0 or spot.height <= 0:
                yield Problem("spot-invalid", "empty", item)
            elif not spot.is_inside:
                yield Problem("spot-invalid", "", item)

    def flattened(self, text: Content, lang: str) -> tuple[Content, OpenAnswer]:
        """Whoever flattens a place that has no name must also mark it in the answer picture."""
        marked = _MARKED_PLACE.get(primary_language(lang)) or _MARKED_PLACE[language()]
        unnamed = (marked,) if any(map(is_blank, self.texts())) else ()
        return text, OpenAnswer((*self.right_answers, *unnamed))

    def turned(self) -> Self:
        """With the picture, by a quarter clockwise."""
        return type(self)(
            tuple(
                Spot(max(1 - s.y - s.height, Decimal(0)), s.x, s.height, s.width, s.name)
                for s in self.spots
            )
        )

    def cropped(self, left: float, top: float, width: float, height: float) -> Self:
        """With the picture. A spot that is cut off stays, empty, so that the teacher is told."""

        def moved(spot: Spot) -> Spot:
            x, right = (_within(at, left, width) for at in (spot.x, spot.x + spot.width))
            y, bottom = (_within(at, top, height) for at in (spot.y, spot.y + spot.height))
            return Spot(x, y, right - x, bottom - y, spot.name)

        return type(self)(tuple(map(moved, self.spots)))

    def right_response(self) -> list[float]:
        spot = self.spots[0]
        sides = ((spot.x, spot.width), (spot.y, spot.height))
        return [float(at + min(size, 1 - at) / 2) for at, size in sides]

    @property
    def is_gradable(self) -> bool:
        return bool(self.spots)

    def grade(self, response: object) -> Grade:
        if not isinstance(response, list) or list(map(_is_fraction, response)) != [True, True]:
            raise ValueError("a response must be a point in the picture")
        x, y = (Decimal(str(each)) for each in response)
        hit = next((spot for spot in self.spots if spot.holds(x, y)), None)
        given = str(hit.name) if hit and not is_blank(hit.name) else f"{x:.0%}, {y:.0%}"
        return Grade((Fit.of(hit is not None),), given)


def _within(at: Decimal, start: float, size: float) -> Decimal:
    return as_decimal(round(min(max((float(at) - start) / size, 0), 1), 4))


def _is_fraction(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value <= 1
