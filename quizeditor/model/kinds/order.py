"""A question whose items must be put in order."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Self

from quizeditor.model.content import Content, joined
from quizeditor.model.grade import Fit, Grade
from quizeditor.model.item import Item, as_item
from quizeditor.model.kinds.arranging import ARROW, keyed, letter, lettered, mixed, positions
from quizeditor.model.kinds.body import Body, ChangePicture, Problem, Prompt
from quizeditor.model.kinds.open_answer import OpenAnswer
from quizeditor.model.media import Picture


@dataclass(frozen=True, slots=True)
class Order(Body):
    """A response lists the positions of the prompt's options, in the pupil's order."""

    name = "order"

    items: tuple[Item, ...] = ()  # in the right order
    _seed: int | None = field(default=None, kw_only=True, compare=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "items", tuple(map(as_item, self.items)))

    def texts(self) -> Sequence[Content]:
        return [item.text for item in self.items]

    def map_contents(self, change: Callable[[Content], Content]) -> Self:
        return replace(self, items=tuple(Item(change(i.text), i.image) for i in self.items))

    def pictures(self) -> Sequence[tuple[int, Picture]]:
        return [(at, item.image) for at, item in enumerate(self.items) if item.image]

    def with_picture(self, item: int, picture: Picture | None) -> Self:
        items = list(self.items)
        items[item] = Item(items[item].text, picture)
        return replace(self, items=tuple(items))

    def map_pictures(self, change: ChangePicture) -> Self:
        items = (Item(each.text, each.image and change(each.image)) for each in self.items)
        return replace(self, items=tuple(items))

    @property
    def right_answers(self) -> tuple[Content, ...]:
        readings = [item.reading for item in self.items if not item.is_empty]
        return (joined(readings, ARROW),) if readings else ()

    def problems(self, text: Content, image: Picture | None) -> Iterator[Problem]:
        blank = [at for at, item in enumerate(self.items) if item.is_empty]
        filled = len(self.items) - len(blank)
        if filled < 2:
            yield Problem("items-too-few", "", blank[0] if blank else filled)
        elif blank:
            yield Problem("items-too-few", "blank-item", blank[0])

    def flattened(self, text: Content, lang: str) -> tuple[Content, OpenAnswer]:
        letters = ", ".join(map(letter, self.right_response()))
        answers = tuple(keyed(letters, each, self.items) for each in self.right_answers)
        return joined([text, *lettered(self.prompt().options)], "\n"), OpenAnswer(answers)

    def prompt(self) -> Prompt:
        return Prompt(mixed(self.items, self._seed))

    def shuffled(self, random: Random) -> Self:
        return replace(self, _seed=random.getrandbits(64))

    def right_response(self) -> list[int]:
        places = defaultdict(list)
        for at, item in reversed(list(enumerate(self.prompt().options))):
            places[item.likeness].append(at)
        return [places[item.likeness].pop() for item in self.items]

    def grade(self, response: object) -> Grade:
        shown = self.prompt().options
        order = {at: None for at in positions(response, len(shown), len(shown)) if at is not None}
        if not shown or len(order) < len(shown):
            raise ValueError("each item must have one place")
        given = [shown[at] for at in order]
        # Two items that look the same may take each other's place.
        parts = (Fit.of(a.likeness == b.likeness) for a, b in zip(given, self.items, strict=True))
        return Grade(tuple(parts), ARROW.join(item.reading for item in given))
