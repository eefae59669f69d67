"""A question that is answered by picking a choice. Several may be right."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import TYPE_CHECKING, ClassVar, Self

from quizeditor.model.choice import Choice
from quizeditor.model.content import Content, is_blank
from quizeditor.model.grade import Fit, Grade
from quizeditor.model.item import Item
from quizeditor.model.kinds.body import Body, ChangePicture, Problem, Prompt, repeated
from quizeditor.model.kinds.open_answer import OpenAnswer
from quizeditor.model.media import Picture

if TYPE_CHECKING:
    from random import Random

USUAL_CHOICES = 4


@dataclass(frozen=True, slots=True)
class ChoiceBody(Body):
    """What choice and true/false questions share. A response is the position of a choice."""

    _unmarked_case: ClassVar[str]  # of "answer-missing", when no choice is right

    choices: tuple[Choice, ...] = ()

    def texts(self) -> Sequence[Content]:
        return [choice.text for choice in self.choices]

    def map_contents(self, change: Callable[[Content], Content]) -> Self:
        changed = (
            Choice(change(c.text), c.correct, image=c.image, _origin=c._origin)
            for c in self.choices
        )
        return type(self)(tuple(changed))

    def pictures(self) -> Sequence[tuple[int, Picture]]:
        return [(item, each.image) for item, each in enumerate(self.choices) if each.image]

    def with_picture(self, item: int, picture: Picture | None) -> Self:
        choices = list(self.choices)
        choices[item] = replace(choices[item], image=picture)
        return type(self)(tuple(choices))

    def map_pictures(self, change: ChangePicture) -> Self:
        changed = (replace(c, image=change(c.image)) if c.image else c for c in self.choices)
        return type(self)(tuple(changed))

    @property
    def right_answers(self) -> tuple[Content, ...]:
        return tuple([each.reading for each in self.choices if each.correct and not each.is_empty])

    def problems(self, text: Content, image: Picture | None) -> Iterator[Problem]:
        blank = [at for at, c in enumerate(self.choices) if not c.image and is_blank(c.text)]
        filled = len(self.choices) - len(blank)
        if filled < 2:
            yield Problem("choices-too-few", "", blank[0] if blank else filled)
        elif blank:
            yield Problem("answer-missing", "blank-choice", blank[0])
        if filled and not any(choice.correct for choice in self.choices):
            yield Problem("answer-missing", self._unmarked_case)
        yield from repeated(enumerate(self.choices))

    def prompt(self) -> Prompt:
        return Prompt(tuple([Item(choice.text, choice.image) for choice in self.choices]))

    def right_response(self) -> int:
        return [choice.correct for choice in self.choices].index(True)

    @property
    def is_gradable(self) -> bool:
        return bool(self.choices)

    def grade(self, response: object) -> Grade:
        if type(response) is not int or not 0 <= response < len(self.choices):
            raise ValueError("there is no such choice")
        choice = self.choices[response]
        return Grade((Fit.of(choice.correct),), str(choice.reading))


class Choices(ChoiceBody):
    __slots__ = ()
    name = "choice"
    _unmarked_case = "none-correct"

    def shuffled(self, random: "Random") -> Self:
        """No choice passes one such as "all of the above", so that keeps its meaning."""
        from quizeditor.model.kinds.choice_order import keeps_its_place, names_positions

        if names_positions(self.texts()):
            return self
        choices: list[Choice] = []
        for is_fixed, group in groupby(self.choices, lambda each: keeps_its_place(each.text)):
            stretch = list(group)
            choices += stretch if is_fixed else random.sample(stretch, len(stretch))
        return type(self)(tuple(choices))

    def flattened(self, text: Content, lang: str) -> tuple[Content, OpenAnswer]:
        return text, OpenAnswer(self.right_answers)
