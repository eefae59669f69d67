"""Pairs the tags of broken XML, and notes each fault with its line and column."""

from collections import Counter
from enum import Enum, auto
from typing import Any, NamedTuple

from quizeditor import limits
from quizeditor.errors import QuizError
from quizeditor.findings import Finding, found

_MOST_FAULTS = 100
# In HTML these have no end tag, and people write them so in XML too.
_VOID = {"br", "hr", "img"}
# In format 2 these stand among the words of a text, so they do not show that it has ended.
_IN_A_TEXT = ("b", "i", "u", "sub", "sup", "code", "math", "gap")
_OPTIONS = ("choice", "item", "left", "right")


class TokenKind(Enum):
    START = auto()
    END = auto()
    EMPTY = auto()
    TEXT = auto()
    OTHER = auto()


class Token(NamedTuple):
    kind: TokenKind
    text: str
    position: int
    name: str = ""


class Faults:
    def __init__(self, text: str, file: str) -> None:
        self.text, self.file = text, file
        self.has_guesses = False
        # Where a "<!--" or "<![CDATA[" stands that nothing closes.
        self.first_unended: int | None = None
        self._noted: list[tuple[int, str, bool, dict[str, Any]]] = []
        self._first_unlisted: int | None = None

    def certain(self, case: str, position: int, **details: str) -> None:
        """A fault that can be mended in one way only."""
        # What follows may belong inside the comment or CDATA section, where it is no fault.
        if self.first_unended is None or position < self.first_unended or case == "cut":
            self._note(case, position, True, details)

    def unended(self, position: int, opening: str, closing: str) -> None:
        if self.first_unended is None:
            self.first_unended = position
        self.guessed("unended", position, text=opening, closing=closing)

    def guessed(self, case: str, position: int, **details: str) -> None:
        self.has_guesses = True
        self._note(case, position, False, details)

    def _note(self, case: str, position: int, fixable: bool, details: dict[str, Any]) -> None:
        if len(self._noted) < _MOST_FAULTS or case == "cut":
            self._noted.append((position, case, fixable, details))
        elif self._first_unlisted is None or position < self._first_unlisted:
            self._first_unlisted = position

    def findings(self) -> tuple[Finding, ...]:
        noted = sorted(self._noted, key=lambda fault: fault[0])
        if self._first_unlisted is not None:
            noted.append((self._first_unlisted, "more", not self.has_guesses, {}))
        return tuple(
            found(
                "xml-malformed",
                case,
                file=self.file,
                line=self.text.count("\n", 0, position) + 1,
                column=position - self.text.rfind("\n", 0, position),
                # What is left of a cut file is certain only if the tags before the cut are.
                fixable=fixable and not (case in ("cut", "misclosed") and self.has_guesses),
                **details,
            )
            for position, case, fixable, details in noted
        )


def balance(tokens: list[Token], faults: Faults) -> tuple[str, int]:
    """Well-nested XML, and how many elements were open at the end."""
    balancer = _Balancer(tokens, faults)
    for number, token in enumerate(tokens):
        if not balancer.take_as_end(token, tokens[number + 1 : number + 3]):
            balancer.take(token)
    return balancer.finish()


class _Balancer:
    def __init__(self, tokens: list[Token], faults: Faults) -> None:
        self._faults = faults
        self._out: list[str] = []
        self._open: list[Token] = []
        self._top_has_text = False
        self._root: Token | None = None
        self._root_at = self._root_end_at = 0
        self._is_wrapped = False
        root = next((token for token in tokens if token.kind is TokenKind.START), None)
        self._is_format_2 = root is not None and "quizeditor/2" in root.text
        # Where a name has more starts than ends, one of its elements is the one left open.
        self._surplus = Counter(token.name for token in tokens if token.kind is TokenKind.START)
        self._surplus.subtract(token.name for token in tokens if token.kind is TokenKind.END)

    def take_as_end(self, token: Token, following: list[Token]) -> bool:
        """Takes an end tag that lacks its slash, as in <text>…<text>, if that is what this is."""
        name = token.name
        is_twin = self._open and self._open[-1].name == name and token.text == f"<{name}>"
        if not is_twin or self._surplus[name] < 2:
            return False
        after = next((each for each in following if each.text.strip()), None)
        if self._is_in_a_text(name) and self._top_has_text:
            after = None  # The text around a mark goes on.
        if after and after.kind is TokenKind.TEXT:
            return False
        if after and not (self._top_has_text or after.kind is TokenKind.END or after.name == name):
            return False
        self._surplus[name] -= 1
        self._close_unclosed()
        return True

    def take(self, token: Token) -> None:
        if token.kind is TokenKind.END:
            self._end(token)
        elif token.kind in (TokenKind.START, TokenKind.EMPTY):
            self._start(token)
        elif token.kind is TokenKind.TEXT and token.text.strip(" \t\n") and not self._open:
            self._loose_text(token)
        else:
            has_words = token.kind is TokenKind.TEXT and bool(token.text.strip())
            if has_words and self._is_format_2 and self._is_file_left_open():
                self._close_unclosed()  # An option's words follow its picture.
            self._top_has_text |= has_words
            self._out.append(token.text)

    def _is_in_a_text(self, name: str) -> bool:
        """Of an element that stands in the innermost open one."""
        is_of_an_option = name == "image" and any(top.name in _OPTIONS for top in self._open[-1:])
        return self._is_format_2 and (name in _IN_A_TEXT or is_of_an_option)

    def _is_file_left_open(self) -> bool:
        top = self._open[-1] if len(self._open) > 1 else None
        return top is not None and self._surplus[top.name] > 0 and " src=" in top.text

    def _loose_text(self, token: Token) -> None:
        position = token.position + len(token.text) - len(token.text.lstrip())
        # A second byte order mark, left by joining files, holds nothing to lose.
        note = self._faults.guessed if token.text.strip("\ufeff \t\n") else self._faults.certain
        note("outside", position)
        self._out.append("\n" * token.text.count("\n"))

    def _start(self, token: Token) -> None:
        if self._is_pasted_quiz(token):
            self._faults.guessed("outside", token.position)
            self._out[self._root_end_at] = ""
            self._out.append("\n" * token.text.count("\n"))
            self._open.append(token)
            return
        top = self._open[-1] if len(self._open) > 1 else None
        ends_a_text = self._top_has_text and not self._is_in_a_text(token.name)
        if self._is_file_left_open() or (top and self._surplus[top.name] > 0 and ends_a_text):
            self._close_unclosed()
        if self._surplus[token.name] > 0 and self._is_open(token.name, below_root=True):
            while self._close_unclosed() != token.name:
                pass
        if not self._open:
            self._start_at_top_level(token)
        self._out.append(token.text)
        self._top_has_text = token.kind is TokenKind.EMPTY and self._is_in_a_text(token.name)
        if token.kind is TokenKind.START:
            self._open.append(token)
            limits.DEPTH.check(len(self._open), self._faults.file)
            if token.name in _VOID and self._surplus[token.name] > 0 and len(self._open) > 1:
                self._close_unclosed()

    def _is_pasted_quiz(self, token: Token) -> bool:
        """Another whole file after one in our format. Its questions join those of the first."""
        root = self._root
        if root is None or self._open or self._is_wrapped or not self._root_end_at:
            return False
        is_namesake = token.kind is TokenKind.START and token.name == root.name
        return is_namesake and "quizeditor/" in root.text

    def _start_at_top_level(self, token: Token) -> None:
        if self._root is None:
            self._root, self._root_at = token, len(self._out)
            return
        if self._is_wrapped:
            return
        self._faults.guessed("outside", token.position)
        self._is_wrapped = True
        if token.name == self._root.name or not self._root_end_at:
            # Questions with nothing around them.
            self._out[self._root_at] = f"<quiz>{self._out[self._root_at]}"
            self._root = self._root._replace(name="quiz")
        else:
            # Something was added below the last line, and belongs inside.
            self._out[self._root_end_at] = ""

    def _end(self, token: Token) -> None:
        top = self._open[-1] if self._open else None
        if top is None or top.name != token.name:
            is_spare = self._surplus[token.name] < 0 or not self._is_open(token.name)
            if is_spare and top and self._surplus[top.name] > 0:
                is_case_only = top.name.lower() == token.name.lower()
                note = self._faults.certain if is_case_only else self._faults.guessed
                note("misclosed", token.position, name=top.name, other=token.name)
                self._surplus[top.name] -= 1
                self._surplus[token.name] += 1
            elif is_spare:
                self._faults.guessed("unopened", token.position, name=token.name)
                self._surplus[token.name] += 1
                return
            else:
                while self._open[-1].name != token.name:
                    self._close_unclosed()
        self._close()
        if not self._open and not self._is_wrapped:
            self._root_end_at = len(self._out) - 1

    def _is_open(self, name: str, *, below_root: bool = False) -> bool:
        return any(token.name == name for token in self._open[below_root:])

    def _close(self) -> str:
        name = self._open.pop().name
        self._out.append(f"</{name}>")
        self._top_has_text = self._is_in_a_text(name)
        return name

    def _close_unclosed(self) -> str:
        top = self._open[-1]
        self._faults.guessed("unclosed", top.position, name=top.name)
        self._surplus[top.name] -= 1
        return self._close()

    def finish(self) -> tuple[str, int]:
        faults, open_elements = self._faults, len(self._open)
        end = len(faults.text.rstrip("\0 \t\n"))
        if self._root is None:
            faults.guessed("cut", end)
            raise QuizError.because(*faults.findings())
        if open_elements:
            faults.certain("cut", end)
        while self._open:
            self._close()
        if self._is_wrapped:
            self._out.append(f"</{self._root.name}>")
        return "".join(self._out), open_elements and open_elements + self._is_wrapped
