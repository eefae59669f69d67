"""What every kind of question must be able to do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Self

from quizeditor.model.choice import Choice
from quizeditor.model.content import Content


class Problem(NamedTuple):
    """A fault in a body, by its code and case in the catalogue of findings."""

    code: str
    case: str = ""
    item: int = 0  # which of the body's texts
    details: Mapping[str, object] = {}


class Grade(NamedTuple):
    is_right: bool
    given: str  # the response, in words


class Body(ABC):
    """The part of a question that differs by kind: how it is answered, and what is right.

    A kind is a frozen dataclass. Without arguments it makes an empty draft.
    """

    __slots__ = ()

    name: ClassVar[str]  # its value of `Kind`
    title: ClassVar[str]  # in menus, to be translated
    # What the public fields of the same names show.
    answers: tuple[Content, ...] = ()
    choices: tuple[Choice, ...] = ()

    @classmethod
    def carried_over(cls, right_answers: Sequence[str], lang: str) -> Self:
        """What a question that had these answers starts with, when it is changed to this kind."""
        return cls()

    @abstractmethod
    def texts(self) -> Sequence[Content]:
        """All of them, blank ones too."""

    @abstractmethod
    def map_contents(self, change: Callable[[Content], Content]) -> Self:
        """With `change` applied to each of `texts`."""

    @property
    @abstractmethod
    def right_answers(self) -> tuple[str, ...]:
        """The plain readings that a leader accepts. None is blank."""

    def right_texts(self) -> tuple[Content, ...]:
        """As `right_answers`, with the blank ones: each is a row that the teacher has made."""
        marked = tuple([choice.text for choice in self.choices if choice.correct])
        return self.answers or marked or self.right_answers

    @abstractmethod
    def problems(self) -> Iterator[Problem]: ...

    @abstractmethod
    def flattened(self, text: Content) -> tuple[Content, "Body"]:
        """The question's text and body in the next simpler kind. The simplest is the open one."""

    @abstractmethod
    def prompt(self) -> dict[str, Any]:
        """What a pupil's page is told before the answer. It gives nothing away."""

    def solution(self) -> dict[str, Any]:
        """What a page is told once the answer is revealed."""
        right = [at for at, choice in enumerate(self.choices) if choice.correct]
        return {"texts": self.right_answers, "choices": right}

    @property
    def is_gradable(self) -> bool:
        """Whether `grade` can judge a response. Otherwise only the leader can."""
        return False

    def grade(self, response: object) -> Grade:
        """Judges what a page sent. Raises ValueError if that is no response to `prompt`."""
        raise ValueError("only the leader can judge this question")
