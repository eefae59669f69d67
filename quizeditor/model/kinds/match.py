"""A question whose left sides must each be given their right side."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Self

from quizeditor.model.content import Content, is_blank, joined
from quizeditor.model.grade import Fit, Grade
from quizeditor.model.item import Item, as_item
from quizeditor.model.kinds.arranging import (
    ARROW,
    distinct,
    keyed,
    letter,
    lettered,
    mixed,
    positions,
)
from quizeditor.model.kinds.body import Body, ChangePicture, Problem, Prompt, repeated
from quizeditor.model.kinds.open_answer import OpenAnswer
from quizeditor.model.media import Picture


@dataclass(frozen=True, slots=True)
class Pair:
    left: Item
    right: Item

    def __post_init__(self) -> None:
        object.__setattr__(self, "left", as_item(self.left))
        object.__setattr__(self, "right", as_item(self.right))


@dataclass(frozen=True, slots=True)
class Match(Body):
    """Equal right sides make groups to sort into.

    A response gives each of the prompt's targets the position of an option, or None.
    """

    name = "match"

    pairs: tuple[Pair, ...] = ()
    extras: tuple[Content, ...] = ()  # right sides that belong to nothing
    _seed: int | None = field(default=None, kw_only=True, compare=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "pairs", tuple(self.pairs))
        object.__setattr__(self, "extras", tuple(self.extras))

    def _sides(self) -> list[Item]:
        return [side for pair in self.pairs for side in (pair.left, pair.right)]

    def _map_sides(self, change: Callable[[Item], Item]) -> Self:
        return replace(self, pairs=tuple(Pair(change(p.left), change(p.right)) for p in self.pairs))

    def texts(self) -> Sequence[Content]:
        return [*(side.text for side in self._sides()), *self.extras]

    def map_contents(self, change: Callable[[Content], Content]) -> Self:
        changed = self._map_sides(lambda side: Item(change(side.text), side.image))
        return replace(changed, extras=tuple(map(change, self.extras)))

    def pictures(self) -> Sequence[tuple[int, Picture]]:
        return [(at, side.image) for at, side in enumerate(self._sides()) if side.image]

    def with_picture(self, item: int, picture: Picture | None) -> Self:
        sides = self._sides()
        sides[item] = Item(sides[item].text, picture)
        return replace(self, pairs=tuple(map(Pair, sides[::2], sides[1::2])))

    def map_pictures(self, change: ChangePicture) -> Self:
        return self._map_sides(lambda side: Item(side.text, side.image and change(side.image)))

    @property
    def right_answers(self) -> tuple[Content, ...]:
        pairs = [p for p in self.pairs if not (p.left.is_empty or p.right.is_empty)]
        return (_read_out([(p.left, p.right) for p in pairs]),) if pairs else ()

    def problems(self, text: Content, image: Picture | None) -> Iterator[Problem]:
        sides = self._sides()
        blank = [at for at, side in enumerate(sides) if side.is_empty]
        if len(self.pairs) - len({at // 2 for at in blank}) < 2:
            yield Problem("items-too-few", "pairs", blank[0] if blank else 0)
        elif blank:
            yield Problem("items-too-few", "blank-side", blank[0], {"pair": blank[0] // 2 + 1})
        elif extras := [at for at, each in enumerate(self.extras) if is_blank(each)]:
            yield Problem("items-too-few", "blank-extra", len(sides) + extras[0])
        yield from repeated((2 * at, pair.left) for at, pair in enumerate(self.pairs))

    def flattened(self, text: Content, lang: str) -> tuple[Content, OpenAnswer]:
        options, targets, _unit = self.prompt()
        numbered = [joined([f"{at}) ", each.reading]) for at, each in enumerate(targets, 1)]
        right = [(at, to) for at, to in enumerate(self.right_response()) if to is not None]
        key = ", ".join(f"{at + 1}{letter(to)}" for at, to in right)
        # A left side that is only a picture goes by its number.
        lefts = [Item(str(n)) if is_blank(t.text) else t for n, t in enumerate(targets, 1)]
        words = _read_out([(lefts[at], options[to]) for at, to in right])
        answers = (keyed(key, words, options),) if right else ()
        return joined([text, *numbered, *lettered(options)], "\n"), OpenAnswer(answers)

    def prompt(self) -> Prompt:
        rights = distinct(pair.right for pair in self.pairs)
        options = distinct([*rights, *map(Item, self.extras)])
        targets = tuple(pair.left for pair in self.pairs)
        # Teachers write one group after the other, and that order would tell.
        if len(rights) < len(targets):
            targets = mixed(targets, None if self._seed is None else self._seed + 1)
        return Prompt(mixed(options, self._seed), targets)

    def shuffled(self, random: Random) -> Self:
        return replace(self, _seed=random.getrandbits(64))

    def right_response(self) -> list[int | None]:
        options, targets, _unit = self.prompt()
        position = {option.likeness: at for at, option in enumerate(options)}
        rights: dict[object, list[object]] = {}
        for pair in reversed(self.pairs):
            rights.setdefault(pair.left.likeness, []).append(pair.right.likeness)
        return [position.get(rights[target.likeness].pop()) for target in targets]

    def grade(self, response: object) -> Grade:
        options, targets, _unit = self.prompt()
        picks = positions(response, len(targets), len(options))
        # Two left sides that look the same may take each other's right side.
        wanted = Counter((pair.left.likeness, pair.right.likeness) for pair in self.pairs)
        parts, given = [], []
        for target, at in zip(targets, picks, strict=True):
            pair = (target.likeness, None if at is None else options[at].likeness)
            parts.append(Fit.of(wanted[pair] > 0))
            wanted[pair] -= 1
            given += [] if at is None else [(target, options[at])]
        return Grade(tuple(parts), str(_read_out(given)))


def _read_out(pairs: Sequence[tuple[Item, Item]]) -> Content:
    return joined((joined([left.reading, right.reading], ARROW) for left, right in pairs), "; ")
