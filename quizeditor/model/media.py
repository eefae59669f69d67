"""The files that a question shows or plays."""

from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True, slots=True)
class Picture:
    """A picture file beside the index, by name."""

    src: str
    alt: str = ""
    credit: str = ""


@dataclass(frozen=True, slots=True)
class Sound:
    """A sound file beside the index, by name. `alt` says what is heard."""

    src: str
    alt: str = ""
    credit: str = ""


Medium: TypeAlias = Picture | Sound
