"""Draws a sound's loudness over time, and writes its times."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QLineF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from quizeditor.gui.widgets.theme import colours, mix
from quizeditor.i18n import format_number

if TYPE_CHECKING:
    from quizeditor.media.sounds.outline import Outline

_BAR, _PITCH = 2, 3


def clock(seconds: float, decimals: int = 0) -> str:
    """As 1:05, or with decimals as 1:05.25."""
    minutes, rest = divmod(round(seconds, decimals), 60)
    return f"{minutes:.0f}:{'0' if rest < 10 else ''}{format_number(rest, decimals)}"


class Waveform(QWidget):
    """Without peaks it is a flat line, which still shows times."""

    def __init__(self, lines: float, margin: int = 2) -> None:
        super().__init__()
        self._lines, self._margin = lines, margin
        self.seconds, self._peaks = 0.0, b""
        self._heights: list[int] = []
        self.position: float | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_outline(self, outline: "Outline | None") -> None:
        self.seconds, self._peaks = (outline.seconds, outline.peaks or b"") if outline else (0, b"")
        self._heights = []
        self.update()

    def show_position(self, seconds: float | None) -> None:
        self.position = seconds
        self.update()

    def lit_stretch(self) -> tuple[float, float]:
        """The seconds that are drawn in full colour."""
        return 0, self.seconds if self.position is None else self.position

    def x_of(self, seconds: float) -> float:
        share = min(1, seconds / self.seconds) if self.seconds else 0
        return self._margin + share * (self.width() - 2 * self._margin)

    def seconds_at(self, x: float) -> float:
        share = (x - self._margin) / max(1, self.width() - 2 * self._margin)
        return max(0, min(1, share)) * self.seconds

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(line, round(self._lines * line))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _bar_heights(self) -> list[int]:
        count, peaks = max(1, (self.width() - 2 * self._margin) // _PITCH), self._peaks
        if len(self._heights) != count:
            edges = [
                (len(peaks) * at // count, len(peaks) * (at + 1) // count) for at in range(count)
            ]
            self._heights = [max(peaks[low : high + 1], default=0) for low, high in edges]
        return self._heights

    def paintEvent(self, event: QPaintEvent) -> None:
        middle, theme = self.height() / 2, colours()
        first, last = map(self.x_of, self.lit_stretch())
        lit: list[QLineF] = []
        dim: list[QLineF] = []
        for at, height in enumerate(self._bar_heights()):
            x, reach = self._margin + 1 + at * _PITCH, max(0.1, (middle - 4) * height / 255)
            (lit if first <= x <= last else dim).append(
                QLineF(x, middle - reach, x, middle + reach)
            )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for bars, colour in ((lit, theme.accent), (dim, mix(theme.field, theme.muted, 0.5))):
                painter.setPen(QPen(colour, _BAR, c=Qt.PenCapStyle.RoundCap))
                painter.drawLines(bars)
            if self.position is not None:
                painter.fillRect(QRectF(self.x_of(self.position) - 1, 0, 2, 2 * middle), theme.ink)
