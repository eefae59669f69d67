"""The window has the game's colours, and its text can be read in each theme."""

import re

import pytest
from PySide6.QtGui import QColor

from quizeditor.gui.widgets import theme
from quizeditor.locations import PACKAGE
from quizeditor.render import colours as game

GROUNDS = ("wash", "panel", "paper", "field", "selected")
PAIRS = [
    *((text, ground) for text in ("ink", "muted", "accent", "warning") for ground in GROUNDS),
    *(("wrong", ground) for ground in GROUNDS),
    *(("right", ground) for ground in ("panel", "paper", "field")),
    *(("on_accent", ground) for ground in ("accent", "right", "wrong")),
    ("on_night", "night"),
    ("on_gold", "gold"),
]


def declared_in(selector):
    css = (PACKAGE / "server/static/css/base.css").read_text(encoding="utf-8")
    block = css.split(selector + " {")[1].split("}")[0]
    return {name: QColor(value).name() for name, value in re.findall(r"--(\w+): (#\w+)", block)}


def luminance(colour):
    parts = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()]
    return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]


def contrast(first, second):
    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.fixture(params=[theme.LIGHT, theme.DARK])
def colours(request):
    theme.switch_to(request.param)
    yield theme.colours()
    theme.switch_to(theme.LIGHT)


def test_the_light_colours_are_those_of_the_game():
    declared = declared_in(":root")
    assert len(declared) == 9
    assert {name: getattr(theme.colours(), name).name() for name in declared} == declared
    for position, name in enumerate(game.TILES):
        ours = {part: each.name() for part, each in theme.tile_colours(position)._asdict().items()}
        assert ours.items() <= declared_in(f'[data-colour="{name}"]').items()


def test_text_has_the_contrast_that_wcag_aa_asks(colours):
    named = colours._asdict()
    assert [pair for pair in PAIRS if contrast(*map(named.get, pair)) < 4.5] == []
    for tile in map(theme.tile_colours, range(4)):
        assert contrast(tile.on, tile.piece) >= 4.5
        assert contrast(colours.ink, tile.pale) >= 4.5
        assert contrast(colours.muted, tile.pale) >= 4.5
