"""Tells the teacher, in the banner, what has happened to her quiz outside this window."""

from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import QObject

from quizeditor.gui.actions import Actions
from quizeditor.gui.shell.workspace import Workspace
from quizeditor.gui.state.document import Document
from quizeditor.gui.widgets.banner import UNTIL_EDITED, UNTIL_SAVED, Banner
from quizeditor.i18n import _
from quizeditor.text.names import some_of


def gone_words(place: Path) -> tuple[str, str]:
    text = _("“{name}” is no longer at {path}.").format(name=place.name, path=place.parent)
    cause = _("It may have been moved, or be on a disk that is not connected.")
    return text, f"{cause} {_('Your work is still here in the window.')}"


def spoilt_words(names: list[str]) -> str:
    return _("Deleted or damaged in the quiz's folder: {names}").format(names=some_of(names))


def retouch_words(names: list[str]) -> str:
    text = _("The quiz now shows what another program has changed: {names}")
    return text.format(names=some_of(names))


class DiskNews(QObject):
    def __init__(
        self, document: Document, banner: Banner, actions: Actions, reload: Callable[[], None]
    ) -> None:
        super().__init__(banner)
        self._document, self._banner = document, banner
        self._actions, self._reload = actions, reload
        self._last_warning = ""

    def follow(self, workspace: Workspace) -> None:
        workspace.keeper.failed.connect(self._tell_of_no_recovery)
        workspace.picture_keeper.failed.connect(self._tell_of_no_copies)
        workspace.disk_watch.changed_on_disk.connect(self._tell_of_changes)
        workspace.disk_watch.retouched.connect(self._tell_of_retouch)
        workspace.disk_watch.open_elsewhere.connect(self._tell_of_window)

    def _tell_of_changes(self) -> None:
        document = self._document
        changes, spoilt, files = document.outside, document.lost_on_disk, document.snapshot.files
        if changes.is_gone and document.place:
            text = " ".join(gone_words(document.place))
            self._warn(text, {_("Save…"): self._actions.save.trigger})
        elif changes.has_other_index:
            text = _("Another program or window has changed this quiz since you opened it.")
            self._warn(text, {_("Load that version"): self._reload})
        elif spoilt:
            text, offers = spoilt_words(spoilt), {}
            if all(files[name].copy for name in spoilt if name in files):
                text = f"{text}\n{_('Saving puts back what this window has.')}"
                offers = {_("Save"): self._actions.save.trigger}
            self._warn(text, offers)
        elif self._banner.label.text() == self._last_warning:
            self._banner.dismiss()

    def _warn(self, text: str, offers: Mapping[str, Callable[[], None]]) -> None:
        self._last_warning = text
        self._banner.tell("warning", text, offers, subject=UNTIL_SAVED)

    def _tell_of_retouch(self, names: list[str]) -> None:
        self._banner.tell("notice", retouch_words(names), subject=UNTIL_EDITED)

    def _tell_of_window(self) -> None:
        text = _(
            "This quiz is open in another window too. Neither will overwrite the other unasked."
        )
        self._banner.tell("warning", text)

    def _tell_of_no_recovery(self, cause: str) -> None:
        text = _("Your unsaved work cannot be protected against a crash, so save often. {cause}")
        self._banner.tell("warning", text.format(cause=cause))

    def _tell_of_no_copies(self, cause: str) -> None:
        text = _(
            "QuizEditor cannot keep its own copy of the pictures on this computer, so do not move "
            "the quiz or unplug its disk until you have saved. {cause}"
        )
        self._banner.tell("warning", text.format(cause=cause), subject=UNTIL_SAVED)
