"""How an element's text looks, by its tag and its own style."""

import re
from functools import lru_cache
from typing import NamedTuple

from quizeditor.model.content import LOWERED, RAISED, Mark

_MARKS = {
    **dict.fromkeys(("b", "strong"), Mark.BOLD),
    **dict.fromkeys(("i", "em", "cite", "var"), Mark.ITALIC),
    **dict.fromkeys(("u", "ins"), Mark.UNDERLINED),
    **dict.fromkeys(("code", "tt", "kbd", "samp", "pre"), Mark.CODE),
}
_SHIFTS = {"sup": RAISED, "super": RAISED, "sub": LOWERED}
_DEEPEST_SHIFT = 8
_NO_COLOURS = frozenset(
    {"black", "white", "windowtext", "inherit", "initial", "transparent"}
    | {"#000", "#000000", "#fff", "#ffffff", "rgb(0, 0, 0)", "rgb(255, 255, 255)"}
)
# For each property: its mark, the values that set it, and those that take it away.
_PROPERTIES = {
    "font-weight": (Mark.BOLD, re.compile("bold|[6-9]00"), ("normal", "400")),
    "font-style": (Mark.ITALIC, re.compile("italic|oblique"), ("normal",)),
    "text-decoration": (Mark.UNDERLINED, re.compile("underline"), ()),
    "text-decoration-line": (Mark.UNDERLINED, re.compile("underline"), ()),
    "font-family": (Mark.CODE, re.compile(r"\Amonospace"), ()),
}


class Look(NamedTuple):
    marks: Mark = Mark.NONE
    shift: str = ""
    keeps_spaces: bool = False
    is_struck: bool = False
    is_hidden: bool = False
    colour: str = ""  # of the text or behind it, as it is written


@lru_cache(maxsize=256)
def look_inside(outer: Look, tag: str, style: str) -> Look:
    declared = (each.partition(":") for each in style.lower().split(";"))
    values = {name.strip(): value.strip() for name, _colon, value in declared}
    marks = outer.marks | _MARKS.get(tag, Mark.NONE)
    for name, (mark, setting, clearing) in _PROPERTIES.items():
        if setting.search(value := values.get(name, "")):
            marks |= mark
        elif value in clearing:
            marks &= ~mark
    shift = _SHIFTS.get(tag) or _SHIFTS.get(values.get("vertical-align", ""), "")
    colours = (values.get(name, "") for name in ("color", "background-color", "background"))
    return Look(
        marks,
        (outer.shift + shift)[:_DEEPEST_SHIFT],
        outer.keeps_spaces or tag == "pre" or values.get("white-space", "").startswith("pre"),
        outer.is_struck or tag in ("s", "strike", "del") or "line-through" in style,
        tag in ("script", "style", "head", "xml") or values.get("display") == "none",
        "".join(each for each in colours if each not in _NO_COLOURS) or outer.colour,
    )
