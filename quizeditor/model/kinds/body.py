"""What every kind of question must be able to do."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Self

from quizeditor.i18n import N_
from quizeditor.model.choice import Choice
from quizeditor.model.content import Content
from quizeditor.model.grade import Grade
from quizeditor.model.item import Item, Option
from quizeditor.model.media import Picture
from quizeditor.text.cleaning import comparable

if TYPE_CHECKING:
    from random import Random

ChangePicture = Callable[[Picture], Picture | None]

# To be translated. They stand here, so that a menu can list the kinds without loading them.
TITLES = {
    "open": N_("Open answer"),
    "choice": N_("Choices"),
    "true-false": N_("True or false"),
    "number": N_("A number"),
    "order": N_("Put in order"),
    "match": N_("Match pairs"),
    "gaps": N_("Fill the gaps"),
    "spot": N_("Find in the picture"),
}


class Problem(NamedTuple):
    """A fault in a body, by its code and case in the catalogue of findings."""

    code: str
    case: str = ""
    item: int = 0  # which of the body's texts
    details: Mapping[str, object] = {}


class Prompt(NamedTuple):
    """What a pupil sees beside the question's text. Not even its order gives anything away."""

    options: tuple[Item, ...] = ()  # choices, items to order, right sides, or a word bank
    targets: tuple[Item, ...] = ()  # the left sides of a match
    unit: str = ""


class Body(ABC):
    """The part of a question that differs by kind: how it is answered, and what is right.

    A kind is a frozen dataclass. Without arguments it makes an empty draft.
    """

    __slots__ = ()

    name: ClassVar[str]  # its value of `Kind`
    # What the public fields of the same names show.
    answers: tuple[Content, ...] = ()
    choices: tuple[Choice, ...] = ()
    # For each gap in the question's text, the answers that are accepted.
    gaps: tuple[tuple[Content, ...], ...] = ()
    extras: tuple[Content, ...] = ()  # options that belong nowhere

    @property
    def title(self) -> str:
        return TITLES[self.name]

    @abstractmethod
    def texts(self) -> Sequence[Content]:
        """All of them, blank ones too."""

    @abstractmethod
    def map_contents(self, change: Callable[[Content], Content]) -> Self:
        """With `change` applied to each of `texts`."""

    def pictures(self) -> Sequence[tuple[int, Picture]]:
        """Those of its options, each with the position of the text beside it."""
        return ()

    def with_picture(self, item: int, picture: Picture | None) -> Self:
        """Beside the text at that position. Raises IndexError if no picture can be there."""
        raise IndexError("this kind has no options with pictures")

    def map_pictures(self, change: ChangePicture) -> Self:
        return self

    @property
    @abstractmethod
    def right_answers(self) -> tuple[Content, ...]:
        """What a leader accepts, as she would read it out. None is blank."""

    def right_answers_in(self, lang: str) -> tuple[Content, ...]:
        """As a class that speaks `lang` would write them."""
        return self.right_answers

    def right_texts(self) -> tuple[Content, ...]:
        """As `right_answers`, with the blank ones: each is a row that the teacher has made."""
        marked = tuple([choice.text for choice in self.choices if choice.correct])
        return self.answers or marked or self.right_answers

    @abstractmethod
    def problems(self, text: Content, image: Picture | None) -> Iterator[Problem]:
        """`text` and `image` are the question's own."""

    def is_finished(self, text: Content, image: Picture | None) -> bool:
        """Whether it lacks nothing. An option that is offered twice is only worth a warning."""
        return all(each.code == "choice-duplicate" for each in self.problems(text, image))

    @abstractmethod
    def flattened(self, text: Content, lang: str) -> tuple[Content, "Body"]:
        """The question's text and body in the next simpler kind. The simplest is the open one."""

    def prompt(self) -> Prompt:
        return Prompt()

    def shuffled(self, random: "Random") -> Self:
        """With its `prompt` in a new order. Positions in a response refer to that order."""
        return self

    @abstractmethod
    def right_response(self) -> object:
        """One response that `grade` calls right, as JSON. Only for a body that has no problems."""

    @property
    def is_gradable(self) -> bool:
        """Whether `grade` can judge a response. Otherwise only the leader can."""
        return bool(self.right_answers)

    @abstractmethod
    def grade(self, response: object) -> Grade:
        """Judges what a page sent. Raises ValueError if that is no response to `prompt`."""


def repeated(options: Iterable[tuple[int, Option]]) -> Iterator[Problem]:
    """The first that looks like an earlier one. Each comes with the position of its text."""
    # Capitals count: "Which is spelt right: ljubljana or Ljubljana?" is a fair question.
    seen = set()
    for item, option in options:
        if (likeness := option.likeness) in seen and not option.is_empty:
            yield Problem("choice-duplicate", "", item, {"text": comparable(option.reading)})
            return
        seen.add(likeness)
