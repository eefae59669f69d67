"""Tells the teacher, in the banner, what has happened to her quiz outside this window."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QObject

from quizeditor.gui.files.restore_quiz import reload
from quizeditor.gui.files.save_quiz import gone_words, retouch_words, save_and_confirm, spoilt_words
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.banner import UNTIL_EDITED, UNTIL_SAVED
from quizeditor.i18n import _


class DiskNews(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, workspace = window, window.workspace
        self._last_warning = ""
        workspace.keeper.failed.connect(self._tell_of_no_recovery)
        workspace.picture_keeper.failed.connect(self._tell_of_no_copies)
        workspace.disk_watch.changed_on_disk.connect(self._tell_of_changes)
        workspace.disk_watch.retouched.connect(self._tell_of_retouch)
        workspace.disk_watch.open_elsewhere.connect(self._tell_of_window)

    def _tell_of_changes(self) -> None:
        document = self._window.document
        changes, spoilt, files = document.outside, document.lost_on_disk, document.snapshot.files
        if changes.is_gone and document.place:
            text = " ".join(gone_words(document.place))
            self._warn(text, {_("Save…"): partial(save_and_confirm, self._window)})
        elif changes.has_other_index:
            text = _("Another program or window has changed this quiz since you opened it.")
            self._warn(text, {_("Load that version"): partial(reload, self._window)})
        elif spoilt:
            text, offers = spoilt_words(spoilt), {}
            if all(files[name].copy for name in spoilt if name in files):
                text = f"{text}\n{_('Saving puts back what this window has.')}"
                offers = {_("Save"): partial(save_and_confirm, self._window)}
            self._warn(text, offers)
        elif self._window.banner.label.text() == self._last_warning:
            self._window.banner.dismiss()

    def _warn(self, text: str, offers: Mapping[str, Callable[[], object]]) -> None:
        self._last_warning = text
        self._window.banner.tell("warning", text, offers, subject=UNTIL_SAVED)

    def _tell_of_retouch(self, names: list[str]) -> None:
        self._window.banner.tell("notice", retouch_words(names), subject=UNTIL_EDITED)

    def _tell_of_window(self) -> None:
        text = _(
            "This quiz is open in another window too. Neither will overwrite the other unasked."
        )
        self._window.banner.tell("warning", text)

    def _tell_of_no_recovery(self, cause: str) -> None:
        text = _("Your unsaved work cannot be protected against a crash, so save often. {cause}")
        self._window.banner.tell("warning", text.format(cause=cause))

    def _tell_of_no_copies(self, cause: str) -> None:
        text = _(
            "QuizEditor cannot keep its own copy of the quiz's files on this computer, so do not "
            "move the quiz or unplug its disk until you have saved. {cause}"
        )
        self._window.banner.tell("warning", text.format(cause=cause), subject=UNTIL_SAVED)
