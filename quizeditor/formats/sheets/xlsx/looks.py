"""What sets a cell apart to the eye: bold, underlined, coloured or filled."""

from quizeditor.formats.sheets.common.parts import attribute
from quizeditor.markup.xml.parsing import Element

_BLACK = ("auto 1", "theme 1", "indexed 8", "indexed 64", "rgb 000000")
_WHITE = ("theme 0", "indexed 9", "indexed 65", "rgb FFFFFF")


def looks_of(styles: Element) -> dict[str, str]:
    """By the style's number. Equal texts look alike, and plain styles are left out."""
    fonts = {str(at): _font(each) for at, each in enumerate(styles.iterfind("{*}fonts/{*}font"))}
    fills = {str(at): _fill(each) for at, each in enumerate(styles.iterfind("{*}fills/{*}fill"))}
    looks = [
        (fonts.get(each.get("fontId", ""), ""), fills.get(each.get("fillId", ""), ""))
        for each in styles.iterfind("{*}cellXfs/{*}xf")
    ]
    return {str(at): "/".join(look) for at, look in enumerate(looks) if look != looks[0]}


def _font(font: Element) -> str:
    stresses = [
        name
        for name in "bu"
        for each in font.iterfind(f"{{*}}{name}")
        if each.get("val") not in ("0", "false", "none")
    ]
    return "".join(stresses) + _colour(font.find("{*}color"), _BLACK)


def _fill(fill: Element) -> str:
    is_solid = attribute(fill.find("{*}patternFill"), "patternType") == "solid"
    return _colour(fill.find("{*}patternFill/{*}fgColor"), _WHITE) if is_solid else ""


def _colour(colour: Element | None, plain: tuple[str, ...]) -> str:
    items = [] if colour is None else sorted(colour.items())
    # The first two of eight digits are the opacity.
    text = " ".join(f"{key} {value[-6:].upper()}" for key, value in items)
    return "" if text in plain else text
