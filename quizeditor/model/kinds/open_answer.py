"""A question that is answered in words. Any one of its answers is accepted."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from quizeditor.model.content import Content, is_blank
from quizeditor.model.grade import Grade
from quizeditor.model.kinds.body import Body, Problem
from quizeditor.model.media import Picture


@dataclass(frozen=True, slots=True)
class OpenAnswer(Body):
    """A response is the text that was typed."""

    name = "open"

    answers: tuple[Content, ...] = ()

    def texts(self) -> Sequence[Content]:
        return self.answers

    def map_contents(self, change: Callable[[Content], Content]) -> Self:
        return type(self)(tuple(map(change, self.answers)))

    @property
    def right_answers(self) -> tuple[Content, ...]:
        return tuple([text for text in self.answers if not is_blank(text)])

    def problems(self, text: Content, image: Picture | None) -> Iterator[Problem]:
        blank = [item for item, answer in enumerate(self.answers) if is_blank(answer)]
        if len(blank) == len(self.answers):
            yield Problem("answer-missing")
        elif blank:
            yield Problem("answer-missing", "blank-answer", blank[0])

    def flattened(self, text: Content, lang: str) -> tuple[Content, Self]:
        return text, self

    def right_response(self) -> str:
        return str(self.right_answers[0])

    def grade(self, response: object) -> Grade:
        from quizeditor.model.typed_answers import fit_of, typed_text

        typed = typed_text(response)
        return Grade((fit_of(typed, self.answers),), typed)
