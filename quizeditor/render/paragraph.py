"""Turns a paragraph's marks, formulas and gaps into the text and formats that Qt lays out."""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from PySide6.QtGui import (
    QColor,
    QFont,
    QFontInfo,
    QFontMetricsF,
    QPainterPath,
    QPainterPathStroker,
    QTextCharFormat,
    QTextLayout,
)

from quizeditor.model.content import RAISED, Blank, Formula, Mark, Piece, Run
from quizeditor.render.direction import isolated, with_sums_isolated
from quizeditor.render.formulas import Shape, formula_shape
from quizeditor.text.cleaning import qt_length

_FAULTY = QColor("#b3261e")
CODE_FAMILIES = ["Consolas", "Menlo", "DejaVu Sans Mono", "Noto Sans Mono", "Courier New"]
# Qt has objects within a line only in a whole document. So a space is widened to hold a shape.
_SPACE = "\xa0"
# The lengths below are in ems.
_RISE, _DROP = 0.38, 0.2
_SHIFTED, _SMALLEST_SHIFTED = 0.7, 0.45
_CLEARANCE = 0.1
_RULE, _BELOW_BASELINE = 0.055, 0.12


class Span(NamedTuple):
    """A piece's place in the text, in Qt's UTF-16 units, and the room it needs in its line."""

    start: int
    end: int
    ascent: float
    descent: float
    shape: Shape | None = None
    colour: QColor | None = None


class Paragraph:
    def __init__(self, font: QFont, width: float, gap_width: float, *, is_rtl: bool) -> None:
        self._font, self._width, self._gap_width, self._is_rtl = font, width, gap_width, is_rtl
        self._em = font.pixelSize() if font.pixelSize() > 0 else QFontInfo(font).pixelSize()
        self._texts: list[str] = []
        self._length = 0
        self._formats: list[QTextLayout.FormatRange] = []
        self.spans: list[Span] = []

    def layout(self) -> QTextLayout:
        layout = QTextLayout("".join(self._texts), self._font)
        layout.setFormats(self._formats)
        return layout

    def add(self, pieces: Sequence[Piece], colour: QColor | None = None) -> None:
        for piece in pieces:
            font, rise = self._font_of(piece)
            match piece:
                case Run():
                    text = with_sums_isolated(piece.text) if self._is_rtl else piece.text
                    self._add_text(text, font, rise, colour)
                case Formula():
                    self._add_formula(piece, font, rise, colour)
                case Blank():
                    self._add_shape(self._gap(font.pixelSize()), rise, colour)
                case _:
                    assert_never(piece)

    def _font_of(self, piece: Piece) -> tuple[QFont, float]:
        """Also how far it stands above the baseline."""
        font, size, rise = QFont(self._font), float(self._em), 0.0
        for sign in piece.shift:
            rise += size * (_RISE if sign == RAISED else -_DROP)
            size = max(size * _SHIFTED, self._em * _SMALLEST_SHIFTED)
        font.setPixelSize(max(1, round(size)))
        if Mark.CODE in piece.marks:
            _make_code(font)
        if Mark.BOLD in piece.marks:
            font.setBold(True)
        if Mark.ITALIC in piece.marks:
            font.setItalic(True)
        font.setUnderline(Mark.UNDERLINED in piece.marks)
        return font, rise

    def _add_text(self, text: str, font: QFont, rise: float, colour: QColor | None) -> None:
        style, metrics = QTextCharFormat(), QFontMetricsF(font)
        style.setFont(font)
        if colour is not None:
            style.setForeground(colour)
        start, end = self._append(text, style, 100 * rise / max(metrics.height(), 1))
        if rise:
            size = font.pixelSize()
            self.spans.append(Span(start, end, rise + 0.8 * size, 0.2 * size - rise))

    def _add_formula(self, piece: Formula, font: QFont, rise: float, colour: QColor | None) -> None:
        size = font.pixelSize()
        shape = formula_shape(piece.tex, size, max(self._width - 1, 1))
        if shape is None:
            _make_code(font)
            font.setUnderline(True)
            self._add_text(isolated(f"⚠{_SPACE}{' '.join(piece.tex.split())}"), font, rise, _FAULTY)
            return
        if Mark.BOLD in piece.marks:
            stroker = QPainterPathStroker()
            stroker.setWidth(0.035 * size)
            shape = shape._replace(rim=stroker.createStroke(shape.path))
        if Mark.UNDERLINED in piece.marks:
            top = max(shape.descent + _RULE * size, _BELOW_BASELINE * size)
            shape.path.addRect(0, top, shape.width, _RULE * size)
            shape = shape._replace(descent=top + _RULE * size)
        self._add_shape(shape, rise, colour)

    def _gap(self, size: float) -> Shape:
        path, width = QPainterPath(), max(1, min(self._gap_width * size, self._width - 1))
        path.addRect(0.02 * width, _BELOW_BASELINE * size, 0.96 * width, _RULE * size)
        return Shape(path, width, 0, 0)

    def _add_shape(self, shape: Shape, rise: float, colour: QColor | None) -> None:
        style = QTextCharFormat()
        style.setFontKerning(False)
        style.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
        style.setFontLetterSpacing(
            shape.width - QFontMetricsF(self._font).horizontalAdvance(_SPACE)
        )
        start, end = self._append(_SPACE, style, 0)
        shape.path.translate(0, -rise)
        if shape.rim is not None:
            shape.rim.translate(0, -rise)
        room = _CLEARANCE * self._em
        ascent, descent = shape.ascent + rise + room, shape.descent - rise + room
        self.spans.append(Span(start, end, ascent, descent, shape, colour))

    def _append(self, text: str, style: QTextCharFormat, rise_percent: float) -> tuple[int, int]:
        style.setBaselineOffset(rise_percent)
        stretch = QTextLayout.FormatRange()
        stretch.start, stretch.format = self._length, style
        stretch.length = qt_length(text)
        self._formats.append(stretch)
        self._texts.append(text)
        self._length += stretch.length
        return stretch.start, self._length


def _make_code(font: QFont) -> None:
    font.setFamilies(CODE_FAMILIES)
    font.setStyleHint(QFont.StyleHint.Monospace)
