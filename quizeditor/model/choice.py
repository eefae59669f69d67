"""One of the choices that a question offers."""

from dataclasses import KW_ONLY, InitVar, dataclass
from typing import TYPE_CHECKING

from quizeditor.model.content import Content
from quizeditor.model.item import Option
from quizeditor.model.media import Picture

ChoiceOrigin = tuple[int, str]


@dataclass(frozen=True)
class Choice(Option):
    text: Content
    correct: bool = False
    _: KW_ONLY

    # `replace` carries an InitVar along, and yet `astuple` and `asdict` give the first two fields
    # alone, as programs may rely on.
    # `_origin` is internal. In a dialect, it is the position and the text that the choice was read
    # with: by them it keeps the parts of its element that we do not read.
    if TYPE_CHECKING:
        image: Picture | None = None
        _origin: ChoiceOrigin | None = None
    else:
        image: InitVar[Picture | None] = None
        _origin: InitVar[ChoiceOrigin | None] = None

        def __post_init__(self, image: Picture | None, _origin: ChoiceOrigin | None) -> None:
            if image:
                object.__setattr__(self, "image", image)
            if _origin:
                object.__setattr__(self, "_origin", _origin)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Choice):
            return NotImplemented
        return (self.text, self.correct, self.image) == (other.text, other.correct, other.image)

    def __repr__(self) -> str:
        image = f", image={self.image!r}" if self.image else ""
        return f"Choice(text={self.text!r}, correct={self.correct!r}{image})"


# A choice made from this one is an added choice, and is never taken for an edit of an old one.
NEW_CHOICE = Choice("", _origin=(-1, ""))
