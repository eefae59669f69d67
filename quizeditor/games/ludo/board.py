"""The board of Flying Chess. Each colour counts its own steps."""

from typing import NamedTuple

COLOURS = PLANES = 4
HANGAR, RUNWAY, LAST_OF_TRACK, FINAL = -1, 0, 50, 56
LAUNCH_PAD, LANDING = 18, 30
_SQUARES, _JUMP = 52, 4


class Place(NamedTuple):
    step: int
    by: str  # "launch", "step", "jump" or "flight"


def square(colour: int, step: int) -> int | None:
    """The square of the shared track; None for a place of the colour's own."""
    is_shared = RUNWAY < step <= LAST_OF_TRACK
    return (_SQUARES // COLOURS * colour + step - 1) % _SQUARES if is_shared else None


def can_move(step: int, throw: int) -> bool:
    return throw == 6 if step == HANGAR else step != FINAL


def path(step: int, throw: int) -> list[Place]:
    """Every place that a plane passes. It ends on the last."""
    if step == HANGAR:
        return [Place(RUNWAY, "launch")]
    places = [Place(FINAL - abs(FINAL - step - count), "step") for count in range(1, throw + 1)]
    end = places[-1].step
    if end % _JUMP == 2 and end < LAST_OF_TRACK and end != LAUNCH_PAD:
        places.append(Place(end + _JUMP, "jump"))
    if places[-1].step == LAUNCH_PAD:
        places.append(Place(LANDING, "flight"))
    return places


def touchdowns(places: list[Place]) -> list[int]:
    """Where the throw ends, and where each jump or flight does."""
    leaps = sum(place.by in ("jump", "flight") for place in places)
    return [place.step for place in places[-1 - leaps :]]
