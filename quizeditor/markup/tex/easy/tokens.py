"""Divides a line of easy maths, which may have TeX in it, into tokens."""

import re
from enum import Enum, auto
from math import factorial
from typing import NamedTuple

from quizeditor.markup.tex.commands import COMMANDS
from quizeditor.markup.tex.easy import names
from quizeditor.markup.tex.faults import TexError
from quizeditor.markup.tex.nodes import Face, Limits, Role
from quizeditor.markup.tex.parsing import NUMBER, end_of_command
from quizeditor.markup.tex.symbols import LOWERED, RAISED, TO_BASELINE, named, typed


class Kind(Enum):
    NUMBER = auto()
    OPERAND = auto()
    UNIT = auto()
    FUNCTION = auto()
    SHAPE = auto()  # a name such as sqrt, whose arguments follow in brackets
    COMMAND = auto()  # one of TeX, whose arguments may be in the easy spelling
    SIGN = auto()
    SLASH = auto()
    SCRIPT = auto()  # a ^ or a _, perhaps with its argument
    SUFFIX = auto()
    OPENING = auto()
    CLOSING = auto()
    BAR = auto()
    GROUP = auto()


class Token(NamedTuple):
    kind: Kind
    tex: str
    is_spaced: bool = False  # from the one before it
    inside: tuple["Token", ...] = ()  # of a group, whose `tex` is its opening bracket
    closing: str = ""


_KINDS = {
    "/": Kind.SLASH,
    "|": Kind.BAR,
    **dict.fromkeys("^_", Kind.SCRIPT),
    **dict.fromkeys("!'′″%‰°", Kind.SUFFIX),
    **dict.fromkeys("([{", Kind.OPENING),
    **dict.fromkeys(")]}", Kind.CLOSING),
    **dict.fromkeys("√∛∜", Kind.SHAPE),
    **dict.fromkeys("&.", Kind.SIGN),
}
_OWN_TEX = {"%": r"\%", "°": r"^{\circ}"}
_ALIKE = str.maketrans("’´º˚⁄∕“”„", '\'\'°°//"""')
_SIGN = re.compile("|".join(map(re.escape, names.SIGNS)))
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?: [0-9]{3})+(?![0-9])(?:[.,][0-9]+)?")
_MIXED = re.compile(r"[0-9]+ ([1-9][0-9]{2})/([0-9]{3,9})")
_DECIMAL = re.compile(r"[0-9]+\{,\}[0-9]+|[0-9]+[.,](?=bar\()|(?<![\w.)])\.[0-9]+")
_SHIFTED = re.compile(f"([{RAISED}]+)|[{LOWERED}]+")
_WORD = re.compile(rf"[^\W\d_{RAISED}{LOWERED}¼-¾⅐-⅞]+")
_UNDERSCORES = re.compile("__+")
_PARALLEL = re.compile(r"(?<=\w )\|\|(?= \w)|(?<=[A-Z])\|\|(?=[A-Z]{2}[^|]*\Z)")
_QUOTED = re.compile(r'"([^"]*)"')
_BRACKET = re.compile(r"\\(?:(left|right)(?![a-zA-Z])\s*(?:\\[a-zA-Z]+|\\.|.)|[{}])")
_OPEN_COMMAND = re.compile(r"\\(?:[dt]?frac|binom|sqrt|overline|boxed)(?=\{)")
_COMMAND = re.compile(r"\\([a-zA-Z]+|.?)")
_INFIXES = re.compile(r"\\(?:[^a-zA-Z]|q?quad|not|[bp]?mod|[bB]ig|x[a-zA-Z]+|.*style|color|hspace)")
_FACTORIAL = re.compile(r"(?<![0-9])([0-9]{1,2})!= ?([0-9]+)")
_ENDS_OPERAND = (Kind.NUMBER, Kind.OPERAND, Kind.CLOSING, Kind.SCRIPT, Kind.SUFFIX, Kind.GROUP)
_IN_TEXT = str.maketrans({sign: f"\\{sign}" for sign in "{}$%&#_"} | {"\\": r"\backslash "})


def tokens_of(line: str) -> tuple[Token, ...]:
    """What is in brackets is one group. A bracket that is not closed ends with the line."""
    return _grouped(_Scanner(" ".join(line.translate(_ALIKE).split())).tokens())


class _Scanner:
    def __init__(self, line: str) -> None:
        self._line, self._at, self._is_spaced = line, 0, False
        self._tokens: list[Token] = []

    def tokens(self) -> list[Token]:
        while self._at < len(self._line):
            self._is_spaced = self._line[self._at] == " "
            self._at += self._is_spaced
            self._scan()
        return self._tokens

    def _add(self, kind: Kind, tex: str, end: int) -> None:
        self._tokens.append(Token(kind, tex, self._is_spaced))
        self._at, self._is_spaced = end, False

    def _match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self._line, self._at)

    def _scan(self) -> None:
        sign = self._line[self._at]
        if sign == "\\":
            self._command()
        elif found := self._number():
            self._add(Kind.NUMBER, found[0].replace(" ", r"\,"), found.end())
        elif found := self._units():
            tex = re.sub(r"(?<=m)(?=[23])|(?<![⁻])(?=[⁻¹²³⁴])", "^", found[0]).translate(
                TO_BASELINE
            )
            tex = re.sub("[*·]", r"\\cdot ", re.sub(r"\^(-[0-9])", r"^{\1}", tex))
            self._add(Kind.UNIT, rf"\,\mathrm{{{tex}}}", found.end())
        elif found := self._match(_SHIFTED):
            script = f"{'^' if found[1] else '_'}{{{found[0].translate(TO_BASELINE)}}}"
            self._add(Kind.SCRIPT, script, found.end())
        elif found := self._match(_UNDERSCORES):
            self._add(Kind.OPERAND, names.BLANK_LINE, found.end())
        elif found := self._match(_PARALLEL):
            self._add(Kind.SIGN, r"\parallel", found.end())
        elif found := self._match(_QUOTED):
            self._text(found[1], found.end())
        elif found := self._match(_WORD):
            self._word(found[0], found.end())
        elif (found := self._match(_SIGN)) and not (found[0] == "!=" and self._is_factorial()):
            self._add(Kind.SIGN, names.SIGNS[found[0]], found.end())
        else:
            is_operand = typed(sign, Face.MATH).role is Role.ORDINARY
            kind = _KINDS.get(sign, Kind.OPERAND if is_operand else Kind.SIGN)
            self._add(kind, _OWN_TEX.get(sign, sign), self._at + 1)

    def _number(self) -> re.Match[str] | None:
        """1 500/4 has a space between its thousands, but 1 125/250 is a mixed number."""
        mixed = self._match(_MIXED)
        is_whole = (mixed and int(mixed[1]) < int(mixed[2])) or self._is_script()
        thousands = None if is_whole else self._match(_THOUSANDS)
        return thousands or self._match(_DECIMAL) or self._match(NUMBER)

    def _is_script(self) -> bool:
        return self._line[: self._at].rstrip("+-").endswith(("^", "_"))

    def _units(self) -> re.Match[str] | None:
        """A single letter is a unit in 5 m, but not in 5m or in 1/2 m v^2."""
        before = self._tokens[-1].kind if self._tokens else None
        if before not in _ENDS_OPERAND or not (found := self._match(names.UNITS)):
            return None
        if re.match(r"[^\W\d_](?![^\W\d_²³])[^/]*\Z", found[0]) and found[0] != "Ω":
            is_factor = re.match(r" [^\W\d_]{1,2}\b(?<!or)| ?\(", self._line[found.end() :])
            is_after_letter = before is Kind.OPERAND and len(self._tokens[-1].tex) == 1
            return found if self._is_spaced and not (is_factor or is_after_letter) else None
        return found if self._is_spaced or before is Kind.NUMBER else None

    def _is_factorial(self) -> bool:
        """Whether != is a factorial and an equals sign, as in 5!=120 and n!=n(n-1)!."""
        true = (m for m in _FACTORIAL.finditer(self._line) if str(factorial(int(m[1]))) == m[2])
        is_true = any(each.end(1) == self._at for each in true)
        return not self._is_spaced and (is_true or bool(re.search("!(?!=)", self._line)))

    def _text(self, words: str, end: int) -> None:
        is_spaced = self._is_spaced and not self._tokens[-1].tex.endswith(" }")
        before, after = " " * is_spaced, " " * self._line.startswith(" ", end)
        self._add(Kind.OPERAND, rf"\text{{{before}{words.translate(_IN_TEXT)}{after}}}", end)

    def _word(self, word: str, end: int) -> None:
        before, rest = self._line[: self._at], self._line[end:]
        if before.endswith("_") and word not in names.LETTERS and (word[2:] or word == "ij"):
            is_name = word.islower() and word[2:]
            self._add(Kind.OPERAND, rf"\mathrm{{{word}}}" if is_name else word, end)
        elif word == "x" and re.search(r"[0-9] \Z", before) and re.match(" [0-9]", rest):
            self._add(Kind.SIGN, r"\times", end)
        elif word == "in" and re.match(r" ?[A-Zℕℤℚℝℂ{\[(](?! ?=)", rest):
            self._add(Kind.SIGN, r"\in", end)
        elif word == "log" and (base := re.match(r"[0-9]+(?=\()", rest)):
            self._add(Kind.FUNCTION, rf"\log_{{{base[0]}}}", end + base.end())
        elif name := _name_in(word):
            self._add(*name, end)
        elif (name := _name_in(word[:-1])) and name[0] is not Kind.SIGN and word[:-1] != "oo":
            self._add(*name, end - 1)  # sinx, pir
        elif word[1:] in ("pi", "sqrt", "sin", "cos", "ln", "log"):
            self._add(Kind.OPERAND, word[0], self._at + 1)
        elif _is_language(word, is_apart=self._is_spaced and rest[:1] == " "):
            self._text(word, end)
        elif re.fullmatch("[A-Z]{2,3}|d[a-z]", word) and not self._is_script():
            self._add(Kind.OPERAND, word, end)  # the segment AB, the differential dx
        else:
            self._add(Kind.OPERAND, word[0], self._at + 1)

    def _command(self) -> None:
        if found := self._match(_BRACKET):
            is_opening = found[1] == "left" or found[0] == r"\{"
            self._add(Kind.OPENING if is_opening else Kind.CLOSING, found[0], found.end())
        elif found := self._match(_OPEN_COMMAND):
            self._add(Kind.COMMAND, found[0], found.end())
        elif (found := self._match(_COMMAND)) and found[1] in COMMANDS:
            try:
                end = end_of_command(self._line, self._at)
            except TexError:
                end = len(self._line)  # Left as it is, for the check to explain.
            kind = Kind.SIGN if _INFIXES.fullmatch(found[0]) else Kind.OPERAND
            self._add(kind, self._line[self._at : end], end)
        elif found:
            self._add(_kind_of_command(found[1]), found[0], found.end() - (found[1] == " "))


def _name_in(word: str) -> tuple[Kind, str] | None:
    if word in names.SHAPES or word in names.TABLES:
        return Kind.SHAPE, word
    tables = {
        Kind.OPERAND: names.LETTERS,
        Kind.FUNCTION: names.FUNCTIONS,
        Kind.SIGN: names.NAMED_SIGNS,
    }
    return next(((kind, table[word]) for kind, table in tables.items() if word in table), None)


def _is_language(word: str, *, is_apart: bool) -> bool:
    """Whether it is a word, rather than a product such as abcd."""
    if word in names.SHORT_WORDS:
        return is_apart
    return len(word) > 3 and not word.isupper() and bool(re.search("[aeiou]", word[1:]))


def _kind_of_command(name: str) -> Kind:
    symbol = named(name, Face.MATH) if name.strip() else None
    if symbol and symbol.role is Role.FUNCTION and symbol.limits is Limits.BESIDE:
        return Kind.FUNCTION
    if name in ("%", "degree", "prime"):
        return Kind.SUFFIX
    return Kind.OPERAND if symbol and symbol.role is Role.ORDINARY else Kind.SIGN


def _grouped(tokens: list[Token]) -> tuple[Token, ...]:
    rows: list[list[Token]] = [[]]  # All but the first begin with their opening bracket.

    def close(closing: str) -> None:
        opening, *inside = rows.pop()
        if opening.kind is Kind.BAR and not closing:  # as in P(A|B)
            rows[-1] += (opening._replace(kind=Kind.SIGN), *inside)
        else:
            rows[-1].append(Token(Kind.GROUP, opening.tex, opening.is_spaced, (*inside,), closing))

    for token in tokens:
        is_in_bars = len(rows) > 1 and rows[-1][0].kind is Kind.BAR
        if token.kind is Kind.BAR and is_in_bars and rows[-1][-1].kind in _ENDS_OPERAND:
            close("|")
        elif token.kind in (Kind.OPENING, Kind.BAR):
            rows.append([token])
        elif token.kind is Kind.CLOSING:
            while len(rows) > 1 and rows[-1][0].kind is Kind.BAR:
                close("")
            if len(rows) > 1 and (rows[-1][0].tex == "{") == (token.tex == "}"):
                close(token.tex)
            else:
                rows[-1].append(token._replace(kind=Kind.SIGN))
        else:
            rows[-1].append(token)
    while len(rows) > 1:
        close("")
    return tuple(rows[0])
