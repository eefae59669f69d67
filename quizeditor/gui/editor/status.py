"""The status bar: how large the quiz is, and whether it is ready."""

from PySide6.QtWidgets import QStatusBar

from quizeditor.findings import Severity
from quizeditor.findings.summary import count_of, left_out_count, problems_to_fix, tally
from quizeditor.gui.shell.places import STATUS_BAR
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.plain import Symbol, action_button, label
from quizeditor.i18n import _, count_pictures, count_questions, count_sounds, format_size
from quizeditor.media.sounds.formats import has_sound_suffix
from quizeditor.storage.snapshot import Snapshot


def size_of(snapshot: Snapshot) -> str:
    used = snapshot.used_files()
    parts = [count_questions(len(snapshot.quiz.questions))]
    if used:
        sounds = sum(map(has_sound_suffix, used))
        parts += [count_pictures(len(used) - sounds)] if len(used) > sounds else []
        parts += [count_sounds(sounds)] if sounds else []
        parts.append(format_size(sum(each.size for each in used.values())))
    return " · ".join(parts)


class StatusBar(QStatusBar):
    def __init__(self, window: Window) -> None:
        super().__init__(sizeGripEnabled=False)
        self._document, self._diagnosis = window.document, window.diagnosis
        self.size_label, self.verdict_label, self._symbol = label(), label(), Symbol()
        self.setContentsMargins(6, 0, 8, 2)
        self.addWidget(self.size_label)
        self.addPermanentWidget(self._symbol)
        self.addPermanentWidget(self.verdict_label)
        for action in window.actions_at[STATUS_BAR]:
            button = action_button(action, shows_text=True)
            button.setAutoRaise(False)
            action.enabledChanged.connect(button.setVisible)
            # The bar keeps its height when the button comes and goes.
            self.setMinimumHeight(button.sizeHint().height() + 6)
            self.addPermanentWidget(button)
        self._diagnosis.updated.connect(self._show_state)
        self._show_state()

    def _show_state(self) -> None:
        self.size_label.setText(size_of(self._document.snapshot))
        counts = tally(self._diagnosis.findings)
        if errors := counts.get(Severity.ERROR):
            rows = self._diagnosis.rows_left_out()
            name, text = "error", left_out_count(len(rows)) if rows else problems_to_fix(errors)
        elif self._diagnosis.is_holding_back or not self._diagnosis.is_settled:
            name, text = "", ""
        elif warnings := counts.get(Severity.WARNING):
            name = "warning"
            text = f"{_('Ready to export')} · {count_of(Severity.WARNING, warnings)}"
        else:
            name, text = "done", _("Ready to export")
        self._symbol.show_icon(name)
        self.verdict_label.setText(text)
