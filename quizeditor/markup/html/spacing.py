"""Puts the pieces of a text together with the spaces and line breaks that a browser would show."""

import re

from quizeditor.markup.html.looks import Look
from quizeditor.model.content import Content, Mark, Piece, Run, joined, stripped
from quizeditor.text.cleaning import clean

_SPACES = re.compile(r"[ \t\r\n\xa0]+")
_BREAK = Run("\n")
_UNMARKED = (Mark.NONE, "")
_MOST_BREAKS = 2


class Flow:
    """Spaces and breaks wait until something visible follows them."""

    def __init__(self) -> None:
        self._pieces: list[Piece] = []
        self._breaks: list[Run] = []
        self._space: Run | None = None
        self._indent = 0  # no-break spaces at the start of a line
        self._is_at_edge = False  # of a block, where a <br> adds nothing
        self._is_marked = False  # by a bullet, which the next words must follow on its line

    def text(self, text: str, look: Look) -> None:
        text = clean(text)
        # Underlined no-break spaces are a line to write on.
        is_line = text.isspace() and text.count("\xa0") > 1 and Mark.UNDERLINED in look.marks
        if look.keeps_spaces and self._is_at_edge:
            text = text.lstrip("\n")
        if not text:
            return
        if look.keeps_spaces or is_line:
            self.put(Run(text, look.marks, look.shift))
            return
        words = text.strip(" \t\n\xa0")
        before, _words, after = text.partition(words) if words else (text, "", "")
        if before:
            self.space(before, look)
        if words:
            self.put(Run(_SPACES.sub(" ", words), look.marks, look.shift))
        if after:
            self.space(after, look)

    def space(self, spaces: str, look: Look) -> None:
        if self._breaks:
            self._indent += spaces.count("\xa0")
        elif not self._space:
            self._space = Run(" ", look.marks, look.shift)

    def line_break(self, look: Look) -> None:
        run = Run("\n", look.marks, look.shift)
        if look.keeps_spaces:
            self.put(run)
        elif len(self._breaks) < _MOST_BREAKS and (self._indent or not self._is_at_edge):
            self._breaks.append(run)
        self._indent = 0

    def edge(self) -> None:
        """The start or the end of a block. A block of no-break spaces is an empty line."""
        last = self._pieces[-1] if self._pieces else None
        if isinstance(last, Run) and last.marks and Mark.CODE in last.marks:
            self._pieces[-1] = last._replace(text=last.text.rstrip())
        if not self._is_marked:
            is_empty_line = self._indent or (self._is_at_edge and len(self._breaks) > 1)
            self._breaks = [_BREAK] * (_MOST_BREAKS if is_empty_line else 1)
            self._indent, self._is_at_edge = 0, True

    def marker(self, sign: str) -> None:
        """A list's bullet or number, or the bar between two cells."""
        self._is_marked = False
        self.put(Run(sign))
        self._space, self._is_marked = Run(" "), True

    def end_marked(self) -> None:
        self._is_marked = False

    def put(self, piece: Piece) -> None:
        if self._pieces and self._breaks:
            self._pieces += (*self._breaks, Run(" " * self._indent))
        elif self._pieces and self._space:
            self._pieces.append(self._space)
        self._pieces.append(piece)
        self._breaks, self._space, self._indent = [], None, 0
        self._is_at_edge = self._is_marked = False

    def content(self) -> Content:
        runs = [each.text for each in self._pieces if type(each) is Run and each[1:] == _UNMARKED]
        if len(runs) == len(self._pieces):  # The usual case, in a fraction of the time.
            return "".join(runs).strip()
        return stripped(joined(self._pieces))
