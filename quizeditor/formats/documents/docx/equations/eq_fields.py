"""Builds the equation that an EQ field draws, such as `\\f(1;2)` or `\\r(3,x)`."""

import re
from typing import NamedTuple

from lxml import etree

from quizeditor.formats.documents.docx.equations.items import characters_in
from quizeditor.formats.documents.docx.fields import LONGEST_CODE
from quizeditor.formats.documents.docx.parts import M
from quizeditor.markup.xml.parsing import Element

_DEEPEST = 20
_FORMATTING = re.compile(r'\\\*\s*(?:"[^"]*"|\w+)')
_OPTION = r"\\(?:[lrb]c|[fv]c)\\.|\\[a-z]{2}\s*+-?\d*+"
_SWITCH = re.compile(rf"\\([abdfilorsx])(?![a-z])((?:\s*+(?:{_OPTION}))*+)\s*+\(", re.I)
_OPTIONS = re.compile(r"\\([a-z]{2})(?:(?<=[lrbfv]c)\\(.)|\s*(-?\d*))", re.I)
# A script's switch may go on with further options and arguments: \s\up8(a)\do8(b).
_NEXT_SCRIPT = re.compile(r"()((?:\\(?:up|do|ai|di)\s*+-?\d*+\s*+)++)\(", re.I)
_CLOSING = dict(zip("([{<", ")]}>", strict=True))
_ALIKE = {"¯": "\u0305", "‾": "\u0305", "_": "\u0305", "—": "\u0305", "-": "\u0305"}
_NEGATED = {"=": "≠", "∈": "∉", "⊂": "⊄", "≡": "≢"}

Row = list[Element]


class _UnreadableError(Exception):
    pass


def equation_of(code: str, separator: str) -> Element:
    """Marked as broken if it is cut off or means nothing. `separator` is the document's."""
    separators = [";" if ";" in code else separator, ",", ";"] if len(code) < LONGEST_CODE else []
    for each in dict.fromkeys(separators):
        try:
            return _element("oMath", _Reader(_FORMATTING.sub("", code).strip(), each).row(0))
        except _UnreadableError:
            continue
    return etree.Element(f"{M}oMath", broken="true")


class _Switch(NamedTuple):
    options: dict[str, str]
    arguments: list[Row]


class _Reader:
    def __init__(self, code: str, separator: str) -> None:
        self._code, self._separator, self._at = code, separator, 0

    def row(self, depth: int) -> Row:
        """Up to the end of an argument."""
        row: Row = []
        code, text, brackets = self._code, list[str](), 0
        while self._at < len(code):
            sign = code[self._at]
            if depth and not brackets and sign in (self._separator, ")"):
                break
            if sign == "\\" and (switch := _SWITCH.match(code, self._at)):
                row += _run("".join(text))
                text = []
                self._add(row, switch, depth + 1)
                continue
            if sign == "\\":
                self._at += 1
                if not (sign := code[self._at : self._at + 1]) or sign.isalpha():
                    raise _UnreadableError
            else:
                brackets += (sign == "(") - (sign == ")")
            text.append(sign)
            self._at += 1
        return row + _run("".join(text))

    def _add(self, row: Row, match: re.Match[str], depth: int) -> None:
        letter, switch = match[1].lower(), self._switch(match, depth)
        if letter != "s":
            row += _built(letter, *switch)
            return
        row += _script(*switch)
        while following := _NEXT_SCRIPT.match(self._code, self._at):
            row += _script(*self._switch(following, depth))

    def _switch(self, match: re.Match[str], depth: int) -> _Switch:
        if depth > _DEEPEST:
            raise _UnreadableError
        options = {each[1].lower(): each[2] or each[3] for each in _OPTIONS.finditer(match[2])}
        self._at, arguments = match.end(), []
        while True:
            arguments.append(self.row(depth))
            if self._at >= len(self._code):
                raise _UnreadableError
            self._at += 1
            if self._code[self._at - 1] == ")":
                return _Switch(options, arguments)


def _built(letter: str, options: dict[str, str], arguments: list[Row]) -> Row:
    match letter, arguments:
        case "f", [over, under]:
            return [_structure("f", num=over, den=under)]
        case "r", [base]:
            return [_structure("rad", e=base)]
        case "r", [degree, base]:
            return [_structure("rad", deg=degree, e=base)]
        case "i", [lower, upper, base]:
            sign = "∑" if "su" in options else "∏" if "pr" in options else "∫"
            sign = options.get("fc") or options.get("vc") or sign
            return [_structure("nary", {"chr": sign}, sub=lower, sup=upper, e=base)]
        case "b", [base]:
            left = options.get("bc") or options.get("lc") or ("" if "rc" in options else "(")
            right = options.get("rc") or ("" if "lc" in options else _CLOSING.get(left, left))
            return [_structure("d", {"begChr": left, "endChr": right}, e=base)]
        case "x", [base] if options.keys() in ({"to"}, {"bo"}):
            return [_structure("bar", {"pos": "top" if "to" in options else "bot"}, e=base)]
        case "x", [base] if options.keys() == {"le", "ri"}:
            return [_structure("d", {"begChr": "|", "endChr": "|"}, e=base)]
        case "x", [base]:
            return [_structure("borderBox", e=base)]
        case "a", _:
            columns = options.get("co", "")
            return [_matrix(arguments, int(columns) if re.fullmatch(r"[1-9]\d?", columns) else 1)]
        case "l", [first, *others]:
            return first + [each for row in others for each in _run(",") + row]
        case "d", [base]:
            return _run("___" if "li" in options else " " * ("fo" in options)) + base
        case "o", _:
            return _overstruck([each for each in arguments if _text(each)])
    raise _UnreadableError


def _script(options: dict[str, str], arguments: list[Row]) -> Row:
    """With no base of its own, it stands on whatever precedes it."""
    match arguments:
        case [upper, lower]:
            return [_structure("sSubSup", sub=lower, sup=upper)]
        case [script] if "do" in options or options.get("up", "").startswith("-"):
            return [_structure("sSub", sub=script)]
        case [script] if "up" in options or not options:
            return [_structure("sSup", sup=script)]
        case [unshifted]:
            return unshifted
    return [_matrix(arguments, 1)]


def _overstruck(layers: list[Row]) -> Row:
    """Layers on top of each other: an arrow over letters, an isotope's numbers, or a slash."""
    shifted = {row[0].tag: row[0] for row in layers if len(row) == 1}
    upper, lower = (
        None if (each := shifted.get(M + name)) is None else list(each[0])
        for name in ("sSup", "sSub")
    )
    level = [row for row in layers if len(row) > 1 or row[0].tag not in (f"{M}sSup", f"{M}sSub")]
    if len(layers) != len(level) + bool(upper) + bool(lower):
        raise _UnreadableError
    if not level:
        return [_structure("sSubSup", sub=lower or [], sup=upper or [])]
    base, *others = sorted(level, key=lambda row: _text(row) in ("/", "¯", "‾", "→", "○", "□"))
    match [_text(row) for row in others]:
        case []:
            pass
        case ["/"] if _text(base) in _NEGATED:
            base = _run(_NEGATED[_text(base)])
        case ["¯" | "‾" | "→" as sign]:
            base = [_structure("acc", {"chr": sign}, e=base)]
        case ["○" | "□"]:
            base = [_structure("borderBox", e=base)]
        case _:
            raise _UnreadableError
    if upper:
        base = [_structure("limUpp", e=base, lim=_run(_ALIKE.get(_text(upper), "")) or upper)]
    return [_structure("limLow", e=base, lim=lower)] if lower else base


def _text(row: Row) -> str:
    return "".join(map(characters_in, row)).strip()


def _element(name: str, children: Row) -> Element:
    element = etree.Element(M + name)
    element.extend(children)
    return element


def _run(text: str) -> Row:
    """A field's letters are upright, like the text around it."""
    if not text:
        return []
    run = _structure("r", {"sty": "p"}, t=[])
    run[-1].text = text
    return [run]


def _structure(name: str, settings: dict[str, str] | None = None, **parts: Row) -> Element:
    children = [_element(part, row) for part, row in parts.items()]
    if settings:
        values = [etree.Element(M + key, {f"{M}val": value}) for key, value in settings.items()]
        children.insert(0, _element(f"{name}Pr", values))
    return _element(name, children)


def _matrix(cells: list[Row], columns: int) -> Element:
    rows = (cells[at : at + columns] for at in range(0, len(cells), columns))
    return _element("m", [_element("mr", [_element("e", cell) for cell in row]) for row in rows])
