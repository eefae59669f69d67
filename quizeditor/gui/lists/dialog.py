"""Shows what a conversion would do, and lets the teacher correct it. Enter takes it as it is."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QSpinBox

from quizeditor.distractors.plans import Plan
from quizeditor.gui.lists.preview import Preview
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.dialog import Dialog
from quizeditor.gui.widgets.layouts import order_tabs, row
from quizeditor.gui.widgets.plain import Note, button, label, with_keys
from quizeditor.gui.widgets.theme import dress
from quizeditor.gui.widgets.waiting import attempt
from quizeditor.i18n import _, count_questions, counted
from quizeditor.progress import Progress

_WIDTH_IN_LINES, _HEIGHT_IN_LINES, _LEAST_ROWS = 68, 34, 5
_SHORT = 16  # letters that surely fit in a cell
_OTHERS_KEY = "F5"


class Options(NamedTuple):
    size: int = 0  # of a new question: its choices, or its pairs
    keeps_old: bool = False


class Conversion(NamedTuple):
    """One way to convert a list, in the words of its dialog. An option with no words is hidden."""

    title: str
    verb: str
    hint: str
    headings: Callable[[Options], Sequence[str]]
    defaults: Options
    size_words: str = ""
    sizes: range = range(0)
    keep_words: str = ""
    others_words: str = ""
    advice: str = ""  # for when nothing can be done


def prepared(parent: Window | Dialog, work: Callable[[Progress], Plan]) -> Plan | None:
    return attempt(parent, _("Comparing the questions…"), work, _("Nothing was changed."))


def left_alone(count: int) -> str:
    return counted("{count} question left as it was", "{count} questions left as they were", count)


class ListDialog(Dialog):
    def __init__(
        self,
        window: Window,
        conversion: Conversion,
        plan: Plan,
        make_plan: Callable[[Options, Progress], Plan],
    ) -> None:
        super().__init__(window, conversion.title, conversion.verb, 30)
        self._conversion, self._make_plan = conversion, make_plan
        self.plan, self._options = plan, conversion.defaults
        self.preview, self.note = Preview(window.thumbnails), Note()
        self.size_box = QSpinBox()
        self.size_box.setKeyboardTracking(False)
        self.size_box.setRange(conversion.sizes.start, conversion.sizes.stop - 1)
        self.size_box.setAccessibleName(conversion.size_words)
        self.keep_box = QCheckBox(conversion.keep_words)
        keys = QKeySequence(_OTHERS_KEY)
        self.others_button = button(conversion.others_words, self._renew, "shuffle")
        # The button's own shortcut clicks late, when she may be on another line.
        QShortcut(keys, self, self.others_button.click).setEnabled(bool(conversion.others_words))
        self.others_button.setToolTip(with_keys(conversion.others_words, keys))

        line = self.fontMetrics().height()
        self.preview.setMinimumHeight(_LEAST_ROWS * line)
        self._in_full = label(wraps=True)
        self._in_full.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._in_full.setFixedHeight(2 * self.fontMetrics().lineSpacing())
        self.preview.moved.connect(self._show_in_full)
        sizing = label(conversion.size_words), self.size_box
        hint = dress(label(conversion.hint, wraps=True), "muted")
        options = row(*sizing, self.keep_box, None, self.others_button, spacing=line // 2)
        self.add(hint, (self.preview, 1), self._in_full, options, self.note)
        for widget in sizing:
            widget.setVisible(bool(conversion.size_words))
        self.keep_box.setVisible(bool(conversion.keep_words))
        self.others_button.setVisible(bool(conversion.others_words))
        order_tabs(self.preview, self.size_box, self.keep_box, self.others_button, self.buttons)

        self._show_plan()
        # Queued, since a wait for the new plan must not begin inside a click.
        later = Qt.ConnectionType.QueuedConnection
        self.size_box.valueChanged.connect(self._replan, later)
        self.keep_box.toggled.connect(self._replan, later)
        self.preview.changed.connect(self._sum_up)
        room = window.size().boundedTo(self.screen().availableGeometry().size()) * 0.95
        self.resize(
            min(room.width(), _WIDTH_IN_LINES * line), min(room.height(), _HEIGHT_IN_LINES * line)
        )
        self.preview.setFocus()

    def accept(self) -> None:
        """Enter in the number's box first shows what that number gives."""
        if self._chosen() == self._options:
            super().accept()

    def _chosen(self) -> Options:
        size = self.size_box.value() if self._conversion.size_words else 0
        return Options(size, self.keep_box.isChecked())

    def _replan(self) -> None:
        if (options := self._chosen()) != self._options:
            if plan := prepared(self, lambda progress: self._make_plan(options, progress)):
                plan.strike_as_in(self.plan)
                self.plan, self._options = plan, options
            self._show_plan()

    def _renew(self) -> None:
        line = self.preview.line
        if line is None:
            return
        renewed = attempt(
            self,
            _("Comparing the questions…"),
            lambda progress: self.plan.renew(line, progress),
            _("Nothing was changed."),
        )
        self._show_plan()
        if renewed is False:
            self.note.tell("notice", _("There are no others for this question."))

    def _show_plan(self) -> None:
        with QSignalBlocker(self.size_box), QSignalBlocker(self.keep_box):
            self.size_box.setValue(self._options.size)
            self.keep_box.setChecked(self._options.keeps_old)
        self.preview.show_lines(self.plan.lines, self._conversion.headings(self._options))
        lines = [line for line in self.plan.lines if line.offers]
        texts = (each.text for line in lines for each in (*line.shown, *line.offers))
        has_notes = any(line.notes for line in lines)
        self._in_full.setVisible(has_notes or any(len(each) > _SHORT for each in texts))
        self._sum_up()

    def _show_in_full(self) -> None:
        self._in_full.setText(self.preview.in_full)

    def _sum_up(self) -> None:
        """What changed questions lack or lose, and then how many are left as they were."""
        self._show_in_full()
        lines = self.plan.lines
        notes = Counter(each for line in lines if line.kept for each in line.notes)
        reasons = Counter(each for line in lines if not line.kept for each in line.remarks)
        sentences = [f"{count_questions(count)}: {note}" for note, count in notes.items()]
        if reasons:
            why = f": {next(iter(reasons))}" if len(reasons) == 1 else "."
            sentences.append(left_alone(reasons.total()) + why)
        can_change = any(line.offers for line in lines)
        if self._conversion.advice and not can_change:
            sentences.append(self._conversion.advice)
        self.others_button.setEnabled(can_change)
        self.note.tell("warning" if notes else "notice", "\n".join(sentences))
        self.note.setVisible(bool(sentences))
        self.accept_button.setEnabled(self.plan.changes_something)
