"""A question that is answered by picking a choice. Several may be right."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from quizeditor.i18n import N_
from quizeditor.model.choice import Choice
from quizeditor.model.content import Content, is_blank
from quizeditor.model.kinds.body import Body, Grade, Problem
from quizeditor.model.kinds.open_answer import OpenAnswer
from quizeditor.text.cleaning import comparable


@dataclass(frozen=True, slots=True)
class ChoiceBody(Body):
    """What choice and true/false questions share. A response is the position of a choice."""

    _unmarked_case: ClassVar[str]  # of "answer-missing", when no choice is right

    choices: tuple[Choice, ...] = ()

    def texts(self) -> Sequence[Content]:
        return [choice.text for choice in self.choices]

    def map_contents(self, change: Callable[[Content], Content]) -> Self:
        changed = (Choice(change(c.text), c.correct, _origin=c._origin) for c in self.choices)
        return type(self)(tuple(changed))

    @property
    def right_answers(self) -> tuple[str, ...]:
        return tuple([c.text for c in self.choices if c.correct and not is_blank(c.text)])

    def problems(self) -> Iterator[Problem]:
        blank = [item for item, choice in enumerate(self.choices) if is_blank(choice.text)]
        filled = len(self.choices) - len(blank)
        if filled < 2:
            yield Problem("choices-too-few", "", blank[0] if blank else filled)
        elif blank:
            yield Problem("answer-missing", "blank-choice", blank[0])
        if filled and not any(choice.correct for choice in self.choices):
            yield Problem("answer-missing", self._unmarked_case)
        # Capitals count: "Which is spelt right: ljubljana or Ljubljana?" is a fair question.
        seen = set()
        for item, choice in enumerate(self.choices):
            text = comparable(choice.text)
            if text in seen and not is_blank(text):
                yield Problem("choice-duplicate", "", item, {"text": text})
                return
            seen.add(text)

    def prompt(self) -> dict[str, Any]:
        return {"choices": self.texts()}

    @property
    def is_gradable(self) -> bool:
        return bool(self.choices)

    def grade(self, response: object) -> Grade:
        if type(response) is not int or not 0 <= response < len(self.choices):
            raise ValueError("there is no such choice")
        return Grade(self.choices[response].correct, self.choices[response].text)


class Choices(ChoiceBody):
    __slots__ = ()
    name = "choice"
    title = N_("Choices")
    _unmarked_case = "none-correct"

    def flattened(self, text: Content) -> tuple[Content, OpenAnswer]:
        return text, OpenAnswer(self.right_answers)
