"""Lets the teacher leave some topics out. It is out of the way until it is wanted."""

from collections.abc import Collection

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QListWidget, QListWidgetItem, QWidget

from quizeditor.gui.widgets.layouts import column
from quizeditor.i18n import _
from quizeditor.model.edits import sorted_topics
from quizeditor.text.cleaning import one_line

_SHOWN_ROWS = 5


class TopicList(QWidget):
    changed = Signal()

    def __init__(self, topics: Collection[str]) -> None:
        super().__init__()
        self._topics = sorted_topics(topics)
        self.only_some = QCheckBox(_("Only some topics"))
        self.ticks = QListWidget()
        self.ticks.setAccessibleName(_("Topics"))
        for topic in self._topics:
            item = QListWidgetItem(one_line(topic, 80) or _("(no topic)"), self.ticks)
            item.setCheckState(Qt.CheckState.Checked)
        rows = min(len(topics), _SHOWN_ROWS + 0.5)
        self.ticks.ensurePolished()
        frame = 2 * self.ticks.frameWidth()
        self.ticks.setFixedHeight(round(max(0, self.ticks.sizeHintForRow(0)) * rows) + frame)
        self.ticks.hide()
        self.setLayout(column(self.only_some, self.ticks))
        self.only_some.toggled.connect(self.ticks.setVisible)
        self.only_some.toggled.connect(self.changed)
        self.ticks.itemChanged.connect(self.changed)
        if len(topics) < 2:
            self.hide()

    def left_out(self) -> set[str]:
        if not self.only_some.isChecked():
            return set()
        states = {topic: self.ticks.item(at).checkState() for at, topic in enumerate(self._topics)}
        return {topic for topic, state in states.items() if state is Qt.CheckState.Unchecked}
