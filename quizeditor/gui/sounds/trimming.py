"""Cuts the current question's sound down to one stretch of it."""

from functools import partial

from quizeditor.gui.editor.card.sound_bar import file_of, outlines
from quizeditor.gui.shell.window import Window
from quizeditor.gui.sounds.attaching import put
from quizeditor.gui.sounds.trimmer import Trimmer
from quizeditor.gui.widgets.dialog import Dialog
from quizeditor.gui.widgets.messages import tell
from quizeditor.gui.widgets.plain import Note, label
from quizeditor.gui.widgets.waiting import attempt
from quizeditor.i18n import _
from quizeditor.jobs.sounds import bring_in_stretch
from quizeditor.media.sounds.outline import Outline
from quizeditor.storage.files.stored import StoredFile


class TrimDialog(Dialog):
    def __init__(self, window: Window, name: str, file: StoredFile, outline: Outline) -> None:
        super().__init__(window, _("Trim the sound"), _("Trim"), 40)
        self.note = Note()
        self.trimmer = Trimmer(self.note)
        self.trimmer.show_sound(name, file, outline)
        hint = _("Drag the handles, or use the arrow keys, to choose what stays. Space plays it.")
        self.add(label(hint, wraps=True), self.trimmer, self.note, None)
        if outline.peaks is None:
            text = _(
                "QuizEditor cannot draw or play M4A itself. You can still trim it by time, and "
                "listen in your computer's player."
            )
            self.note.tell("notice", text)
        self.trimmer.player.told.connect(self.fit_height)
        self.fit_height()
        self.trimmer.waveform.start.setFocus()


def trim(window: Window) -> None:
    document, failure = window.document, _("The sound was not trimmed.")
    sound = document.question and document.question.sound
    assert sound
    if (found := file_of(sound, document)) is None:
        tell(window, failure, _("The sound “{name}” is missing.").format(name=sound.src))
        return
    look = partial(window.component(outlines).work_out, *found)
    if (outline := attempt(window, _("Opening…"), look, failure)) is None:
        return
    dialog = TrimDialog(window, *found, outline)
    if dialog.ask() and not dialog.trimmer.is_whole:
        work = partial(bring_in_stretch, *found, *dialog.trimmer.stretch, document.store)
        if arrived := attempt(window, _("Preparing the sound…"), work, failure):
            put(window, _("Trim the sound"), arrived)
