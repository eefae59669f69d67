"""Turns easy maths into TeX of the same value. What can be read in two ways stays as typed."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from quizeditor.markup.tex.easy.doubts import Doubt
from quizeditor.markup.tex.easy.names import PLACE, SHAPES, TABLES
from quizeditor.markup.tex.easy.tokens import Kind, Token, tokens_of
from quizeditor.markup.tex.nodes import Face, Role
from quizeditor.markup.tex.symbols import named, typed

_END = Token(Kind.SIGN, "", is_spaced=True)
_STARTS = (Kind.NUMBER, Kind.OPERAND, Kind.FUNCTION, Kind.SHAPE, Kind.COMMAND, Kind.GROUP)
_PREFIXES = ("-", "+", r"\pm", "±")
_TALL = re.compile(r"\\(?:[dt]?frac|binom|begin|sum|prod|int)")
_ENDS_IN_NAME = re.compile(r"\\[a-zA-Z]+\Z")
_ONE_LETTER = re.compile(r".|\\[a-zA-Z]+")
_NARROW = {"vec": r"\vec{#}", "bar": r"\overline{#}", "hat": r"\hat{#}"}
_CALLED = re.compile("[fghFGP]'*")  # f(x) is one thing, but a(x+1) is a product.


class _Factor(NamedTuple):
    tex: str
    inside: str | None = None  # if it is in brackets that a fraction or a script makes needless
    is_open: bool = False  # sin x, where the argument could be thought to go on

    @property
    def bare(self) -> str:
        return self.tex if self.inside is None else self.inside or PLACE


def maths_tex(line: str, doubts: set[Doubt]) -> str:
    """Adds to `doubts`. What is missing, as in 3/, is a `PLACE`."""
    return _Reader(tokens_of(line), doubts).row()


def _joined(parts: Iterable[str]) -> str:
    tex = ""
    for part in parts:
        tex += f" {part}" if part[:1].isalnum() and _ENDS_IN_NAME.search(tex[-30:]) else part
    return tex


class _Reader:
    def __init__(self, tokens: Sequence[Token], doubts: set[Doubt]) -> None:
        self._tokens, self._at, self._doubts = tokens, 0, doubts

    def _peek(self, ahead: int = 0) -> Token:
        return self._tokens[at] if (at := self._at + ahead) < len(self._tokens) else _END

    def _next(self) -> Token:
        self._at += 1
        return self._peek(-1)

    def _is_touched(self, ahead: int = 0) -> bool:
        return self._peek(ahead).kind in _STARTS and not self._peek(ahead).is_spaced

    def _row_of(self, tokens: Sequence[Token]) -> str:
        return _Reader(tokens, self._doubts).row()

    def row(self) -> str:
        parts: list[str] = []
        while (token := self._peek()) is not _END:
            # TeX would draw 3 h 20 min as 3 h20 min.
            is_after_unit = self._at and self._peek(-1).kind is Kind.UNIT and token.kind in _STARTS
            parts.append(r"\;" if is_after_unit else " " * token.is_spaced)
            if token.kind is Kind.SIGN or (parts[1:] and self._is_loose_slash()):
                parts.append(self._with_scripts(_Factor(self._next().tex)).tex)
            else:
                parts.append(self._term())
        return _joined(parts).strip()

    def _term(self) -> str:
        """Factors with no space between them, and all that they are divided by."""
        factors, has_unit = [self._mixed_number() or self._factor()], False
        while True:
            if self._peek().kind is Kind.UNIT:
                factors.append(_Factor(self._next().tex))
                has_unit = True
            elif self._peek().kind is Kind.SLASH and not self._is_loose_slash():
                factors = [self._quotient(factors, has_unit=has_unit)]
            elif self._is_touched():
                factors.append(self._factor())
            else:
                return _joined(each.tex for each in factors)

    def _is_loose_slash(self) -> bool:
        """One between two fractions, as in 3/4 / 1/2."""
        slash, after = self._peek(), self._peek(2)
        is_fraction = (after.kind is Kind.SLASH and not after.is_spaced) or self._is_mixed(1)
        return slash.kind is Kind.SLASH and self._peek(1).is_spaced and is_fraction

    def _is_mixed(self, ahead: int) -> bool:
        whole, over, slash, under, after = (self._peek(ahead + at) for at in range(5))
        are_whole = all(each.tex.isdecimal() for each in (whole, over, under))
        is_ended = after.kind not in (Kind.SCRIPT, Kind.SUFFIX) and not self._is_touched(ahead + 4)
        return are_whole and slash.kind is Kind.SLASH and is_ended

    def _mixed_number(self) -> _Factor | None:
        if not self._is_mixed(0):
            return None
        whole, over, _slash, under = (self._next().tex for _each in range(4))
        return _Factor(rf"{whole}\frac{{{over}}}{{{under}}}")

    def _quotient(self, over: list[_Factor], *, has_unit: bool) -> _Factor:
        self._next()
        is_under_function = self._peek().kind is Kind.FUNCTION
        under, above = self._signed(), _joined(each.tex for each in over)
        if has_unit and self._peek().kind is Kind.UNIT:
            under = _Factor(under.tex + self._next().tex)
        if above.endswith("^{1}"):
            self._doubts.add(Doubt.POWER)
        is_percent = under.tex.endswith(r"\%") and not above.endswith(r"\%")
        if self._is_touched() or is_percent or (over[-1].is_open and not is_under_function):
            self._doubts.add(Doubt.SLASH)
            return _Factor(_joined((above, "/", under.tex)))
        return _Factor(rf"\frac{{{above if over[1:] else over[0].bare}}}{{{under.bare}}}")

    def _signed(self, scripts: str = "^_") -> _Factor:
        if self._peek().tex in _PREFIXES:
            return _Factor(_joined((self._next().tex, self._signed(scripts).tex)))
        return self._factor(scripts) if self._peek().kind in _STARTS else _Factor(PLACE)

    def _factor(self, scripts: str = "^_") -> _Factor:
        """Only the kinds of `scripts` are its own: in a_1^2, the 1 is not squared."""
        if (kind := self._peek().kind) in (Kind.SLASH, Kind.SCRIPT, Kind.SUFFIX):
            return self._with_scripts(_Factor(PLACE if kind is Kind.SLASH else ""))
        token = self._next()
        match kind:
            case Kind.GROUP:
                base = self._group(token)
            case Kind.FUNCTION:
                base = self._function(token.tex)
            case Kind.SHAPE:
                base = _Factor(self._shape(token.tex))
            case Kind.COMMAND:
                base = _Factor(self._command(token.tex))
            case _:
                base = _Factor(token.tex)
        base = self._with_scripts(base, scripts)
        is_call = scripts == "^_" and _CALLED.fullmatch(base.tex) and self._peek().tex == "("
        return _Factor(base.tex + self._factor().tex) if is_call and self._is_touched() else base

    def _with_scripts(self, base: _Factor, scripts: str = "^_") -> _Factor:
        used = ""
        while (token := self._peek()).kind in (Kind.SCRIPT, Kind.SUFFIX):
            sign = token.tex[0]
            is_own = sign in scripts if token.kind is Kind.SCRIPT else scripts == "^_"
            if not is_own:
                break
            self._next()
            script = f"{sign}{{{self._script(sign)}}}" if token.tex in ("^", "_") else token.tex
            base = _Factor(_joined((f"({base.tex})" if sign in used else base.tex, script)))
            used = sign if sign in used else used + sign if sign in "^_" else ""
        return base

    def _script(self, sign: str) -> str:
        token = self._peek()
        if token.kind is Kind.GROUP and token.tex == "{" and self._peek(1).tex != sign:
            return self._row_of(self._next().inside)
        is_lone_sign = token.kind in (Kind.SIGN, Kind.SUFFIX) and not token.is_spaced
        if is_lone_sign and not (token.tex in _PREFIXES and self._is_touched(1)):
            return "*" if self._next().tex == r"\cdot" else token.tex
        return self._signed(sign).bare

    def _function(self, name: str) -> _Factor:
        parts = [self._with_scripts(_Factor(name)).tex]
        if self._peek().kind is Kind.GROUP:
            return _Factor(parts[0] + self._group(self._next(), is_argument=True).tex)
        if self._peek().kind not in _STARTS:
            return _Factor(parts[0])
        parts += (" ", self._factor().tex)
        while self._is_touched() and self._peek().kind is not Kind.FUNCTION:
            parts.append(self._factor().tex)
        return _Factor(_joined(parts), is_open=True)

    def _command(self, tex: str) -> str:
        for _argument in range(2 if tex.endswith(("frac", "binom")) else 1):
            if self._peek().kind is Kind.GROUP and self._peek().tex == "{":
                tex += f"{{{self._row_of(self._next().inside)}}}"
        return tex

    def _shape(self, name: str) -> str:
        template = SHAPES.get(name, "#")
        if self._peek().tex == "{" and name == "frac":
            return self._command(r"\frac")
        if self._peek().kind is not Kind.GROUP or self._peek().tex not in "({":
            arguments = [self._signed().tex]
        elif name in TABLES or (name == "vec" and _split(self._peek().inside, ";")[1:]):
            return self._table(TABLES.get(name, "pmatrix"), self._next().inside)
        else:
            arguments = self._arguments(self._next().inside, template.count("#"))
        if _ONE_LETTER.fullmatch(arguments[0]):
            template = _NARROW.get(name, template)
        return re.sub("#", lambda _: (arguments and arguments.pop(0)) or PLACE, template)

    def _arguments(self, tokens: Sequence[Token], count: int) -> list[str]:
        if count == 1:
            return [self._row_of(tokens)]
        if len(tokens) == 1 and re.fullmatch("[0-9]+,[0-9]+", tokens[0].tex):
            return tokens[0].tex.split(",")
        separator = ";" if _split(tokens, ";")[1:] else ","
        return [self._row_of(each) for each in _split(tokens, separator, most=count)]

    def _table(self, name: str, tokens: Sequence[Token]) -> str:
        rows = (_split(row, "" if name == "cases" else ",") for row in _split(tokens, ";"))
        lines = (" & ".join(self._row_of(cell) or PLACE for cell in row) for row in rows)
        return rf"\begin{{{name}}} " + r" \\ ".join(lines) + rf" \end{{{name}}}"

    def _group(self, group: Token, *, is_argument: bool = False) -> _Factor:
        opening, closing, rows = group.tex, group.closing, _split(group.inside, ";")
        if opening == "{" and rows[1:] and all(any(map(_is_relation, row)) for row in rows):
            return _Factor(self._table("cases", group.inside))
        inside = self._row_of(group.inside)
        if opening == "{":
            before = self._peek(-2) if self._at > 1 else _END
            if _is_tex_only(before) or any(map(_is_tex_only, group.inside)):
                return _Factor(f"{{{inside}}}", inside)
            if is_argument or {before.kind, self._peek().kind} & {Kind.SLASH, Kind.SCRIPT}:
                return _Factor(f"({inside})" if group.inside[1:] else f"{{{inside}}}", inside)
            opening, closing = r"\{", closing and r"\}"
        if opening == "(" and not closing:
            self._doubts.add(Doubt.BRACKET)
        is_needless = opening == "(" and closing in (")", "")
        if closing and _TALL.search(inside) and not opening.startswith(r"\left"):
            opening, closing = rf"\left{opening}", rf"\right{closing}"
        return _Factor(_joined((opening, inside, closing)), inside if is_needless else None)


def _split(tokens: Sequence[Token], separator: str, most: int = 0) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.tex == separator and len(parts) != most:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def _is_tex_only(token: Token) -> bool:
    """A command such as \\over or \\bf, beside which braces are TeX's and no set."""
    is_command = token.kind is Kind.SIGN and re.match(r"\\[a-zA-Z]", token.tex)
    return bool(is_command) and not named(token.tex[1:], Face.MATH)


def _is_relation(token: Token) -> bool:
    """A place may yet be given one."""
    tex = token.tex
    symbol = typed(tex, Face.MATH) if len(tex) == 1 else named(tex[1:], Face.MATH)
    return tex == PLACE or (symbol is not None and symbol.role is Role.RELATION and tex != ":")
