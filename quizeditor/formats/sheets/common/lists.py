"""Several choices in one cell."""

import json
import re

_QUOTED = r"""(?:'((?:[^'\\]|\\.)*+)'|"((?:[^"\\]|\\.)*+)")"""
_BRACKETED = re.compile(rf"\[\s*+{_QUOTED}(?:,\s*+{_QUOTED})*\s*+\]")
_LETTERED = re.compile(r"\(?([A-Za-zČč])(\)|[.:]|-?>|\s?-|)\s+(.+)", re.DOTALL)
_ALPHABETS = ("abcdefghijklmnopqrstuvwxyz", "abcčdefgh")
_BARS = "\n|;"


def separators_in(cells: list[str]) -> str:
    """The column's usual one first, since any other may be text. Commas come last."""
    return "".join(sorted(_BARS, key=lambda sign: -sum(sign in cell for cell in cells))) + ","


def choices_in(text: str, separators: str = _BARS + ",") -> list[str]:
    if text.startswith("{") and (named := _named_choices(text)) is not None:
        return named
    return [] if text == "[]" else without_letters(split(text, separators), is_list=True)


def _named_choices(text: str) -> list[str] | None:
    """Programs also write {"A": "red", "B": "tan"}."""
    try:
        named = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return [str(named[letter]) for letter in sorted(named, key=lambda key: (len(key), key))]


def without_letters(choices: list[str], *, is_list: bool = False) -> list[str]:
    """The game letters the choices itself. "A. Einstein" and "B. Franklin" may be chance."""
    found = []
    for choice in choices:
        if not (match := _LETTERED.fullmatch(choice)):
            return choices
        found.append(match)
    letters, signs = "".join(match[1].lower() for match in found), {match[2] for match in found}
    is_sure = len(signs) == 1 and len(found) > (1 if signs == {")"} else 2)
    rests = [match[3] for match in found]
    # With no sign after it, a letter may be text: "A major", "a + 1".
    is_text = signs == {""} and not (is_list and all(rest[0].isalnum() for rest in rests))
    is_lettered = is_sure and any(alphabet.startswith(letters) for alphabet in _ALPHABETS)
    return rests if is_lettered and not is_text and len(set(rests)) == len(rests) else choices


def split(text: str, separators: str) -> list[str]:
    """At the first of the separators that it has. Programs write a list as ['a', 'b']."""
    if _BRACKETED.fullmatch(text):
        quoted = map("".join, re.findall(_QUOTED, text))
        parts = [re.sub(r"""\\(['"\\])""", r"\1", each) for each in quoted]
    else:
        parts = text.split(next((each for each in separators if each in text), "\0"))
    return [part.strip() for part in parts if part.strip()] or [text]
