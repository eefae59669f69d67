"""The size and the style in which a part of a formula is set."""

from typing import NamedTuple

from quizeditor.markup.tex.nodes import Style

# All are larger than TeX's, since a class reads them from the back of the room.
_SCRIPT = 0.72
_FRACTION = 0.88
_SMALLEST = 0.55


class Setting(NamedTuple):
    size: float = 1  # by which the font's measures are multiplied
    style: Style = Style.TEXT

    @property
    def is_display(self) -> bool:
        return self.style is Style.DISPLAY

    def in_script(self) -> "Setting":
        return Setting(max(self.size * _SCRIPT, _SMALLEST), Style.SCRIPT)

    def in_fraction(self) -> "Setting":
        if self.is_display:
            return Setting(self.size, Style.TEXT)
        return Setting(max(self.size * _FRACTION, _SMALLEST), self.style)

    def switched_to(self, style: Style) -> "Setting":
        if style is Style.SCRIPT:
            return self if self.style is Style.SCRIPT else self.in_script()
        return Setting(1, style)
