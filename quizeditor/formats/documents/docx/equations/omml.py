"""Writes Office Math (OMML), the XML of Word's equations, as TeX."""

import re
from collections.abc import Callable

from quizeditor.formats.documents.docx.equations.characters import (
    EMPTY_PLACE,
    FUNCTIONS,
    SPACE,
    Face,
    in_a_row,
    in_face,
)
from quizeditor.formats.documents.docx.equations.items import (
    Item,
    Letters,
    SettingsOf,
    characters_in,
    is_gap,
    is_set,
    items_in,
    setting,
)
from quizeditor.formats.documents.docx.parts import M
from quizeditor.formats.office import name_of
from quizeditor.markup.tex import signs
from quizeditor.markup.xml.parsing import Element
from quizeditor.model.content import Mark

EMPHASES = Mark.BOLD | Mark.UNDERLINED  # A frame counts as underlining.
_MATRICES = {"()": "pmatrix", "[]": "bmatrix", "||": "vmatrix", "{": "cases"}
_TALL = re.compile(r"\\(?:frac|binom|begin|left|sum|prod|i*int|big)")
_ONE_BASE = re.compile(r"[^\W_]+|.|\\[a-zA-Z]+(?:\{[^{}]*\})?")
_SIDES = ("hideTop", "hideBot", "hideLeft", "hideRight")


class Writer:
    """Of `EMPHASES`, it writes those that are `kept`, and notes in `met` which there were."""

    def __init__(self, settings_of: SettingsOf, kept: Mark = EMPHASES) -> None:
        self._settings_of, self._kept = settings_of, kept
        self._arrays = self._names = 0  # how many equation arrays and functions' names are open
        self.met = Mark.NONE

    def tex(self, items: list[Item]) -> str:
        """Its typed spaces are still `SPACE`."""
        return in_a_row([self._item(each) for each in items])

    def _item(self, item: Item) -> str:
        if not isinstance(item, Letters):
            return _STRUCTURES[name_of(item)](self, item)
        face = item.face._replace(
            is_bold=item.face.is_bold and self._keeps(Mark.BOLD),
            is_function=item.face.is_function or bool(self._names),
        )
        tex = in_face(item.text, face, is_in_array=bool(self._arrays))
        return rf"\cancel{{{tex}}}" if item.is_struck else tex

    def _keeps(self, mark: Mark) -> bool:
        self.met |= mark
        return mark in self._kept

    def _row(self, parent: Element | None) -> str:
        """An argument, where & aligns nothing."""
        arrays, self._arrays = self._arrays, 0
        tex = self.tex(items_in(parent, self._settings_of))
        self._arrays = arrays
        return tex

    def _part(self, element: Element, name: str = "e") -> str:
        return self._row(element.find(M + name)).strip(SPACE)

    def _sole(self, parent: Element | None, *names: str) -> Element | None:
        """Its only item, if that is one of these."""
        items = [each for each in items_in(parent, self._settings_of) if not _is_space(each)]
        only = items[0] if len(items) == 1 else None
        return (
            None
            if only is None or isinstance(only, Letters) or name_of(only) not in names
            else only
        )

    def _fraction(self, element: Element) -> str:
        over, under = self._part(element, "num"), self._part(element, "den")
        if setting(element, "type") == "noBar":
            return _environment("matrix", [over, under])
        return rf"\frac{{{over or EMPTY_PLACE}}}{{{under or EMPTY_PLACE}}}"

    def _limits(self, element: Element) -> str:
        parts = (("_", "sub"), ("^", "sup"))
        shown = ((sign, name) for sign, name in parts if not is_set(element, f"{name}Hide"))
        return "".join(
            f"{sign}{{{tex}}}" for sign, name in shown if (tex := self._part(element, name))
        )

    def _scripts(self, element: Element) -> str:
        base, scripts = self._row(element.find(f"{M}e")), self._limits(element)
        lead, base = SPACE * base.startswith(SPACE), base.strip(SPACE)
        if re.fullmatch(r"\^\{['′″]+\}", scripts):
            return lead + base + scripts[2:-1]
        if scripts in ("^{°}", "^{∘}") or (
            base[-1:].isdigit() and scripts in ("^{o}", r"^{\mathrm{o}}")
        ):
            return f"{lead}{base}°"
        is_bracketed = self._sole(element.find(f"{M}e"), "d") is not None
        return (
            lead + (base if is_bracketed or _ONE_BASE.fullmatch(base) else f"{{{base}}}") + scripts
        )

    def _prescripts(self, element: Element) -> str:
        return "{}" + self._limits(element) + self._part(element)

    def _root(self, element: Element) -> str:
        degree = "" if is_set(element, "degHide") else self._part(element, "deg")
        degree = f"{{{degree}}}" if "]" in degree else degree
        return rf"\sqrt{degree and f'[{degree}]'}{{{self._part(element) or EMPTY_PLACE}}}"

    def _delimited(self, element: Element) -> str:
        left, right = setting(element, "begChr", "("), setting(element, "endChr", ")")
        left, right, parts = left.strip(), right.strip(), element.findall(f"{M}e")
        inner = self._sole(parts[0], "f", "m", "eqArr") if len(parts) == 1 else None
        if inner is not None and (tex := self._stack_in(left + right, inner)):
            return tex
        rows, between = [self._row(each) for each in parts], setting(element, "sepChr", "|")
        # After a bare bar, TeX would space a sign as a subtraction.
        is_signed = left == "|" and "".join(rows).startswith(("-", "−", "+"))
        is_tall = is_signed or any(map(_TALL.search, rows))
        if not (is_tall and left in signs.BRACKETS and right in signs.BRACKETS):
            return _sign(left) + _sign(between).join(rows) + _sign(right)
        between = (
            rf"\middle{signs.BRACKETS[between]}" if between in ("|", "│", "‖") else _sign(between)
        )
        return rf"\left{signs.BRACKETS[left]}{between.join(rows)}\right{signs.BRACKETS[right]}"

    def _stack_in(self, brackets: str, inner: Element) -> str:
        """A binomial, a matrix or cases. Empty if these brackets make it none of them."""
        name = name_of(inner)
        if name == "f" and brackets == "()" and setting(inner, "type") == "noBar":
            return rf"\binom{{{self._part(inner, 'num')}}}{{{self._part(inner, 'den')}}}"
        if name == "m" and brackets in _MATRICES:
            return self._matrix(inner, _MATRICES[brackets])
        if name == "eqArr" and brackets == "{" and "&" not in characters_in(inner):
            return self._array(inner, "cases")
        return ""

    def _matrix(self, element: Element, name: str = "matrix") -> str:
        rows = (map(self._row, row.iterchildren(f"{M}e")) for row in element.iterchildren(f"{M}mr"))
        return _environment(name, [" & ".join(row) for row in rows])

    def _array(self, element: Element, name: str = "gathered") -> str:
        self._arrays += 1
        rows = [self.tex(items_in(row, self._settings_of)) for row in element.iterchildren(f"{M}e")]
        self._arrays -= 1
        if name_of(next(element.iterancestors())) in ("sub", "sup", "lim"):
            return rf"\substack{{{_lines(rows)}}}"
        is_aligned = any("&" in (each.text or "") for each in element.iterfind(f"{M}e/{M}r/{M}t"))
        return _environment("aligned" if is_aligned else name, rows)

    def _operator(self, element: Element) -> str:
        sign = setting(element, "chr", "∫")
        name = f"\\{signs.OPERATORS[sign]}" if sign in signs.OPERATORS else _sign(sign)
        return f"{name}{self._limits(element)} {self._part(element)}"

    def _function(self, element: Element) -> str:
        self._names += 1
        name = self._part(element, "fName")
        self._names -= 1
        argument = self._part(element)
        return name + ("" if argument.startswith(("(", r"\left(")) else " ") + argument

    def _labelled(self, element: Element) -> str:
        base, is_above = self._part(element), name_of(element) == "limUpp"
        names, self._names = self._names, 0
        label = self._part(element, "lim")
        self._names = names
        if label in signs.BRACES:
            return rf"\{signs.BRACES[label]}{{{base}}}"
        if label in signs.LOW_LINES and not is_above:
            return self._underlined(element)
        is_grouped = self._sole(element.find(f"{M}e"), "groupChr") is not None
        is_brace = is_grouped and base.startswith((r"\underbrace", r"\overbrace"))
        if is_brace or base[1:] in FUNCTIONS:
            return f"{base}{'^' if is_above else '_'}{{{label}}}"
        return _accented(label, base) if is_above else rf"\underset{{{label}}}{{{base}}}"

    def _accent(self, element: Element) -> str:
        sign = setting(element, "chr", "\u0302")
        if sign in signs.LOW_LINES:
            return self._underlined(element)
        if sign == "\u033f":
            return rf"\overline{{\overline{{{self._part(element)}}}}}"
        return _accented(
            sign if sign in signs.ACCENT_COMMANDS else _sign(sign), self._part(element)
        )

    def _bar(self, element: Element) -> str:
        if setting(element, "pos") == "top":
            return rf"\overline{{{self._part(element)}}}"
        return self._underlined(element)

    def _underlined(self, element: Element, command: str = "underline") -> str:
        if not (base := self._part(element)) or base == EMPTY_PLACE:
            return EMPTY_PLACE
        return rf"\{command}{{{base}}}" if self._keeps(Mark.UNDERLINED) else base

    def _grouped(self, element: Element) -> str:
        sign, base = setting(element, "chr", "⏟"), self._part(element)
        if sign in signs.BRACES:
            return rf"\{signs.BRACES[sign]}{{{base}}}"
        is_above = setting(element, "pos") == "top"
        if is_above == (setting(element, "vertJc") == "bot"):
            return (
                _accented(_sign(sign), base)
                if is_above
                else rf"\underset{{{_sign(sign)}}}{{{base}}}"
            )
        # The sign is on the baseline, and the rest is its label.
        if arrow := signs.LONG_ARROWS.get(sign):
            return rf"\{arrow}[{{{base}}}]{{}}" if is_above else rf"\{arrow}{{{base}}}"
        return rf"\{'underset' if is_above else 'overset'}{{{base}}}{{{_sign(sign)}}}"

    def _framed(self, element: Element) -> str:
        is_framed = not all(is_set(element, side) for side in _SIDES)
        tex = self._underlined(element, "boxed") if is_framed else self._part(element)
        is_cancelled = any(is_set(element, f"strike{way}") for way in ("H", "V", "BLTR", "TLBR"))
        return rf"\cancel{{{tex}}}" if is_cancelled else tex

    def _phantom(self, element: Element) -> str:
        """What is invisible is not written at all: it may be the answer."""
        if is_set(element, "show", by_default=True):
            return self._row(element.find(f"{M}e"))
        is_worded = any(map(str.isalnum, characters_in(element)))
        return EMPTY_PLACE if is_gap(element) and is_worded else SPACE


_STRUCTURES: dict[str, Callable[[Writer, Element], str]] = {
    "f": Writer._fraction,
    **dict.fromkeys(("sSub", "sSup", "sSubSup"), Writer._scripts),
    "sPre": Writer._prescripts,
    "rad": Writer._root,
    "d": Writer._delimited,
    "m": Writer._matrix,
    "eqArr": Writer._array,
    "nary": Writer._operator,
    "func": Writer._function,
    **dict.fromkeys(("limLow", "limUpp"), Writer._labelled),
    "acc": Writer._accent,
    "bar": Writer._bar,
    "groupChr": Writer._grouped,
    "borderBox": Writer._framed,
    "phant": Writer._phantom,
}


def _is_space(item: Item) -> bool:
    return isinstance(item, Letters) and item.text.isspace()


def _sign(sign: str) -> str:
    return in_face(sign, Face(), is_in_array=False)


def _accented(above: str, base: str) -> str:
    if commands := signs.ACCENT_COMMANDS.get(above):
        return rf"\{commands[0] if len(base) == 1 else commands[-1]}{{{base}}}"
    return rf"\overset{{{above}}}{{{base}}}"


def _lines(rows: list[str]) -> str:
    return r" \\ ".join(row.strip(SPACE) for row in rows)


def _environment(name: str, rows: list[str]) -> str:
    return rf"\begin{{{name}}} {_lines(rows)} \end{{{name}}}"
