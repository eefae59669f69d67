"""Saves the open quiz, and asks before unsaved work is closed."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from quizeditor.errors import QuizError, cause_of, explain
from quizeditor.gui import settings
from quizeditor.gui.dialects.converting import fit_for_saving
from quizeditor.gui.files.disk_news import gone_words, retouch_words, spoilt_words
from quizeditor.gui.launching import open_externally
from quizeditor.gui.state.document import Document
from quizeditor.gui.widgets.banner import UNTIL_EDITED, UNTIL_SAVED, Banner
from quizeditor.gui.widgets.messages import ask
from quizeditor.gui.widgets.waiting import wait_for
from quizeditor.i18n import _
from quizeditor.jobs.outside_changes import whereabouts
from quizeditor.jobs.versioned_saving import folder_for, holds_quiz, save_with_versions
from quizeditor.progress import Cancelled
from quizeditor.storage.history.versions import Versions
from quizeditor.storage.home import Home
from quizeditor.storage.saving import Saved
from quizeditor.text.names import some_of


def show_folder(folder: Path) -> None:
    open_externally(folder)


class SaveFlow:
    """Each method tells whether the quiz is now safe, with all its pictures."""

    def __init__(self, window: QWidget, document: Document, banner: Banner) -> None:
        self._window, self._document, self._banner = window, document, banner

    def may_close(self) -> bool:
        document = self._document
        if not document.is_modified:
            return self._may_close_unchanged()
        if document.unsaved_pictures and document.history.isClean():
            save, discard = _("Save again"), _("Close without them")
            text, more = _incomplete_words(document.unsaved_pictures)
        else:
            save, discard = _("Save"), _("Don't save")
            text = _("Save the changes to “{name}”?").format(name=document.name)
            more = _("If you don't, they will be lost.")
        answer = ask(self._window, text, more, save, risky=discard)
        return answer == discard or (answer == save and self.save())

    def _may_close_unchanged(self) -> bool:
        """Asks only if the quiz, or a part of it, may be nowhere else."""
        document, discard = self._document, _("Don't save")
        if document.place and whereabouts(document.home, document.source).may_be_deleted:
            text = gone_words(document.place)[0]
            more = _("If it has been deleted, this window has the only copy.")
            answer = ask(self._window, text, more, _("Save elsewhere…"), risky=discard)
            return answer == discard or (answer is not None and self.save_as())
        if spoilt := document.lost_on_disk:
            more = _("Saving puts back what this window has.")
            answer = ask(self._window, spoilt_words(spoilt), more, _("Save"), risky=discard)
            return answer == discard or (answer is not None and self.save())
        return True

    def save(self) -> bool:
        home = self._document.home
        if home is None:
            return self.save_as()
        if home.is_gone():
            return self._save_without(home)
        if home.has_changed():
            elsewhere, overwrite = _("Save elsewhere…"), _("Overwrite")
            answer = ask(
                self._window,
                _("Another program or window has changed this quiz since you opened it."),
                _("If you overwrite it, the other version is kept as a backup."),
                elsewhere,
                risky=overwrite,
            )
            if answer != overwrite:
                return answer == elsewhere and self.save_as()
        return self._write()

    def _save_without(self, home: Home) -> bool:
        """The old folder is never made anew: the teacher would have two, and look in the other."""
        renamed, elsewhere = home.renamed_folder(), _("Save elsewhere…")
        if renamed is None:
            return bool(ask(self._window, *gone_words(home.folder), elsewhere)) and self.save_as()
        text = _("The quiz's folder “{old}” has been renamed to “{new}”.")
        there = _("Save in “{name}”").format(name=renamed.name)
        text = text.format(old=home.folder.name, new=renamed.name)
        answer = ask(self._window, text, "", there, elsewhere)
        if answer != there:
            return answer == elsewhere and self.save_as()
        return self._follow(home, renamed)

    def _follow(self, home: Home, new_place: Path) -> bool:
        """Saves into the quiz's own folder, which the teacher has moved."""
        Versions(home.folder).hand_over(new_place)
        settings.forget(home.folder)
        self._document.home = home.moved_to(new_place)
        return self._write()

    def save_as(self) -> bool:
        start = settings.last_folder("quiz_folder")
        chosen = QFileDialog.getExistingDirectory(
            self._window,
            _("Choose a folder. If it is not empty, the quiz gets a new one inside it."),
            str(start),
        )
        if not chosen:
            return False
        folder, home = Path(chosen).resolve(), self._document.home
        if home and folder == home.folder and not home.is_gone():
            return self.save()
        if home and home.is_gone() and home.has_its_index_in(folder):
            return self._follow(home, folder)
        try:
            target = self._folder_in(folder)
        except OSError as error:
            return self._offer_elsewhere(error)
        return target is not None and self._write(target)

    def _folder_in(self, folder: Path) -> Path | None:
        name = self._document.name
        if not holds_quiz(folder):
            return folder_for(folder, name)
        keep, replace = _("Keep both"), _("Replace it")
        answer = ask(
            self._window,
            _("The folder “{name}” already holds a quiz.").format(name=folder.name),
            _("Yours can go into a new folder beside it. A replaced quiz is kept as a backup."),
            keep,
            risky=replace,
        )
        if answer is None:
            return None
        return folder_for(folder.parent, name) if answer == keep else folder

    def _write(self, elsewhere: Path | None = None) -> bool:
        document = self._document
        was_hand_edited = bool(document.home and document.home.is_hand_edited and not elsewhere)
        try:
            if not fit_for_saving(self._window, document):
                return False
            quiz = document.snapshot, document.home, document.store
            work = partial(save_with_versions, *quiz, elsewhere=elsewhere)
            saved, retouched, no_version = wait_for(self._window, _("Saving…"), work)
        except Cancelled:
            return False
        except (OSError, QuizError) as error:
            return self._offer_elsewhere(error)
        document.mark_saved(saved, retouched)
        if self._banner.subject in (UNTIL_EDITED, UNTIL_SAVED):
            self._banner.dismiss()
        settings.remember(saved.home.folder, document.quiz.title)
        if elsewhere:
            settings.put(quiz_folder=str(elsewhere.parent), open_folder=str(elsewhere.parent))
        if saved.unreadable:
            text = "\n".join(_incomplete_words(saved.unreadable))
            self._banner.tell("error", text, {_("Save again"): self.save}, subject=UNTIL_SAVED)
            return False
        self._report(saved, was_hand_edited=was_hand_edited, is_new_place=bool(elsewhere))
        new = set(retouched.values())
        if shown := [name for name, each in saved.snapshot.files.items() if each in new]:
            self._banner.tell("notice", retouch_words(shown), subject=UNTIL_EDITED)
        if no_version:
            text = _("Saved, but no copy was kept under “Earlier versions”. {cause}")
            self._banner.tell("warning", text.format(cause=cause_of(no_version)))
        return True

    def _offer_elsewhere(self, error: OSError | QuizError) -> bool:
        elsewhere = _("Save elsewhere…")
        more = f"{explain(error)}\n\n{_('Your work is still here in the window.')}"
        return (
            ask(self._window, _("The quiz was not saved."), more, elsewhere) is not None
            and self.save_as()
        )

    def _report(self, saved: Saved, *, was_hand_edited: bool, is_new_place: bool) -> None:
        if saved.backup:
            text = _("Saved. What it replaced is kept as a backup.")
            if was_hand_edited:
                text = _(
                    "Saved without the old file's comments and unknown parts. A backup has them."
                )
            self._banner.tell(
                "notice", text, {_("Show the backup"): partial(show_folder, saved.backup)}
            )
        elif is_new_place:
            text = _("Saved in {folder}").format(folder=saved.home.folder)
            self._banner.tell(
                "done", text, {_("Show the folder"): partial(show_folder, saved.home.folder)}
            )


def _incomplete_words(names: Sequence[str]) -> tuple[str, str]:
    text = _("The quiz was saved without these pictures, which cannot be read: {names}")
    more = _("If their zip, folder or stick has been moved, put it back and save again.")
    return text.format(names=some_of(names)), more
