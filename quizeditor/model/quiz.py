"""A quiz: its details and its questions."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, field
from itertools import compress, count
from operator import attrgetter

from quizeditor.i18n import N_
from quizeditor.model.fields import Part, about, fields_of
from quizeditor.model.question import PICTURE_FIELDS, Picture, Question, pictures_of


@dataclass(frozen=True, slots=True)
class Quiz:
    title: str = field(default="", metadata=about(Part.TITLE, N_("The quiz's title")))
    questions: tuple[Question, ...] = ()
    _: KW_ONLY
    author: str = field(default="", metadata=about(Part.AUTHOR, N_("The quiz's author")))
    description: str = field(
        default="", metadata=about(Part.DESCRIPTION, N_("The quiz's description"))
    )
    lang: str = ""

    def __post_init__(self) -> None:
        if type(self.questions) is not tuple:
            object.__setattr__(self, "questions", tuple(self.questions))


DETAILS = fields_of(Quiz)


def picture_uses(quiz: Quiz) -> Iterator[tuple[int, Part, Picture]]:
    """Every picture of every question, with that question's row."""
    # This runs after each edit, so questions without a picture are skipped at C's speed.
    rows: set[int] = set()
    for each in PICTURE_FIELDS.values():
        rows.update(compress(count(), map(attrgetter(each.name), quiz.questions)))
    for row in sorted(rows):
        for part, picture in pictures_of(quiz.questions[row]):
            yield row, part, picture


def picture_names(quiz: Quiz) -> list[str]:
    """Each `src` once, in order of first use."""
    return list(dict.fromkeys(picture.src for _row, _part, picture in picture_uses(quiz)))
