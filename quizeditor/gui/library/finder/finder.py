"""The filters, the questions found, and the preview of one. Its host has the search field."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QStackedWidget, QWidget

from quizeditor.gui.library.catalogue import Catalogue
from quizeditor.gui.library.finder.draw_bar import DrawBar
from quizeditor.gui.library.finder.hit_list import HitList
from quizeditor.gui.library.finder.preview import Preview
from quizeditor.gui.library.finder.searcher import Searcher
from quizeditor.gui.library.finder.ticks import Ticks
from quizeditor.gui.library.finder.topics import TopicFilter
from quizeditor.gui.library.parts import SearchField
from quizeditor.gui.library.status import out_of_reach, still_reading, tell_of_troubles
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.layouts import column, order_tabs, row
from quizeditor.gui.widgets.plain import ElidedLabel, Note, combo, label, set_entries
from quizeditor.gui.widgets.theme import GAP, MARGIN, dress
from quizeditor.i18n import _, count_questions, format_number
from quizeditor.library.searching import Hit, Matches, Query
from quizeditor.model.kinds.body import TITLES

_FOLLOWS_AFTER_MS = 300
_NARROWEST_WITH_PREVIEW = 50  # in lines of text


class Finder(QWidget):
    opening = Signal(object)  # the Hit whose quiz is to be opened

    def __init__(self, window: Window, field: SearchField) -> None:
        super().__init__()
        self._catalogue, self._field = window.component(Catalogue), field
        self._searcher, self._matches = Searcher(self._catalogue.database, self), Matches([], 0)
        self._listed: Query | None = None
        self.ticks, self.topics = window.component(Ticks), TopicFilter()
        self.list, self.kind = HitList(self.ticks, self._catalogue), combo(_("Kind of question"))
        set_entries(self.kind, {"": _("All kinds")} | {k: _(v) for k, v in TITLES.items()})
        self.all, self.only_ticked = QCheckBox(_("Tick all")), QCheckBox()
        self.count, self.note = ElidedLabel(Qt.TextElideMode.ElideRight), Note()
        self.draw_bar = DrawBar(window, self.ticks, lambda: self.query)
        self.preview = Preview(lambda: self.opening.emit(self.list.current))
        self._lay_out()
        self._following = QTimer(self, singleShot=True, interval=_FOLLOWS_AFTER_MS)
        self._following.timeout.connect(self.search)
        for signal in (field.textChanged, self.topics.changed, self.kind.currentIndexChanged):
            signal.connect(self._search_anew)
        field.entered.connect(self.list.setFocus)
        self._catalogue.changed.connect(self._follow_quizzes)
        self._searcher.found.connect(self._show_matches)
        self._searcher.counted_topics.connect(self.topics.offer)
        self._searcher.failed.connect(self._tell_of_failure)
        self.list.current_changed.connect(self._show_current)
        self.ticks.changed.connect(self._show_ticks)
        self.all.clicked.connect(self._tick_all)
        self.only_ticked.toggled.connect(lambda: self._list(stays=False))
        self.draw_bar.drawn.connect(self._show_draw)
        self._show_ticks()
        self._show_current()

    def _lay_out(self) -> None:
        self.nothing = dress(label(wraps=True), "muted")
        self.nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._middle = QStackedWidget()
        self._middle.addWidget(self.list)
        self._middle.addWidget(self.nothing)
        filters = column(self.kind, (self.topics, 1), self.draw_bar, spacing=GAP)
        top = row(self.all, (self.count, 1), self.only_ticked, spacing=MARGIN)
        self.middle_column = column(top, (self._middle, 1), spacing=GAP)
        columns = row((filters, 4), (self.middle_column, 9), (self.preview, 6), spacing=MARGIN)
        self.setLayout(column(self.note, (columns, 1), spacing=GAP))

    def order_tabs(self, before: QWidget, *after: QWidget) -> None:
        filters = self.kind, self.topics, self.draw_bar.count, self.draw_bar.button
        lists = self.all, self.only_ticked, self.list, self.preview.open_button
        order_tabs(before, *filters, *lists, *after)

    @property
    def query(self) -> Query:
        return Query(self._field.text(), self.topics.chosen, self.kind.currentData())

    @property
    def is_blank(self) -> bool:
        """Whether nothing is typed, filtered or ticked."""
        return self.query == Query() and not self.ticks.hits

    @property
    def is_settled(self) -> bool:
        return not (self._searcher.is_busy or self._following.isActive())

    def clear_filters(self) -> None:
        self.topics.untick_all()
        self.kind.setCurrentIndex(0)

    def search(self) -> None:
        if self.isVisible():
            self._searcher.start(self.query)

    def showEvent(self, event: QShowEvent) -> None:
        tell_of_troubles(self.note, self._catalogue)
        self.search()

    def resizeEvent(self, event: QResizeEvent) -> None:
        lines = self.width() / self.fontMetrics().height()
        self.preview.setVisible(lines >= _NARROWEST_WITH_PREVIEW)

    def _search_anew(self) -> None:
        self._catalogue.give_way()
        self.only_ticked.setChecked(False)
        tell_of_troubles(self.note, self._catalogue)
        self.search()

    def _follow_quizzes(self) -> None:
        tell_of_troubles(self.note, self._catalogue)
        if not self._following.isActive():
            self._following.start()

    def _show_matches(self, matches: Matches) -> None:
        stays, self._listed = self._listed == self.query, self.query
        self._matches = matches
        self._list(stays=stays)

    def _list(self, *, stays: bool) -> None:
        found, total = self._matches
        hits = self.ticks.hits if self.only_ticked.isChecked() else found
        self.list.show_hits(hits, self.query.words, stays=stays)
        counts = count_questions(total)
        if self.only_ticked.isChecked():
            counts = count_questions(len(hits))
        elif total > len(found):
            text = _("The first {count} of {total}")
            counts = text.format(count=format_number(len(found)), total=format_number(total))
        reading = still_reading(self._catalogue)
        self.count.setText(" · ".join(filter(None, [counts, reading])))
        self.nothing.setText(reading or self._advice())
        if not hits and self.list.hasFocus():
            self._field.setFocus()
        self._middle.setCurrentWidget(self.list if hits else self.nothing)
        self._show_ticks()
        self._show_current()

    def _advice(self) -> str:
        query = self.query
        if query.topics or query.kind:
            return _("Nothing was found under the chosen topics and kind.")
        if query.text.strip():
            return _("No question was found. Try fewer words, or only the beginning of a word.")
        return _("Quizzes that you save or open will be listed here.")

    def _show_ticks(self) -> None:
        count, hits = len(self.ticks.hits), self.list.hits
        self.only_ticked.setText(_("Only the ticked ({count})").format(count=format_number(count)))
        self.only_ticked.setEnabled(count > 0 or self.only_ticked.isChecked())
        self.all.setEnabled(bool(hits))
        self.all.setChecked(bool(hits) and all(hit in self.ticks for hit in hits))

    def _tick_all(self, is_ticked: bool) -> None:
        self.ticks.set(self.list.hits, is_ticked)

    def _show_current(self) -> None:
        hit: Hit | None = self.list.current
        self.preview.show_hit(hit, self._catalogue.covers.get(hit.path) if hit else None)

    def _show_draw(self, count: int, wanted: int) -> None:
        self.only_ticked.setChecked(count > 0)
        self._list(stays=False)
        if count < wanted:
            text = _("Drawn: {count} of {wanted}. The rest are repeats, drafts or out of reach.")
            lines = text.format(count=count, wanted=wanted), out_of_reach(self._catalogue)
            self.note.tell("notice", "\n".join(filter(None, lines)))
        else:
            tell_of_troubles(self.note, self._catalogue)

    def _tell_of_failure(self, text: str) -> None:
        self.note.tell("error", text)


def with_count(words: str, ticks: Ticks) -> str:
    """For the button that takes the ticked questions."""
    return f"{words} ({format_number(len(ticks.hits))})" if ticks.hits else words
