"""Which server a package is to suit: ours, or the one that a sample package came from."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from quizeditor.gui import settings
from quizeditor.gui.dialects.converting import listed
from quizeditor.gui.widgets.file_dialogs import choose_package
from quizeditor.gui.widgets.layouts import column, row
from quizeditor.gui.widgets.plain import Note, button, combo, label, set_entries
from quizeditor.gui.widgets.waiting import attempt, wait_for
from quizeditor.i18n import _
from quizeditor.jobs.dialects import (
    OURS,
    Sample,
    as_written,
    read_sample,
    remember_sample,
    remembered_sample,
)
from quizeditor.storage.snapshot import Snapshot


def choose_sample(window: QWidget) -> Sample | None:
    path = choose_package(window, _("Choose a package that the server accepts"))
    if path is None:
        return None
    failure = _("“{name}” cannot be opened.").format(name=path.name)
    return attempt(window, _("Opening…"), lambda _progress: read_sample(path), failure)


class ServerChoice(QWidget):
    changed = Signal()

    def __init__(self, snapshot: Snapshot, sample: Sample | None) -> None:
        super().__init__()
        self._source = self.snapshot = snapshot  # The latter is as the package will hold it.
        self._own = Sample("", snapshot.dialect) if snapshot.dialect else None
        self._sample = remembered_sample()
        self._offered: list[Sample] = []
        self.box = combo(_("Suits"))
        self.note = Note()
        self.reading_button = button(_("How the sample was read…"), self._correct)
        other = button(_("Like another package…"), self._browse)
        choice = row(label(_("Suits")), self.box, other)
        self.setLayout(column(choice, self.note, row(None, self.reading_button)))
        self.box.currentIndexChanged.connect(self._show_choice)
        usual = self._sample if settings.get("export_like_sample", False) else None
        self._offer(sample or self._own or usual or OURS)

    def set_source(self, snapshot: Snapshot) -> None:
        self._source = snapshot
        self._show_choice()

    def remember(self) -> None:
        chosen = self._offered[self.box.currentIndex()]
        if chosen is not self._own:
            settings.put(export_like_sample=chosen is not OURS)
            remember_sample(chosen)

    def _offer(self, chosen: Sample) -> None:
        if chosen.dialect is None:
            chosen = OURS
        elif chosen is not self._own:
            self._sample = chosen
        self._offered = [each for each in (OURS, self._own, self._sample) if each]
        names = dict(enumerate(map(self._name_of, self._offered)))
        set_entries(self.box, names, self._offered.index(chosen))
        self._show_choice()

    def _name_of(self, sample: Sample) -> str:
        if sample is OURS:
            return _("A QuizEditor server")
        if sample is self._own:
            return _("The server that this quiz was made for")
        return _("The server that “{name}” came from").format(name=sample.name)

    def _show_choice(self) -> None:
        chosen = self._offered[self.box.currentIndex()]
        self.snapshot, losses = wait_for(
            self, _("Checking…"), lambda _progress: as_written(self._source, chosen)
        )
        self.reading_button.setVisible(chosen is self._sample)
        if losses:
            text = _("That format cannot hold these, so the package will lack them:")
            self.note.tell("warning", f"{text}\n{listed(losses)}")
        elif chosen is OURS:
            text = _(
                "Another server, such as the original game's, has a format of its own. For "
                "that, export like a package that it accepts, such as its KVIZ_DEMO.zip."
            )
            self.note.tell("notice", text)
        else:
            self.note.tell("done", _("That format holds the whole quiz."))
        self.changed.emit()

    def _browse(self) -> None:
        if sample := choose_sample(self):
            self._offer(sample)

    def _correct(self) -> None:
        from quizeditor.gui.dialects.reading_dialog import corrected_by_teacher

        sample = self._sample
        if sample and sample.dialect and (dialect := corrected_by_teacher(self, sample.dialect)):
            self._offer(replace(sample, dialect=dialect))
