"""A question that is answered in words. Any one of its answers is accepted."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Self

from quizeditor.i18n import N_
from quizeditor.model.content import Content, is_blank
from quizeditor.model.kinds.body import Body, Problem


@dataclass(frozen=True, slots=True)
class OpenAnswer(Body):
    name = "open"
    title = N_("Open answer")

    answers: tuple[Content, ...] = ()

    def texts(self) -> Sequence[Content]:
        return self.answers

    def map_contents(self, change: Callable[[Content], Content]) -> Self:
        return type(self)(tuple(map(change, self.answers)))

    @property
    def right_answers(self) -> tuple[str, ...]:
        return tuple([text for text in self.answers if not is_blank(text)])

    def problems(self) -> Iterator[Problem]:
        blank = [item for item, text in enumerate(self.answers) if is_blank(text)]
        if len(blank) == len(self.answers):
            yield Problem("answer-missing")
        elif blank:
            yield Problem("answer-missing", "blank-answer", blank[0])

    def flattened(self, text: Content) -> tuple[Content, Self]:
        return text, self

    def prompt(self) -> dict[str, Any]:
        return {"choices": []}
