"""What can be wrong with a formula."""

from enum import StrEnum
from typing import NamedTuple

LONGEST = 4000  # characters
DEEPEST = 30


class Cause(StrEnum):
    """Each is a case of the finding `formula-invalid`."""

    UNKNOWN = ""
    MISSPELT = "misspelt"
    UNCLOSED = "unclosed"
    UNOPENED = "unopened"
    ARGUMENT = "argument"
    DELIMITED = "delimited"
    DOUBLE_SCRIPT = "double-script"
    AMPERSAND = "ampersand"
    LETTER = "letter"
    EMPTY = "empty"
    TOO_LONG = "too-long"
    TOO_DEEP = "too-deep"
    TOO_LARGE = "too-large"


class Fault(NamedTuple):
    cause: Cause
    at: int = 0  # the index of a character in the TeX
    text: str = ""  # what stands there
    mend: str = ""  # TeX to write instead, to add, or to imitate


class TexError(Exception):
    def __init__(self, cause: Cause, at: int = 0, text: str = "", mend: str = "") -> None:
        super().__init__(cause, at, text, mend)
        self.fault = Fault(cause, at, text, mend)
