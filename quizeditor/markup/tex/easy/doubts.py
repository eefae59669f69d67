"""What can be drawn, but may not be what its writer meant."""

from enum import Enum, auto


class Doubt(Enum):
    SLASH = auto()  # 1/2x
    POWER = auto()  # x^1/2
    BRACKET = auto()  # one that is not closed
    ZERO = auto()  # H20
