"""Sound waves, as an oscilloscope shows them."""

import math

from canvas import BLUE, BROWN, GREY, INK, LIGHT_BLUE, ORANGE, SKY, Canvas

LEFT, RIGHT, MIDDLE = 100, 1100, 400


def trace(cycles: float, height: int, width: float = 26) -> Canvas:
    """On a grid of ten squares by six."""
    c = Canvas(SKY)
    for x in range(LEFT, RIGHT + 1, 100):
        c.line([(x, 100), (x, 700)], GREY, 5)
    for y in range(100, 701, 100):
        c.line([(LEFT, y), (RIGHT, y)], INK if y == MIDDLE else GREY, 5)
    shares = [step / 400 for step in range(401)]
    points = [
        (LEFT + share * (RIGHT - LEFT), MIDDLE - height * math.sin(math.tau * cycles * share))
        for share in shares
    ]
    c.line(points, BLUE, width)
    return c


def echo() -> Canvas:
    """Someone claps in front of a cliff."""
    c = Canvas(SKY)
    c.shape([(0, 660), (1200, 660), (1200, 800), (0, 800)], LIGHT_BLUE, 0)
    c.shape([(1000, 660), (985, 430), (1010, 250), (1000, 110), (1220, 80), (1220, 660)], BROWN)
    c.line([(0, 660), (1200, 660)])
    c.line([(110, 660), (150, 540), (190, 660)], INK, 18)
    c.line([(150, 540), (150, 400)], INK, 18)
    c.line([(150, 430), (205, 470), (250, 420)], INK, 18)
    c.circle((150, 345), 48, ORANGE)
    c.arrow((320, 330), (950, 330))
    c.arrow((950, 480), (320, 480), BLUE)
    c.text((620, 730), "? m", 84)
    return c
