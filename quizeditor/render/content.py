"""The one layout of a text, for the card, the preview, print and flattened pictures."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QTextLayout, QTextLine, QTextOption

from quizeditor.model.content import (
    Blank,
    Content,
    Mark,
    Piece,
    RichText,
    Run,
    joined,
    map_runs,
    pieces_of,
)
from quizeditor.render.direction import is_rtl, with_sums_isolated
from quizeditor.render.paragraph import Paragraph, Span
from quizeditor.text.cleaning import clean

_Align = Qt.AlignmentFlag
_START, _END = _Align.AlignLeft, _Align.AlignRight
FLUSH_LEFT, FLUSH_RIGHT = _START | _Align.AlignAbsolute, _END | _Align.AlignAbsolute
_UNHINTED = QFont.HintingPreference.PreferNoHinting
# Of a line with a fixed height, the share that is above the baseline.
ASCENT = 0.78


class Fills(NamedTuple):
    """What is written in a text's gaps, in their order. An empty one leaves its gap open."""

    texts: Sequence[Content] = ()
    colour: QColor | None = None


_NO_FILLS = Fills()


class TextLayout:
    """A text with its marks, formulas and gaps, broken into lines that are at most `width` long.

    As elsewhere in Qt, `AlignLeft` is the side where a paragraph starts, which in Hebrew is the
    right, unless `AlignAbsolute` is added. `among_rtl` says that the text around runs that way.
    `line_height` replaces the font's own; either grows for a tall formula. `gap_width` is in ems.
    Without `breaks_words`, a word that is too long sticks out.

    Its fonts belong to the thread that made it, so it is painted there too.
    """

    width: float  # of its longest line. Lines are still aligned within the width that was given.
    height: float
    baseline: float  # of its first line

    def __init__(
        self,
        content: Content,
        font: QFont,
        width: float,
        align: Qt.AlignmentFlag = _START,
        *,
        among_rtl: bool = False,
        line_height: float | None = None,
        gap_width: float = 4,
        fills: Fills = _NO_FILLS,
        breaks_words: bool = True,
    ) -> None:
        self.width = self.height = self.baseline = 0.0
        self._room, self._line_height = max(width, 1), line_height
        self._layouts: list[QTextLayout] = []
        self._paths: list[tuple[QPainterPath, QColor | None]] = []
        if isinstance(content, RichText) and any(Mark.BOLD in p.marks for p in content.pieces):
            # In a bold font, the bold "not" of a question would not stand out.
            font = QFont(font)
            font.setBold(False)
        answers = iter(fills.texts)
        is_unhinted = font.hintingPreference() is _UNHINTED
        for text in _paragraphs(content):
            runs_rtl = is_rtl(text, among_rtl=among_rtl)
            # A line of mere numbers stands on the side of the line before it.
            among_rtl = among_rtl if runs_rtl is None else runs_rtl
            spans: Sequence[Span] = ()
            if isinstance(text, RichText):
                paragraph = Paragraph(font, self._room, gap_width, is_rtl=bool(runs_rtl))
                for piece in text.pieces:
                    if isinstance(piece, Blank) and (answer := next(answers, "")):
                        paragraph.add(_written_in(piece, answer), fills.colour)
                    else:
                        paragraph.add([piece])
                layout, spans = paragraph.layout(), paragraph.spans
            else:
                layout = QTextLayout(with_sums_isolated(text) if runs_rtl else text, font)
            side = _mirrored(align) if among_rtl else align
            layout.setTextOption(_option(side, bool(runs_rtl), breaks_words, is_unhinted))
            self._add(layout, spans)

    def paint(self, painter: QPainter, top_left: QPointF, colour: QColor) -> None:
        painter.setPen(colour)
        for layout in self._layouts:
            layout.draw(painter, top_left)
        if self._paths:
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(top_left)
            for path, own_colour in self._paths:
                painter.fillPath(path, colour if own_colour is None else own_colour)
            painter.restore()

    def _add(self, layout: QTextLayout, spans: Sequence[Span]) -> None:
        placed: list[tuple[Span, QTextLine, float]] = []
        layout.setCacheEnabled(True)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self._room)
            if self._line_height is None:
                ascent, descent = line.ascent(), line.descent()
                self.height = self.height and math.ceil(self.height + line.leading())
            else:
                # A sign from a taller font does not move its line.
                ascent, descent = ASCENT * self._line_height, (1 - ASCENT) * self._line_height
            if spans and (within := _within(line, spans)):
                ascent = max(ascent, *(span.ascent for span in within))
                descent = max(descent, *(span.descent for span in within))
                placed += ((span, line, self.height + ascent) for span in within)
            baseline = self.height + ascent
            self.baseline = self.baseline or baseline
            line.setPosition(QPointF(0, baseline - line.ascent()))
            self.width = max(self.width, line.naturalTextWidth())
            self.height = baseline + descent
        layout.endLayout()
        self._layouts.append(layout)
        for span, line, baseline in placed:
            self._place(span, line, baseline)

    def _place(self, span: Span, line: QTextLine, baseline: float) -> None:
        if span.shape is None:
            return
        for run in line.glyphRuns(span.start, 1)[:1]:
            left = run.positions()[0].x()
            for path in (span.shape.path, span.shape.rim):
                if path is not None:
                    self._paths.append((path.translated(left, baseline), span.colour))


def _printable(text: str) -> str:
    return text if text.isprintable() else clean(text).replace("\t", "    ")


def _written_in(gap: Blank, answer: Content) -> list[Piece]:
    answer = map_runs(answer, lambda text: _printable(text).replace("\n", " "))
    marks = gap.marks | Mark.BOLD | Mark.UNDERLINED
    return [
        piece._replace(marks=piece.marks | marks, shift=gap.shift + piece.shift)
        for piece in pieces_of(answer)
    ]


def _paragraphs(content: Content) -> Sequence[Content]:
    if not isinstance(content, RichText):
        return _printable(content).split("\n")
    paragraphs: list[list[Piece]] = [[]]
    for piece in content.pieces:
        if isinstance(piece, Run):
            first, *rest = (piece._replace(text=t) for t in _printable(piece.text).split("\n"))
            paragraphs[-1].append(first)
            paragraphs += ([each] for each in rest)
        else:
            paragraphs[-1].append(piece)
    return [joined(pieces) for pieces in paragraphs]


def _within(line: QTextLine, spans: Sequence[Span]) -> Sequence[Span]:
    start = line.textStart()
    end = start + line.textLength()
    return [span for span in spans if span.start < end and span.end > start]


def _mirrored(align: Qt.AlignmentFlag) -> Qt.AlignmentFlag:
    if align & (_Align.AlignAbsolute | _Align.AlignHCenter):
        return align
    return _START if align & _END else _END


@cache
def _option(
    side: Qt.AlignmentFlag, is_rtl: bool, breaks_words: bool, is_unhinted: bool
) -> QTextOption:
    option, modes, directions = QTextOption(side), QTextOption.WrapMode, Qt.LayoutDirection
    option.setWrapMode(modes.WrapAtWordBoundaryOrAnywhere if breaks_words else modes.WordWrap)
    option.setTextDirection(directions.RightToLeft if is_rtl else directions.LeftToRight)
    option.setUseDesignMetrics(is_unhinted)
    return option
