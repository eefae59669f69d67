"""Records a sound for the current question. It begins at once, and Enter stops it."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar

from quizeditor.errors import QuizError
from quizeditor.gui.shell.window import Window
from quizeditor.gui.sounds.attaching import put
from quizeditor.gui.sounds.trimmer import Trimmer
from quizeditor.gui.widgets.dialog import Dialog
from quizeditor.gui.widgets.layouts import column, panel, row
from quizeditor.gui.widgets.messages import ask
from quizeditor.gui.widgets.plain import Note, Symbol, button, label
from quizeditor.gui.widgets.theme import scaled_font
from quizeditor.gui.widgets.waiting import attempt
from quizeditor.gui.widgets.waveform import clock
from quizeditor.i18n import _
from quizeditor.jobs.pictures import Arrived
from quizeditor.jobs.sounds import bring_in_stretch
from quizeditor.media.sounds import recording
from quizeditor.media.sounds.outline import outline_of
from quizeditor.storage.files.stored import StoredFile

_POLL_MS = 50
# After so long, silence is more likely a muted microphone than a teacher who draws breath.
_SUSPICIOUS_SECONDS = 4


class Recorder(Dialog):
    """Its main button stops the recording, then uses it; or tries again, if there is none."""

    def __init__(self, window: Window) -> None:
        super().__init__(window, _("Record a sound"), _("Stop"), 40)
        self._store, self._name = window.document.store, f"{_('recording')}.wav"
        self._recording: recording.Recording | None = None
        self._take: StoredFile | None = None
        self.arrived: Arrived | None = None
        self.note, self.time = Note(), label()
        self.time.setFont(scaled_font(2, is_bold=True))
        self.meter = QProgressBar(textVisible=False)
        self.meter.setAccessibleName(_("Loudness"))
        status = row(Symbol("microphone", 2), label(_("Recording. Speak now.")), None, self.time)
        self._live = panel(column(status, self.meter, spacing=12))
        self.trimmer = Trimmer(self.note)
        self.trimmer.player.told.connect(self.fit_height)
        self.again_button = button(_("Record again"), self._start, "microphone")
        self.buttons.addButton(self.again_button, self.buttons.ButtonRole.ResetRole)
        self.add(self._live, self.trimmer, self.note, None)
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._follow)
        self._start()

    def _start(self) -> None:
        """The last take stays until there is a new one."""
        self.trimmer.player.stop()
        self.note.hide()
        try:
            self._recording = recording.Recording()
        except QuizError as error:
            self.note.tell("warning", str(error))
        else:
            self.time.setText(clock(0))
            self._poll.start()
        self._show_state()

    def _follow(self) -> None:
        live = self._recording
        assert live is not None
        self.time.setText(clock(int(live.seconds)))
        self.meter.setValue(round(100 * live.level))
        if live.seconds >= recording.MOST_SECONDS:
            self._stop(_("A recording can be ten minutes long at most."))
        elif live.has_lost_device:
            self._stop(_("The microphone stopped answering. What was recorded until then is kept."))
        elif live.has_heard_sound:
            self.note.hide()
        elif live.seconds > _SUSPICIOUS_SECONDS and self.note.isHidden():
            self.note.tell("warning", _only_silence())
            self.fit_height()

    def _stop(self, why: str = "") -> None:
        assert self._recording is not None
        self._poll.stop()
        take, self._recording = self._recording.finish(), None
        self.note.hide()
        if take:
            self._take = StoredFile.in_memory(take.wav)
            self.trimmer.show_sound(self._name, self._take, outline_of(take.wav, self._name))
            self.trimmer.keep(take.start, take.end)
        if why or not take:
            self.note.tell("warning", why if take else _only_silence())
        self._show_state()

    def _show_state(self) -> None:
        is_live = self._recording is not None
        has_take = self._take is not None and not is_live
        self._live.setVisible(is_live)
        self.trimmer.setVisible(has_take)
        self.again_button.setVisible(has_take)
        after = _("Use the recording") if has_take else _("Try again")
        self.accept_button.setText(_("Stop") if is_live else after)
        (self.trimmer.play_button if has_take else self.accept_button).setFocus()
        self.fit_height()

    def accept(self) -> None:
        if self._recording:
            self._stop()
        elif self._take is None:
            self._start()
        else:
            self.trimmer.player.stop()
            stretch = self.trimmer.stretch
            work = partial(bring_in_stretch, self._name, self._take, *stretch, self._store)
            failure = _("The sound was not added.")
            self.arrived = attempt(self, _("Preparing the sound…"), work, failure)
            if self.arrived:
                super().accept()

    def reject(self) -> None:
        if self._recording:
            self._stop()
        use, discard = _("Use the recording"), _("Discard")
        question = _("Use this recording?"), _("If you discard it, Undo cannot bring it back.")
        answer = ask(self, *question, use, risky=discard) if self._take else discard
        if answer == use:
            self.accept()
        elif answer == discard:
            super().reject()


def _only_silence() -> str:
    return _(
        "Only silence came from the microphone. It may be muted, or the system's privacy settings "
        "may forbid QuizEditor to use it."
    )


def record(window: Window) -> None:
    dialog = Recorder(window)
    if dialog.ask() and dialog.arrived:
        put(window, _("Record a sound"), dialog.arrived)
