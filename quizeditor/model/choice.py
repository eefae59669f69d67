"""One of the choices that a question offers."""

from dataclasses import KW_ONLY, InitVar, dataclass
from typing import TYPE_CHECKING

from quizeditor.model.content import Content

ChoiceOrigin = tuple[int, str]


@dataclass(frozen=True)
class Choice:
    text: Content
    correct: bool = False
    _: KW_ONLY

    # Internal. In a dialect, the position and the text that it was read with: by them it keeps the
    # parts of its element that we do not read. `replace` carries an InitVar along, and yet
    # `astuple` and `asdict` give the two public fields alone.
    if TYPE_CHECKING:
        _origin: ChoiceOrigin | None = None
    else:
        _origin: InitVar[ChoiceOrigin | None] = None

        def __post_init__(self, _origin: ChoiceOrigin | None) -> None:
            if _origin:
                object.__setattr__(self, "_origin", _origin)


# A choice made from this one is an added choice, and is never taken for an edit of an old one.
NEW_CHOICE = Choice("", _origin=(-1, ""))
