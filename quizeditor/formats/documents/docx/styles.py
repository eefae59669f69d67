"""What a paragraph or a run has from its own settings and from its style."""

import re
from functools import lru_cache

from quizeditor.formats.documents.docx.parts import W, value_of, whole_number
from quizeditor.formats.documents.typed.lines import BOLD, GREEN, UNDERLINE
from quizeditor.formats.office import name_of
from quizeditor.markup.xml.parsing import Element

Settings = dict[str, str]

_OFF = ("0", "false", "off", "none")
_HEADING = re.compile(r"heading (\d)")
_COLOUR = re.compile(r"[0-9A-Fa-f]{6}")
_OF_LOOKS = ("b", "u", "rStyle", "highlight", "color", "shd")
_DEEPEST = 20
_LONGEST_SHIFTED = 4


class Styles:
    def __init__(self, root: Element | None) -> None:
        found = () if root is None else root.iter(f"{W}style")
        self._styles = {style.get(f"{W}styleId", ""): style for style in found}
        self._known: dict[str, Settings] = {"": {}}

    def settings(self, style: str) -> Settings:
        if style not in self._known:
            chain: list[Element] = []
            name = style
            while name in self._styles and len(chain) < _DEEPEST:
                chain.append(self._styles[name])
                name = value_of(chain[-1], "basedOn")
            settings: Settings = {}
            for each in reversed(chain):
                settings |= own_settings(each.find(f"{W}pPr")) | own_settings(each.find(f"{W}rPr"))
                # Built-in styles have English names in every language of Word.
                title = value_of(each, "name").lower()
                if heading := _HEADING.fullmatch(title):
                    settings["outlineLvl"] = str(int(heading[1]) - 1)
                elif title == "title":
                    settings["outlineLvl"] = title
            self._known[style] = settings
        return self._known[style]

    def of_paragraph(self, properties: Element | None) -> Settings:
        own = own_settings(properties)
        return self.settings(own.get("pStyle", "")) | own

    def of_run(self, properties: Element | None, paragraph: Settings) -> Settings:
        if properties is None:
            return paragraph
        own = own_settings(properties)
        return paragraph | self.settings(own.get("rStyle", "")) | own


def own_settings(properties: Element | None) -> Settings:
    settings: Settings = {}
    for child in () if properties is None else properties:
        name = name_of(child)
        if name == "numPr":
            settings |= own_settings(child)
        elif name == "rFonts":
            if font := child.get(f"{W}ascii") or child.get(f"{W}hAnsi"):
                settings[name] = font
        else:
            settings[name] = child.get(f"{W}fill" if name == "shd" else f"{W}val", "on")
    return settings


def heading_level(settings: Settings) -> int | None:
    outline = settings.get("outlineLvl", "")
    level = 0 if outline == "title" else whole_number(outline, 9) + 1
    return min(level, 7) if level < 10 else None


def height_of(text: str, settings: Settings) -> str:
    """Some programs, and some teachers, raise text by a distance instead."""
    if (height := settings.get("vertAlign", "baseline")) != "baseline":
        return height
    position = settings.get("position", "")
    # In half points. Text from a PDF is full of slight shifts that mean nothing.
    least = 2 if text.isdecimal() else 4
    if len(text) > _LONGEST_SHIFTED or whole_number(position.removeprefix("-")) < least:
        return ""
    return "subscript" if position.startswith("-") else "superscript"


def looks_of(settings: Settings) -> tuple[str, ...]:
    """Those that could single out a choice. Black, grey and white are no colours."""
    return _looks(*map(settings.get, _OF_LOOKS))


@lru_cache(maxsize=256)
def _looks(*values: str | None) -> tuple[str, ...]:
    settings = {key: each for key, each in zip(_OF_LOOKS, values, strict=True) if each is not None}
    looks = [
        look for key, look in (("b", BOLD), ("u", UNDERLINE)) if settings.get(key, "0") not in _OFF
    ]
    if settings.get("rStyle", "").lower() in ("hyperlink", "hiperpovezava"):
        return ()
    if (highlight := settings.get("highlight", "none")) not in ("none", "white"):
        looks += [f"highlight {highlight}", *[GREEN] * ("green" in highlight.lower())]
    for key, least in (("color", 48), ("shd", 16)):
        if _COLOUR.fullmatch(colour := settings.get(key, "")):
            red, green, blue = bytes.fromhex(colour)
            if max(red, green, blue) - min(red, green, blue) > least:
                looks += [f"{key} {colour.upper()}", *[GREEN] * (green > max(red, blue) + 10)]
    return tuple(dict.fromkeys(looks))
