"""Rewrites the colours of today's CSS in the old notation. Qt would paint them all black."""

import colorsys
import re

from lxml import etree

# Each property that takes a colour, and the one that takes its alpha.
_OPACITIES = {
    "fill": "fill-opacity",
    "stroke": "stroke-opacity",
    "stop-color": "stop-opacity",
    "flood-color": "flood-opacity",
    "color": "",
}
_DECLARATION = re.compile(rf"(?<![\w.#-])({'|'.join(_OPACITIES)})\s*:([^;{{}}!]{{1,300}})")
_DEFINITION = re.compile(r"(?<![\w.#-])(--[\w-]{1,100})\s*:([^;{}]{1,300});?")
_ARGUMENT = r"(?:[^(),]|\([^()]*\))+"
_VARIABLE = re.compile(rf"var\(\s*(--[\w-]+)\s*(?:,({_ARGUMENT}))?\)")
_LIGHT_DARK = re.compile(rf"light-dark\(({_ARGUMENT}),.*\)", re.DOTALL)
_FUNCTION = re.compile(r"(rgb|hsl)a?\(([^()]*)\)", re.IGNORECASE)
_NUMBER = re.compile(r"(-?(?:\d+(?:\.\d+)?|\.\d+))(%?)")
_WITH_ALPHA = re.compile(r"#(?:[0-9a-f]{4}){1,2}", re.IGNORECASE)
_DEEPEST_VARIABLE = 4


def simplify_colours(root: etree._Element) -> None:
    elements = list(root.iter(etree.Element))
    sheets = [each for each in elements if etree.QName(each).localname == "style"]
    styles = [each.text or "" for each in sheets] + [each.get("style", "") for each in elements]
    # The first definition: a later one is most often that of a dark theme.
    variables = dict(reversed([pair for css in styles for pair in _DEFINITION.findall(css)]))

    def declaration(match: re.Match[str]) -> str:
        simple = _simplified(match[1], match[2], variables)
        return ";".join(f"{name}:{value}" for name, value in simple.items())

    def rewritten(css: str) -> str:
        # Qt gives up on a whole style sheet at the first variable in it.
        return _DECLARATION.sub(declaration, _DEFINITION.sub("", css))

    for sheet in sheets:
        sheet.text = rewritten(sheet.text or "")
    for element in elements:
        if style := element.get("style"):
            element.set("style", rewritten(style))
        for name in _OPACITIES:
            if value := element.get(name):
                element.attrib.update(_simplified(name, value[:300], variables))


def _simplified(name: str, value: str, variables: dict[str, str]) -> dict[str, str]:
    for _depth in range(_DEEPEST_VARIABLE):
        if match := _VARIABLE.search(value):
            meant = variables.get(match[1]) or match[2] or ""
            value = value[: match.start()] + meant + value[match.end() :]
    value = value.partition("icc-color(")[0].strip()
    if match := _LIGHT_DARK.fullmatch(value):
        value = match[1].strip()
    channels = _channels(value)
    if channels is None:
        return {name: value}
    red, green, blue, alpha = (max(0.0, min(each, 1.0)) for each in (*channels, 1.0)[:4])
    result = {name: "#" + bytes(round(255 * each) for each in (red, green, blue)).hex()}
    if alpha < 1 and _OPACITIES[name]:
        result[_OPACITIES[name]] = f"{alpha:.3f}"
    return result


def _channels(value: str) -> list[float] | None:
    """Red, green, blue and perhaps alpha, from 0 to 1."""
    if _WITH_ALPHA.fullmatch(value):
        digits = value[1:] if len(value) > 5 else "".join(2 * digit for digit in value[1:])
        return [each / 255 for each in bytes.fromhex(digits)]
    match = _FUNCTION.fullmatch(value)
    if match is None or len(numbers := _NUMBER.findall(match[2])) not in (3, 4):
        return None
    is_hsl = match[1].lower() == "hsl"
    ranges = (360, 100, 100, 1) if is_hsl else (255, 255, 255, 1)
    first, second, third, *alpha = (
        float(number) / (100 if percent else most)
        for (number, percent), most in zip(numbers, ranges, strict=False)
    )
    colour = colorsys.hls_to_rgb(first, third, second) if is_hsl else (first, second, third)
    return [*colour, *alpha]
