"""Which server a package is to suit: ours, any other, or the one that a sample came from."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from quizeditor.errors import QuizError, explain
from quizeditor.findings.loss import Loss
from quizeditor.formats.easel import Easel
from quizeditor.gui import settings
from quizeditor.gui.dialects.converting import listed
from quizeditor.gui.exporting.changes_view import ChangesView
from quizeditor.gui.widgets.file_dialogs import choose_package
from quizeditor.gui.widgets.layouts import column, row
from quizeditor.gui.widgets.plain import Note, button, combo, label, set_entries
from quizeditor.gui.widgets.waiting import attempt, wait_for
from quizeditor.i18n import N_, _
from quizeditor.index.schema import lowest_version
from quizeditor.jobs.dialects import (
    FORMAT_1,
    OURS,
    Sample,
    as_written,
    read_sample,
    remember_sample,
    remembered_sample,
)
from quizeditor.jobs.flattening import Flat
from quizeditor.model import Quiz
from quizeditor.progress import Cancelled
from quizeditor.storage.snapshot import Snapshot

_LEFT_OUT = N_("What that server cannot play is left out")


def choose_sample(window: QWidget) -> Sample | None:
    path = choose_package(window, _("Choose a package that the server accepts"))
    if path is None:
        return None
    failure = _("“{name}” cannot be opened.").format(name=path.name)
    return attempt(window, _("Opening…"), lambda _progress: read_sample(path), failure)


class ServerChoice(QWidget):
    changed = Signal()

    def __init__(
        self, parent: QWidget, whole: Quiz, snapshot: Snapshot, sample: Sample | None
    ) -> None:
        """`snapshot` has those questions of the `whole` quiz that are to be exported."""
        super().__init__(parent)
        self._source = snapshot
        self.flat: Flat | None = None  # as the package will hold it; None if that failed
        self._numbers = {each._id: at for at, each in enumerate(whole.questions, 1)}
        self._needs_format_2 = lowest_version(snapshot.quiz) > 1
        self._easel = Easel(snapshot.files)
        self._own = Sample("", snapshot.dialect) if snapshot.dialect else None
        self._sample = remembered_sample()
        self._offered: list[Sample] = []
        self.box = combo(_("Made for"))
        self.note, self.advice, self.changes = Note(), Note(), ChangesView()
        self.reading_button = button(_("How the sample was read…"), self._correct)
        self.retry_button = button(_("Try again"), self._show_choice)
        other = button(_("Like another package…"), self._browse)
        choice = row(label(_("Made for")), self.box, other)
        buttons = row(None, self.retry_button, self.reading_button)
        self.setLayout(column(choice, self.note, self.advice, (self.changes, 1), buttons))
        self.box.currentIndexChanged.connect(self._show_choice)
        usual = self._sample if settings.get("export_like_sample", False) else None
        # Until she says otherwise, what every server takes: her own quiz loses nothing by it.
        simplest = OURS if settings.get("export_for_own_game", False) else FORMAT_1
        self._offer(sample or self._own or usual or simplest)

    def set_source(self, snapshot: Snapshot) -> None:
        self._source = snapshot
        self._show_choice()

    def remember(self) -> None:
        chosen = self._offered[self.box.currentIndex()]
        if chosen is not self._own:
            settings.put(export_like_sample=chosen.dialect is not None)
            remember_sample(chosen)
        if self._needs_format_2:
            settings.put(export_for_own_game=chosen is OURS)

    def _offer(self, chosen: Sample) -> None:
        simplest = FORMAT_1 if self._needs_format_2 else None
        if chosen.dialect is None:
            chosen = simplest if simplest and chosen.version == 1 else OURS
        elif chosen is not self._own:
            self._sample = chosen
        self._offered = [each for each in (OURS, simplest, self._own, self._sample) if each]
        names = dict(enumerate(map(self._name_of, self._offered)))
        set_entries(self.box, names, self._offered.index(chosen))
        self._show_choice()

    def _name_of(self, sample: Sample) -> str:
        if sample is OURS:
            return _("QuizEditor's own game") if self._needs_format_2 else _("A QuizEditor server")
        if sample is FORMAT_1:
            return _("The original game or another server")
        if sample is self._own:
            return _("The server that this quiz was made for")
        return _("The server that “{name}” came from").format(name=sample.name)

    def _show_choice(self) -> None:
        chosen = self._offered[self.box.currentIndex()]
        self.flat = None
        for each in (self.advice, self.changes):
            each.hide()
        text = _("Drawing pictures…") if self._needs_format_2 else _("Checking…")
        try:
            work = partial(as_written, self._source, chosen, easel=self._easel)
            flat = wait_for(self, text, work)
            flat.refuse_empty()
        except Cancelled:
            self.note.tell("warning", _("The quiz was not simplified, so it cannot be exported."))
        except QuizError as error:
            self.note.tell("error", explain(error))
        else:
            self.flat = flat
            self._show_result(chosen, flat)
        self.retry_button.setVisible(self.flat is None)
        self.reading_button.setVisible(chosen is self._sample)
        self.changed.emit()

    def _show_result(self, chosen: Sample, flat: Flat) -> None:
        if flat.losses and self._needs_format_2:
            self.note.tell("warning", self._summary(flat))
            self.changes.show_changes(self._source.quiz, flat, self._numbers)
        elif flat.losses:
            text = _("That format cannot hold these, so the package will lack them:")
            self.note.tell("warning", f"{text}\n{listed(flat.losses)}")
        elif chosen is not OURS:
            self.note.tell("done", _("That format holds the whole quiz."))
        elif self._needs_format_2:
            text = _("Everything stays as it is. Only an up-to-date QuizEditor can play it.")
            self.note.tell("done", text)
        else:
            text = _(
                "Another server, such as the original game's, has a format of its own. For "
                "that, export like a package that it accepts, such as its KVIZ_DEMO.zip."
            )
            self.note.tell("notice", text)
        if chosen is not OURS and (warnings := flat.warnings()):
            self.advice.show_findings(warnings)
        elif chosen is FORMAT_1:
            text = _(
                "That server may need a format of its own. Then export like a package that it "
                "accepts, such as its KVIZ_DEMO.zip."
            )
            self.advice.tell("notice", text)

    def _summary(self, flat: Flat) -> str:
        text = _("The package gets simpler questions. Your own quiz stays as it is.")
        of_the_quiz = [loss for loss in flat.losses if not loss.numbers]
        lacks = _("That format cannot hold these, so the package will lack them:")
        lines = [f"{text} {self.left_out_text()}".strip()]
        return "\n".join([*lines, lacks, listed(of_the_quiz)] if of_the_quiz else lines)

    def left_out_text(self) -> str:
        """A sentence on the questions that the chosen server cannot show; empty if none."""
        questions, kept = self._source.quiz.questions, set(self.flat.numbers if self.flat else ())
        gone = [self._numbers[each._id] for at, each in enumerate(questions, 1) if at not in kept]
        return f"{Loss(_LEFT_OUT, tuple(gone))}." if gone else ""

    def _browse(self) -> None:
        if sample := choose_sample(self):
            self._offer(sample)

    def _correct(self) -> None:
        from quizeditor.gui.dialects.reading_dialog import corrected_by_teacher

        sample = self._sample
        if sample and sample.dialect and (dialect := corrected_by_teacher(self, sample.dialect)):
            self._offer(replace(sample, dialect=dialect))
