"""Ticks some of the questions that a search finds, at random."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSpinBox, QWidget

from quizeditor.gui.library.catalogue import Catalogue
from quizeditor.gui.library.finder.searcher import MOST_LISTED
from quizeditor.gui.library.finder.ticks import Ticks
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.layouts import row
from quizeditor.gui.widgets.plain import button
from quizeditor.gui.widgets.waiting import attempt
from quizeditor.i18n import _
from quizeditor.library.drawing import draw
from quizeditor.library.entries import likeness_of, sizes_in
from quizeditor.library.searching import Hit, Query, search
from quizeditor.progress import Progress

_USUAL_COUNT = 20


class DrawBar(QWidget):
    """Drawing again from the same search replaces the last draw. From another it adds to it."""

    drawn = Signal(int, int)  # how many it got, and how many were wanted

    def __init__(self, window: Window, ticks: Ticks, query: Callable[[], Query]) -> None:
        super().__init__()
        self._window, self._ticks, self._query = window, ticks, query
        self._last: tuple[Query | None, list[Hit]] = (None, [])
        self.count = QSpinBox(minimum=1, maximum=MOST_LISTED, value=_USUAL_COUNT)
        self.count.setAccessibleName(_("How many to draw"))
        self.count.setToolTip(self.count.accessibleName())
        self.button = button(_("Draw at random"), self._draw, "shuffle")
        self.button.setAutoDefault(True)
        self.count.lineEdit().returnPressed.connect(self.button.click)
        self.setLayout(row(self.count, self.button))

    def _draw(self) -> None:
        query, count = self._query(), self.count.value()
        replaced = set(self._last[1]) if self._last[0] == query else set()
        known = {hit.entry.likeness for hit in self._ticks.hits if hit not in replaced}
        catalogue, own = self._window.component(Catalogue), self._window.document.snapshot
        at_hand = {path for path, cover in catalogue.covers.items() if cover.is_at_hand}

        def work(_progress: Progress) -> list[Hit]:
            hits = (hit for hit in search(catalogue.database, query).hits if hit.path in at_hand)
            size_of = sizes_in(own.files)
            taken = known.union(likeness_of(each, size_of) for each in own.quiz.questions)
            return draw(hits, count, Random(), is_even=bool(query.topics), known=taken)

        hits = attempt(self, _("Drawing…"), work, _("No questions were drawn."))
        if hits is not None:
            self._ticks.set(replaced, False)
            self._ticks.set(hits, True)
            self._last = query, hits
            self.drawn.emit(len(hits), count)
