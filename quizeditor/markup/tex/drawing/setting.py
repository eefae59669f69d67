"""The size and the style in which a part of a formula is set."""

from typing import NamedTuple

from quizeditor.markup.tex.nodes import Style

# All are larger than TeX's, since a class reads them from the back of the room.
_SCRIPT = 0.72
_FRACTION = 0.88
_SMALLEST = 0.55


class Setting(NamedTuple):
    full_size: float
    scale: float = 1
    style: Style = Style.TEXT

    @property
    def size(self) -> float:
        """By which the font's measures are multiplied."""
        return self.full_size * self.scale

    @property
    def is_display(self) -> bool:
        return self.style is Style.DISPLAY

    def in_script(self) -> "Setting":
        return Setting(self.full_size, max(self.scale * _SCRIPT, _SMALLEST), Style.SCRIPT)

    def in_fraction(self) -> "Setting":
        if self.is_display:
            return self._replace(style=Style.TEXT)
        return self._replace(scale=max(self.scale * _FRACTION, _SMALLEST))

    def switched_to(self, style: Style) -> "Setting":
        if style is Style.SCRIPT:
            return self if self.style is Style.SCRIPT else self.in_script()
        return Setting(self.full_size, 1, style)
