"""Notes and keys."""

from canvas import INK, LILAC, PURPLE, WHITE, YELLOW, Canvas, oval

GAP = 90
BOTTOM = 580


def _staff() -> Canvas:
    c = Canvas(LILAC)
    for i in range(5):
        c.line([(70, BOTTOM - i * GAP), (1130, BOTTOM - i * GAP)], INK, 7)
    # Noto Music stands its clefs on the bottom line of a staff one em high.
    c.text((100, BOTTOM), "\U0001d11e", 4 * GAP, INK, "ls", "NotoMusic-Regular.ttf")
    return c


def notes(*steps: int) -> Canvas:
    """Quarter notes in the treble clef; step 0 is the bottom line and 1 the space above it."""
    c = _staff()
    for i, step in enumerate(steps):
        x, y = 720 + (i - (len(steps) - 1) / 2) * 190, BOTTOM - step * GAP / 2
        c.shape(oval((x, y), 58, 41, -22), PURPLE, 7)
        side = 1 if step < 4 else -1  # Stems point down from the middle line upwards.
        c.line([(x + side * 55, y - side * 12), (x + side * 55, y - side * 3.5 * GAP)])
    return c


def note_value(denominator: int) -> Canvas:
    """A whole, half, quarter or eighth note by itself."""
    c = Canvas(LILAC)
    sign = chr(0x1D15C + denominator.bit_length())
    c.text((600, 520 if denominator == 1 else 720), sign, 680, INK, "ms", "NotoMusic-Regular.ttf")
    return c


def keyboard(marked: int | None = None) -> Canvas:
    """An octave of white keys, counted from 0 for the labelled C."""
    c = Canvas(LILAC)
    key = 132
    for i in range(8):
        c.box(72 + i * key, 110, key, 580, YELLOW if i == marked else WHITE)
    for i in (1, 2, 4, 5, 6):
        c.box(72 + i * key - 36, 110, 72, 340, INK)
    c.box(72 + 8 * key - 36, 110, 36, 340, INK)
    c.text((72 + key / 2, 590), "C", 104)
    if marked is not None:
        c.text((72 + (marked + 0.5) * key, 590), "?", 104)
    return c
