"""The topics under which a search finds questions. Ticking some narrows it to those."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from quizeditor.gui.library.finder.ticks import is_ticking
from quizeditor.gui.widgets.plain import tooltip
from quizeditor.i18n import _, format_number
from quizeditor.library.searching import Topics
from quizeditor.library.words import topic_key
from quizeditor.model.edits import sorted_topics

_TOPIC = Qt.ItemDataRole.UserRole
# The largest. Typing a word brings up the others.
_MOST = 1000


class TopicFilter(QListWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setUniformItemSizes(True)
        self.setAccessibleName(_("Topics"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.chosen: frozenset[str] = frozenset()
        self._counts: Mapping[str, int] = {}
        self.itemPressed.connect(self._toggle)

    def sizeHint(self) -> QSize:
        return QSize(12 * self.fontMetrics().height(), 0)

    def offer(self, topics: Topics) -> None:
        """The chosen ones stay, even with nothing found: or she could not untick them."""
        counts, titles = topics
        chosen = {topic_key(each): each for each in self.chosen}
        largest = sorted(counts, key=counts.__getitem__, reverse=True)[:_MOST]
        names = {**{topic_key(each): each for each in largest}, **chosen}
        by_key = {topic_key(each): count for each, count in counts.items()}
        counts = {topic: by_key.get(key, 0) for key, topic in names.items()}
        if counts == self._counts:
            return
        self._counts, top = counts, self.verticalScrollBar().value()
        current = self.currentItem().data(_TOPIC) if self.currentItem() else None
        self.clear()
        for topic in sorted(sorted_topics(counts), key=titles.__contains__):
            item = QListWidgetItem(f"{topic} · {format_number(counts[topic])}", self)
            item.setData(_TOPIC, topic)
            item.setToolTip(tooltip(topic))
            # The whole row ticks it, so its box must not do so a second time.
            item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsUserCheckable)
            self._show_tick(item)
            if topic == current:
                self.setCurrentItem(item)
        self.executeDelayedItemsLayout()
        self.verticalScrollBar().setValue(top)

    def untick_all(self) -> None:
        self.chosen = frozenset()
        for row in range(self.count()):
            self._show_tick(self.item(row))

    def _toggle(self, item: QListWidgetItem) -> None:
        self.chosen ^= {item.data(_TOPIC)}
        self._show_tick(item)
        self.changed.emit()

    def _show_tick(self, item: QListWidgetItem) -> None:
        is_chosen = item.data(_TOPIC) in self.chosen
        item.setCheckState(Qt.CheckState.Checked if is_chosen else Qt.CheckState.Unchecked)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_ticking(event):
            if item := self.currentItem():
                self._toggle(item)
        else:
            super().keyPressEvent(event)
