"""Builds fractions, roots, scripts and accents from finished boxes, by the font's measures."""

from quizeditor.markup.tex.drawing import font
from quizeditor.markup.tex.drawing.boxes import Box, bar, centred, composed, line, padded
from quizeditor.markup.tex.drawing.font import MEASURES
from quizeditor.markup.tex.drawing.setting import Setting
from quizeditor.markup.tex.nodes import UNDERBRACE, Effect, Face

RULE = 56
_ARROWS = {"\u20d7": "→", "\u20d6": "←", "\u20e1": "↔"}
# The font has wide forms of these under other characters.
_WIDE = {"\u0311": "⏜"}
_NARROW = {"\u0305": "\u0304"}
# The least of a box or a line that a pupil is to fill in.
_EMPTY = Box(550, 650, 0)


def fraction(over: Box, under: Box, setting: Setting, *, has_bar: bool) -> Box:
    size, inner = setting.size, setting.in_fraction().size
    axis = MEASURES.axisHeight * size
    gap = (RULE / 2 + (150 if setting.is_display else 110)) * size
    # Digits set the least distances, so that neighbouring fractions share their baselines.
    up = axis + gap + max(over.descent, 60 * inner)
    down = axis - gap - max(under.ascent, 670 * inner)
    stack = padded(centred((up, over), (down, under)), 60 * size * has_bar)
    if has_bar:
        stack = centred((0, stack), (0, bar(stack.width, axis, RULE * size)))
    return padded(stack, 80 * size * has_bar)


def root(inside: Box, degree: Box | None, setting: Setting) -> Box:
    size = setting.size
    rule = MEASURES.radicalRuleThickness * size
    top = max(inside.ascent, 600 * size) + (150 if setting.is_display else 120) * size + rule
    sign = font.radical(top + max(inside.descent, 0) + 60 * size, size)
    left, inner = 0.0, []
    if degree:
        left = max(degree.width + MEASURES.radicalKernAfterDegree * size * 1.2, 0)
        bottom = top - sign.height * (1 - MEASURES.radicalDegreeBottomRaisePercent / 100)
        inner.append((40 * size, bottom + degree.descent, degree))
    start, width = left + sign.width, max(inside.width, 300 * size) + 80 * size
    return composed(
        start + width + 40 * size,
        (left, top - sign.ascent, sign),
        (start - 30 * size, 0, bar(width + 30 * size, top - rule / 2, rule)),
        (start + 20 * size, 0, inside),
        *inner,
    )


def scripts(
    base: Box, lower: Box | None, upper: Box | None, size: float, *, is_prefix: bool
) -> Box:
    """A prefix, such as the numbers of an isotope, is aligned on the right."""
    # Letters and digits all have their exponents at one height.
    is_tall = base.ascent > 780 * size
    up = base.ascent - 280 * size if is_tall else MEASURES.superscriptShiftUp * size
    down = max(MEASURES.subscriptShiftDown * size, base.descent - 100 * size)
    if upper:
        up = max(up, upper.descent + MEASURES.superscriptBottomMin * size)
    if lower:
        down = max(down, lower.ascent - MEASURES.subscriptTopMax * size)
    if upper and lower:
        room = up - upper.descent + down - lower.ascent
        lacking = max(MEASURES.subSuperscriptGapMin * size - room, 0)
        up, down = up + lacking / 2, down + lacking / 2
    placed = [(base.width + 15 * size, up, upper), (base.width - base.overhang, -down, lower)]
    inner = [(x, y, box) for x, y, box in placed if box]
    right = max([base.width, *(x + box.width for x, _y, box in inner)])
    if is_prefix:
        inner = [(right - box.width, y, box) for _x, y, box in inner]
    return composed(right + MEASURES.spaceAfterScript * size, (0, 0, base), *inner)


def limits(base: Box, lower: Box | None, upper: Box | None, gap: float) -> Box:
    stack = [(0.0, base)]
    if upper:
        stack.append((base.ascent + gap + upper.descent, upper))
    if lower:
        stack.append((-base.descent - gap - lower.ascent, lower))
    return centred(*stack)


def arrow(sign: str, lower: Box | None, upper: Box | None, size: float) -> Box:
    widest = max((each.width for each in (lower, upper) if each), default=0)
    return limits(
        font.long_arrow(sign, max(widest + 700 * size, 1400 * size), size), lower, upper, 20 * size
    )


def accent(base: Box, sign: str, size: float, *, is_wide: bool) -> Box:
    is_letter = base.middle is not None
    if sign in _ARROWS:
        mark = font.long_arrow(_ARROWS[sign], 0 if is_letter else base.width, size * 0.62)
    elif is_wide:
        mark = font.wide(_WIDE.get(sign, sign), max(base.width, 300 * size), size)
    elif sign == "\u0305" and not is_letter:
        mark = bar(base.width, 0, RULE * size)
    else:
        mark = font.trimmed(font.character(_NARROW.get(sign, sign), Face.UPRIGHT, size))
    if sign == UNDERBRACE:
        return limits(base, mark, None, 100 * size)
    middle = base.width / 2 if base.middle is None or is_wide else base.middle
    y = max(base.ascent, MEASURES.accentBaseHeight * size) + 70 * size + mark.descent
    box = composed(base.width, (0, 0, base), (middle - mark.width / 2, y, mark))
    return box._replace(overhang=base.overhang, middle=base.middle)


def decorated(inside: Box, effect: Effect, size: float) -> Box:
    rule = RULE * size
    if effect in (Effect.HIDDEN, Effect.HEIGHT_ONLY):
        return Box(inside.width if effect is Effect.HIDDEN else 0, inside.ascent, inside.descent)
    width = inside.width if inside.width > 0 else _EMPTY.width * size
    top, bottom = inside.ascent, -inside.descent
    match effect:
        case Effect.BOXED:
            return _boxed(inside._replace(width=width), size)
        case Effect.OVERLINED:
            ink = line((30 * size, top + 130 * size), (width - 30 * size, top + 130 * size), rule)
        case Effect.UNDERLINED:
            ink = bar(width, min(bottom, 0) - 130 * size, rule)
        case Effect.STRUCK_UP:
            ink = line((0, bottom - 80 * size), (width, top + 80 * size), rule)
        case Effect.STRUCK_DOWN:
            ink = line((0, top + 80 * size), (width, bottom - 80 * size), rule)
    return composed(width, (0, 0, inside), (0, 0, ink))


def _boxed(inside: Box, size: float) -> Box:
    margin, rule = 180 * size, RULE * size
    width = inside.width + 2 * margin
    top = max(inside.ascent, _EMPTY.ascent * size) + margin
    bottom = -max(inside.descent, 0) - margin
    sides = (
        *(bar(width, y, rule) for y in (top, bottom)),
        *(line((x, bottom), (x, top), rule) for x in (rule / 2, width - rule / 2)),
    )
    return padded(
        composed(width, (margin, 0, inside), *((0, 0, each) for each in sides)), 50 * size
    )
