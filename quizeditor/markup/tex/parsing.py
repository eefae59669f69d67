"""Parses TeX into a tree. There are no macros, so the work is linear and nothing else is read."""

import re
import unicodedata
from functools import lru_cache

from quizeditor.markup.tex import tables
from quizeditor.markup.tex.commands import COMMANDS
from quizeditor.markup.tex.cursor import ROW_ENDS, Cursor
from quizeditor.markup.tex.faults import LONGEST, Cause, TexError
from quizeditor.markup.tex.nodes import (
    NOTHING,
    OVERBRACE,
    THICK,
    TYPED_SPACE,
    UNDERBRACE,
    UNSEEN,
    Accent,
    Face,
    Fraction,
    Limits,
    Node,
    Root,
    Row,
    Scripts,
    Space,
    Switch,
    Symbol,
    fenced,
    role_of,
)
from quizeditor.markup.tex.symbols import (
    FUNCTIONS,
    INVISIBLE,
    LOWERED,
    NOT_IN_FONT,
    RAISED,
    TO_BASELINE,
    named,
    typed,
)
from quizeditor.markup.tex.words import FACE_SWITCHES

NUMBER = re.compile(
    r"[0-9]{1,3}(?:,[0-9]{3}){2,}(?![0-9]|,[0-9])(?:\.[0-9]+)?"  # 1,000,000
    r"|(?<![0-9],)[0-9]+(?:\.[0-9]{3})*,[0-9]+(?![0-9]|[.,][0-9])"  # 0,75, but not in 1,2,3
    r"|[0-9]+,(?=\\(?:overline|bar|dot)[ {]*[0-9])"
    r"|[0-9]+(?:\.[0-9]+)*"
)
_PLAIN_SIGN = re.compile(r"[-+=<>()\[\],.:/|a-zA-Z]")
_SHIFTED = re.compile(f"[{RAISED}]+|[{LOWERED}]+")
_PRIMES = re.compile("['’′″‴]+")
_SCRIPT_STARTS = frozenset(f"^_'’′″‴{RAISED}{LOWERED}")
_ROOTS = {"√": None, "∛": Symbol("3"), "∜": Symbol("4")}
_RADICAND = re.compile(r"(?=[^\W_]|\{)")
_TYPED_ACCENTS = "\u0302\u0303\u0304\u0305\u0307\u0308\u20d7"
_LIMITS = {"\\limits": Limits.STACKED, "\\nolimits": Limits.BESIDE}
_INFIXES = ("\\over", "\\atop", "\\choose")
_DELIMITERS = ("$", "\\(", "\\)", "\\[", "\\]")
_OPENINGS = {"}": "{", "\\right": "\\left", "\\end": "\\begin"}
# TeX would draw these as the letters that they are, which nobody means.
_WITHOUT_BACKSLASH = re.compile(r"(?<![\\a-zA-Z])/?(d?frac|sqrt)(?=\{)")


def parse(tex: str) -> Row:
    """Raises TexError."""
    if len(tex) > LONGEST:
        raise TexError(Cause.TOO_LONG, LONGEST)
    if slip := _WITHOUT_BACKSLASH.search(tex):
        raise TexError(Cause.MISSPELT, slip.start(), slip[0], f"\\{slip[1]}")
    parser = _Parser(tex)
    row = tables.lines(parser, Face.MATH)
    if token := parser.peek():
        raise TexError(Cause.UNOPENED, parser.at, token, _OPENINGS[token])
    return row


def end_of_command(tex: str, start: int) -> int:
    """Where the command at `start` ends, with its arguments. Raises TexError."""
    parser = _Parser(tex)
    parser.at = start
    parser.item(Face.MATH)
    return parser.at


class _Parser(Cursor):
    def row(self, face: Face, until: str = "") -> Row:
        items: list[Node] = []
        while (token := self.peek()) != until and token not in ROW_ENDS:
            if token.isspace():
                self.at += len(token)
                items.append(TYPED_SPACE)
            elif sign := _plain_sign(token, face):
                self.at += len(token)
                items.append(sign)
            elif "0" <= token <= "9":
                self._add_number(items, face)
            elif token in _SCRIPT_STARTS or token in _LIMITS:
                items.append(self._scripts(_popped(items), face))
            elif token in FACE_SWITCHES:
                self.at += len(token)
                face = FACE_SWITCHES[token]
            elif token in _INFIXES:
                return self._divided(Row(tuple(items)), token, face, until)
            elif token >= "\u0300" and unicodedata.combining(token):
                items.append(self._accented(_popped(items), token))
            else:
                items.append(self.item(face))
                if token[1:] in FUNCTIONS and self.tex.startswith(("\\", "{"), self.at):
                    items.append(TYPED_SPACE)
        return Row(tuple(items))

    def item(self, face: Face) -> Node:
        token, start = self.peek(), self.at
        self.at += len(token)
        if token in _DELIMITERS:
            raise TexError(Cause.DELIMITED, start, token, "\\$")
        if token[0] != "\\" and token != "{" and token not in _ROOTS:
            return self._character(token, face, start)
        outer, self.command = self.command, (token, start)
        self.descend()
        node = self._compound(token, face, start)
        self.ascend()
        self.command = outer
        return node

    def _character(self, sign: str, face: Face, start: int) -> Node:
        if sign == "~":
            return Space(THICK)
        if sign in INVISIBLE:
            return UNSEEN
        if NOT_IN_FONT.match(sign) or unicodedata.category(sign) in ("Cn", "Mn", "Me"):
            raise TexError(Cause.LETTER, start, sign)
        return typed(sign, face)

    def _compound(self, token: str, face: Face, start: int) -> Node:
        if token == "{":
            row = tables.lines(self, face)
            self.close("}", "{", start)
            return row
        if token in _ROOTS:
            if not self.match(_RADICAND):
                return typed(token, face)
            number = self.match(NUMBER)
            return Root(Symbol(number[0]) if number else self.item(face), _ROOTS[token])
        name = token[1:]
        if command := COMMANDS.get(name):
            return command(self, face)
        # A lone backslash at the end has lost its space to trimming.
        if not name.strip():
            return Space(THICK)
        if symbol := named(name, face):
            return symbol
        raise TexError(Cause.UNKNOWN, start, token)

    def _add_number(self, items: list[Node], face: Face) -> None:
        before = items[-2] if len(items) > 1 and items[-1] is TYPED_SPACE else None
        if isinstance(before, Symbol) and before.text[-1].isdigit():
            items[-1] = Space(THICK)  # TeX would draw 1 1/2 as 11/2.
        if number := self.match(NUMBER):
            items.append(Symbol(number[0], face=face))

    def _divided(self, over: Row, token: str, face: Face, until: str) -> Row:
        self.at += len(token)
        self.descend()
        node = Fraction(over, self.row(face, until), has_bar=token == "\\over")
        self.ascend()
        return Row((fenced("(", node, ")") if token == "\\choose" else node,))

    def _accented(self, base: Node, accent: str) -> Node:
        """A typed letter and its combining accents."""
        marks = ""
        while (token := self.peek()) and unicodedata.combining(token[0]):
            marks += token
            self.at += 1
        if isinstance(base, Symbol):
            letter = unicodedata.normalize("NFC", base.text + marks)
            if len(letter) == 1 and not NOT_IN_FONT.match(letter):
                return base._replace(text=letter)
        if marks != accent or accent not in _TYPED_ACCENTS or not isinstance(base, Symbol):
            raise TexError(Cause.LETTER, self.at - 1, marks[-1])
        return Accent(base, accent)

    def _scripts(self, base: Node, face: Face) -> Scripts:
        limits = _limits_of(base)
        scripts: dict[str, Node] = {}
        primes: tuple[Node, ...] = ()
        end = self.at
        while (token := self.peek()) in _SCRIPT_STARTS or token in _LIMITS:
            start = self.at
            if token in _LIMITS:
                self.at += len(token)
                limits = _LIMITS[token]
            elif "^" not in scripts and (found := self.match(_PRIMES)):
                primes += (Symbol(found[0]),)
            else:
                sign = "_" if token == "_" or token in LOWERED else "^"
                if sign in scripts:
                    raise TexError(Cause.DOUBLE_SCRIPT, start, token, f"x{sign}{{a{sign}b}}")
                scripts[sign] = self._script(token, face)
            end = self.at
            self.skip_spaces()
        self.at = end
        if primes:
            base = Row((base, *primes), role_of(base))
        is_upper_first = next(iter(scripts), "") == "^"
        return Scripts(base, scripts.get("_"), scripts.get("^"), limits, is_upper_first)

    def _script(self, token: str, face: Face) -> Node:
        if shifted := self.match(_SHIFTED):
            return Symbol(shifted[0].translate(TO_BASELINE))
        outer, self.command = self.command, (token, self.at)
        self.at += 1
        node = self.argument(face)
        self.command = outer
        return node


@lru_cache(maxsize=1000)
def _plain_sign(token: str, face: Face) -> Symbol | None:
    """A short cut for most tokens, which stand for themselves."""
    return typed(token, face) if _PLAIN_SIGN.fullmatch(token) else None


def _popped(items: list[Node]) -> Node:
    """Takes off the item that a script or an accent belongs to."""
    while items and items[-1] is TYPED_SPACE:
        items.pop()
    is_base = items and not isinstance(items[-1], (Space, Switch, Scripts))
    return items.pop() if is_base else NOTHING


def _limits_of(base: Node) -> Limits:
    if isinstance(base, Accent) and base.sign in (OVERBRACE, UNDERBRACE):
        return Limits.LABELS
    return base.limits if isinstance(base, Symbol) else Limits.BESIDE
