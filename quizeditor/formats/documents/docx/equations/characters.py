"""The TeX for the characters of an equation: letters in their faces, signs and spaces."""

import re
from typing import NamedTuple

# Stands for typed spaces until their neighbours are known, since TeX ignores ordinary ones.
SPACE = "\0"
EMPTY_PLACE = "□"

_TEX_FUNCTIONS = frozenset(
    {"sin", "cos", "tan", "cot", "sec", "csc", "arcsin", "arccos", "arctan", "sinh", "cosh", "tanh"}
    | {
        "coth",
        "log",
        "ln",
        "lg",
        "exp",
        "arg",
        "dim",
        "det",
        "gcd",
        "lim",
        "min",
        "max",
        "sup",
        "inf",
    }
)
FUNCTIONS = _TEX_FUNCTIONS | {"tg", "ctg", "cotg", "cosec", "arctg", "arcctg", "arccot", "sgn"}
_ALPHABETS = {
    "double-struck": r"\mathbb",
    "script": r"\mathcal",
    "fraktur": r"\mathfrak",
    "sans-serif": r"\mathsf",
    "monospace": r"\mathtt",
}
_ESCAPES = {sign: f"\\{sign}" for sign in "{}$%&#_"}
# Word's own invisible operators and brackets show nothing.
_SIGNS = dict.fromkeys("\u200b\u2061\u2062\u2063\u2064〖〗▒", "") | {"⬚": EMPTY_PLACE, "~": "∼"}
_SIGNS |= dict(zip("\u2329\u3008\u232a\u3009", "⟨⟨⟩⟩", strict=True))
_IN_MATH = _SIGNS | _ESCAPES | {"\\": r"\backslash ", "^": r"\text{^}"}
_IN_ARRAY = _IN_MATH | {"&": "&", "#": r"\quad "}
_IN_TEXT = str.maketrans(_SIGNS | _ESCAPES | {"\\": r"\backslash "})
_TOKEN = re.compile(r"((?:[^\W_]|(?<=\d)[.,](?=\d))+)|(\s)|(.)", re.S)
_LETTERS = re.compile("[A-Za-zÀ-ÖØ-öø-ž]+")
_SPACES = re.compile(f"{SPACE}+")
_SPACED_BY_TEX = frozenset("=≠≈<>≤≥+-−±×÷·⋅∙→⇒⇔∈&")
_COMMAND_AT_END = re.compile(r"\\[a-zA-Z]+\Z")
_LONGEST_COMMAND = 12


class Face(NamedTuple):
    alphabet: str = ""  # as Word names it
    is_upright: bool = False
    is_bold: bool = False
    is_text: bool = False
    is_function: bool = False


def in_face(text: str, face: Face, *, is_in_array: bool) -> str:
    if face.is_text and not face.is_function:
        command = r"\textbf" if face.is_bold else r"\text"
        return f"{command}{{{text.translate(_IN_TEXT)}}}"
    signs = _IN_ARRAY if is_in_array else _IN_MATH
    pieces = [
        _word(word, face) if word else SPACE if space else signs.get(sign, sign)
        for word, space, sign in _TOKEN.findall(text)
    ]
    return in_a_row(pieces)


def _word(word: str, face: Face) -> str:
    if face.is_function and word.isalpha() and len(word) > 1:
        return f"\\{word}" if word in _TEX_FUNCTIONS else rf"\operatorname{{{word}}}"
    if command := _ALPHABETS.get(face.alphabet):
        return _LETTERS.sub(lambda found: f"{command}{{{found[0]}}}", word)
    if face.is_bold:
        return rf"\mathbf{{{word}}}" if face.is_upright else rf"\boldsymbol{{{word}}}"
    return _LETTERS.sub(r"\\mathrm{\g<0>}", word) if face.is_upright else word


def in_a_row(pieces: list[str]) -> str:
    """With a space where a letter would otherwise lengthen a command's name."""
    row: list[str] = []
    for piece in filter(None, pieces):
        if row and piece[0].isalnum() and _COMMAND_AT_END.search(row[-1][-_LONGEST_COMMAND:]):
            row.append(" ")
        row.append(piece)
    return "".join(row)


def with_spaces(tex: str) -> str:
    def space(match: re.Match[str]) -> str:
        if len(match[0]) > 2:
            return r"\quad "
        beside = {match.string[match.start() - 1], match.string[match.end()]}
        return " " if beside & _SPACED_BY_TEX else r"\ "

    return _SPACES.sub(space, tex.strip(SPACE)).strip()
