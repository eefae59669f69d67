"""A place in a formula's TeX, and the ways to read on from it that all commands share."""

import re
from abc import ABC, abstractmethod

from quizeditor.markup.tex.faults import DEEPEST, Cause, TexError
from quizeditor.markup.tex.nodes import EM, Face, Node, Row

_TOKEN = re.compile(r"\\[a-zA-Z]+|\\.|\s+|.|", re.S)
_SPACES = re.compile(r"\s*")
_NAME = re.compile(r"\s*\{([^{}]*)\}")
_LENGTH = re.compile(r"\s*([-+]?)\s*([0-9]+[.,]?[0-9]*|[.,][0-9]+)\s*([a-z]{2})\s*")
# As in a document of ten points.
_EMS = {
    "em": 1,
    "ex": 0.43,
    "mu": 1 / 18,
    "pt": 0.1,
    "px": 0.075,
    "mm": 0.285,
    "cm": 2.85,
    "in": 7.2,
}
ROW_ENDS = frozenset(("", "}", "&", "\\\\", "\\cr", "\\newline", "\\right", "\\end"))
_EXAMPLES = {
    **dict.fromkeys(("\\frac", "\\dfrac", "\\tfrac", "\\cfrac"), "{1}{2}"),
    **dict.fromkeys(("\\binom", "\\dbinom", "\\tbinom"), "{5}{2}"),
    **dict.fromkeys(("\\overset", "\\underset", "\\stackrel"), "{?}{=}"),
    **dict.fromkeys(("\\hspace", "\\vspace", "\\mspace"), "{1cm}"),
    **dict.fromkeys(("\\kern", "\\mkern", "\\hskip", "\\mskip"), " 2pt"),
    **dict.fromkeys(("\\color", "\\textcolor", "\\colorbox"), "{red}{x}"),
    "\\rule": "{1cm}{1pt}",
    "\\cancelto": "{0}{x}",
    "\\begin": "{array}{cc}",
    "\\end": "{array}",
    "\\ce": "{H2O}",
}


class Cursor(ABC):
    def __init__(self, tex: str) -> None:
        self.tex = tex
        self.at = 0
        self.command = ("", 0)  # the one whose arguments are being read, and where it starts
        self._depth = 0

    @abstractmethod
    def row(self, face: Face, until: str = "") -> Row:
        """Reads up to `until`, or a token that ends any row, and leaves that token unread."""

    @abstractmethod
    def item(self, face: Face) -> Node:
        """Reads one character, one group, or one command with its arguments."""

    def peek(self) -> str:
        """The next token: a command's name, a run of spaces, a character, or "" at the end."""
        found = _TOKEN.match(self.tex, self.at)
        return found[0] if found else ""

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Passes over what matches here."""
        if found := pattern.match(self.tex, self.at):
            self.at = found.end()
        return found

    def skip_spaces(self) -> None:
        if self.tex[self.at : self.at + 1].isspace():
            self.match(_SPACES)

    def accept(self, *tokens: str) -> bool:
        """Passes over one of them, and any spaces before it, if it comes next."""
        start = self.at
        self.skip_spaces()
        token = self.peek()
        self.at = self.at + len(token) if token in tokens else start
        return token in tokens

    def descend(self) -> None:
        self._depth += 1
        if self._depth > DEEPEST:
            raise TexError(Cause.TOO_DEEP, self.at - 1)

    def ascend(self) -> None:
        self._depth -= 1

    def close(self, closing: str, opening: str, start: int) -> None:
        """Passes over `closing`, which must come next, since `opening` stood at `start`."""
        if self.accept(closing):
            return
        if self.peek() == "&":
            raise TexError(Cause.AMPERSAND, self.at, "&", "\\&")
        raise TexError(Cause.UNCLOSED, start, opening, closing)

    def incomplete(self) -> TexError:
        name, start = self.command
        example = name + _EXAMPLES.get(name, "{x}") if name[:1] == "\\" else f"x{name}{{2}}"
        return TexError(Cause.ARGUMENT, start, name, example)

    def argument(self, face: Face) -> Node:
        self.skip_spaces()
        if (token := self.peek()) in ROW_ENDS or token in ("^", "_"):
            raise self.incomplete()
        return self.item(face)

    def option(self, face: Face) -> Node | None:
        """An argument in square brackets, if there is one."""
        if not self.accept("["):
            return None
        start = self.at - 1
        row = self.row(face, until="]")
        self.close("]", "[", start)
        return row if row.items else None

    def name(self) -> str:
        """An argument in braces that is not TeX, such as a colour."""
        if found := self.match(_NAME):
            return found[1].strip()
        raise self.incomplete()

    def length(self) -> float:
        self.accept("*")
        is_braced = self.accept("{")
        found = self.match(_LENGTH)
        if not found or found[3] not in _EMS or (is_braced and not self.accept("}")):
            raise self.incomplete()
        return float(found[1] + found[2].replace(",", ".")) * _EMS[found[3]] * EM
