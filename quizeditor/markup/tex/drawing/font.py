"""The glyphs and measures of STIX Two Math, which ziamath brings and reads."""

import unicodedata
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from ziamath.mathtable import AssembledGlyph
from ziamath.styles import MathVariant, styledchr
from ziamath.zmath import loadedfonts

from quizeditor.markup.tex.drawing.boxes import Box, Point, Step, beside, composed, raised
from quizeditor.markup.tex.nodes import Face

_FONT = loadedfonts["default"]
MEASURES = _FONT.math.consts
_VARIANTS = {
    Face.UPRIGHT: MathVariant(),
    Face.ITALIC: MathVariant(italic=True),
    Face.SLANTED: MathVariant(),
    Face.BOLD: MathVariant(bold=True),
    Face.BOLD_ITALIC: MathVariant(bold=True, italic=True),
    Face.SANS: MathVariant("sans"),
    Face.MONO: MathVariant("mono"),
    Face.DOUBLE: MathVariant("double"),
    Face.SCRIPT: MathVariant("script"),
    Face.FRAKTUR: MathVariant("fraktur"),
}
_LETTERS = {"Moveto": "M", "Lineto": "L", "Quad": "Q"}
_SLANT = 0.2
_BOLDER = 30


@lru_cache(maxsize=2000)
def character(sign: str, face: Face, size: float) -> Box:
    if face is Face.MATH:
        is_italic = unicodedata.name(sign, "").startswith("LATIN") or "α" <= sign <= "ϵ"
        face = Face.ITALIC if is_italic else Face.UPRIGHT
    variant = _VARIANTS[face]
    styled = styledchr(sign, variant) if sign.isascii() or "Α" <= sign <= "ϵ" else sign
    if styled != sign and _is_alike(styled, sign):
        return _box(_FONT.glyph(styled), size)
    # The font has its other faces only for English and Greek letters: č is slanted or thickened.
    box = _box(_FONT.glyph(sign), size)
    if face is Face.SLANTED or (variant.italic and sign.isalpha()):
        box = _moved(box, lambda x, y: (x + _SLANT * y - 30 * size, y))
    if variant.bold and sign.isalpha():
        box = composed(box.width + _BOLDER * size, (0, 0, box), (_BOLDER * size, 0, box))
    return box


def _is_alike(styled: str, sign: str) -> bool:
    return unicodedata.normalize("NFKC", styled) == unicodedata.normalize("NFKC", sign)


def tall(sign: str, height: float, size: float) -> Box:
    """A bracket of about that height, centred on the axis."""
    box = _box(_FONT.math.variant(_FONT.glyphindex(sign), height / size), size)
    if box.height < height * 0.95:
        factor = height / box.height
        box = _moved(box, lambda x, y: (x, y * factor))
        box = box._replace(ascent=box.ascent * factor, descent=box.descent * factor)
    return _on_axis(box, size)


def large(sign: str, size: float, *, is_display: bool) -> Box:
    """A sum or an integral."""
    sizes = _FONT.math.listvariants(index := _FONT.glyphindex(sign))
    glyph = _FONT.glyph_fromid(sizes[max(sizes)] if is_display and sizes else index)
    return _on_axis(_box(glyph, size * (0.85 if is_display else 1.1)), size)


def _on_axis(box: Box, size: float) -> Box:
    return raised(box, MEASURES.axisHeight * size - (box.ascent - box.descent) / 2)


def radical(height: float, size: float) -> Box:
    """Of exactly that height: the font's own sizes lie far apart."""
    box = tall("√", height * 0.85, size)
    factor = height / box.height
    fitted = trimmed(_moved(box, lambda x, y: (x, y * factor)))
    return fitted._replace(ascent=box.ascent * factor, descent=box.descent * factor)


def wide(sign: str, width: float, size: float) -> Box:
    """An accent or a horizontal brace, fitted to exactly that width."""
    box = trimmed(_box(_FONT.math.variant(_FONT.glyphindex(sign), width / size, vert=False), size))
    return _moved(box, lambda x, y: (x * width / box.width, y))._replace(width=width)


def long_arrow(sign: str, width: float, size: float) -> Box:
    """Its shaft is lengthened in the middle, so that its heads keep their shape."""
    box = trimmed(character(sign, Face.UPRIGHT, size))
    more = max(width - box.width, 0)
    longer = _moved(box, lambda x, y: (x + more * (x > box.width / 2), y))
    return longer._replace(width=box.width + more)


def trimmed(box: Box) -> Box:
    """Only as wide as its ink."""
    xs = [x for _letter, points in box.steps() for x, _y in points]
    return composed(max(xs) - min(xs), (-min(xs), 0, box))


def run(text: str, face: Face, size: float) -> Box:
    return beside(character(each, face, size) for each in text)


def _moved(box: Box, move: Callable[[float, float], Point]) -> Box:
    ink = tuple((letter, tuple(move(*each) for each in points)) for letter, points in box.steps())
    return box._replace(ink=ink, inner=())


def _box(glyph: Any, size: float) -> Box:
    if isinstance(glyph, AssembledGlyph):
        parts = glyph.glyphs
        offsets = [(0, each * size) if glyph.vert else (each * size, 0) for each in glyph.offsets]
        inner = ((x, y, _box(part, size)) for (x, y), part in zip(offsets, parts, strict=True))
        return composed(glyph.advance() * size, *inner)
    ink = tuple(_steps(glyph, size))
    ys = [y for _letter, points in ink for _x, y in points] or [0]
    overhang = (_FONT.math.italicsCorrection.getvalue(glyph.index) or 0) * size
    width = glyph.advance() * size
    middle = (_FONT.math.topattachment(glyph.index) or glyph.advance() / 2) * size
    reach = max(width, glyph.bbox.xmax * size) if overhang else width
    return Box(reach, max(ys), -min(ys), ink, (), min(overhang, reach / 2), middle)


def _steps(glyph: Any, size: float) -> Iterator[Step]:
    last = None
    for operator in glyph.operators:
        letter = _LETTERS[type(operator).__name__]
        points = tuple((each.x * size, each.y * size) for each in operator.points()[0])
        if letter == "M" and last:
            yield "Z", ()
        if letter != "L" or points[0] != last:
            yield letter, points
        last = points[-1]
    if last:
        yield "Z", ()
