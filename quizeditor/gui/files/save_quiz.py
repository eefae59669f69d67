"""Saves the open quiz, and asks before unsaved work is closed.

Each function tells whether the quiz is now safe, with all its pictures. This module is loaded at
the start: work must be savable even after the stick with the program has been pulled out.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from quizeditor.errors import QuizError, cause_of, explain
from quizeditor.gui import settings
from quizeditor.gui.dialects.converting import fit_for_saving
from quizeditor.gui.files.library import remember_place
from quizeditor.gui.files.save_dialog import SaveDialog
from quizeditor.gui.launching import open_externally
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.banner import UNTIL_EDITED, UNTIL_SAVED
from quizeditor.gui.widgets.messages import ask
from quizeditor.gui.widgets.waiting import wait_for
from quizeditor.i18n import _
from quizeditor.jobs.outside_changes import whereabouts
from quizeditor.jobs.versioned_saving import save_with_versions
from quizeditor.progress import Cancelled
from quizeditor.storage.history.versions import Versions
from quizeditor.storage.home import Home
from quizeditor.storage.saving import Saved
from quizeditor.text.names import some_of


def may_close(window: Window) -> bool:
    document = window.document
    if not document.is_modified:
        return _may_close_unchanged(window)
    if document.unsaved_pictures and document.history.isClean():
        keep, discard = _("Save again"), _("Close without them")
        text, more = _incomplete_words(document.unsaved_pictures)
    else:
        keep, discard = _("Save"), _("Don't save")
        text = _("Save the changes to “{name}”?").format(name=document.name)
        more = _("If you don't, they will be lost.")
    answer = ask(window, text, more, keep, risky=discard)
    return answer == discard or (answer == keep and save(window))


def _may_close_unchanged(window: Window) -> bool:
    """Asks only if the quiz, or a part of it, may be nowhere else."""
    document, discard = window.document, _("Don't save")
    if document.place and whereabouts(document.home, document.source).may_be_deleted:
        text = gone_words(document.place)[0]
        more = _("If it has been deleted, this window has the only copy.")
        answer = ask(window, text, more, _("Save elsewhere…"), risky=discard)
        return answer == discard or (answer is not None and save_as(window))
    if spoilt := document.lost_on_disk:
        more = _("Saving puts back what this window has.")
        answer = ask(window, spoilt_words(spoilt), more, _("Save"), risky=discard)
        return answer == discard or (answer is not None and save(window))
    return True


def save_and_confirm(window: Window) -> bool:
    if is_saved := save(window):
        window.statusBar().showMessage(_("Saved."), 3000)
    return is_saved


def save(window: Window) -> bool:
    home = window.document.home
    if home is None:
        return save_as(window)
    if home.is_gone():
        return _save_without(window, home)
    if home.has_changed():
        elsewhere, overwrite = _("Save elsewhere…"), _("Overwrite")
        answer = ask(
            window,
            _("Another program or window has changed this quiz since you opened it."),
            _("If you overwrite it, the other version is kept as a backup."),
            elsewhere,
            risky=overwrite,
        )
        if answer != overwrite:
            return answer == elsewhere and save_as(window)
    return _write(window)


def _save_without(window: Window, home: Home) -> bool:
    """The old folder is never made anew: the teacher would have two, and look in the other."""
    renamed, elsewhere = home.renamed_folder(), _("Save elsewhere…")
    if renamed is None:
        return bool(ask(window, *gone_words(home.folder), elsewhere)) and save_as(window)
    text = _("The quiz's folder “{old}” has been renamed to “{new}”.")
    there = _("Save in “{name}”").format(name=renamed.name)
    text = text.format(old=home.folder.name, new=renamed.name)
    answer = ask(window, text, "", there, elsewhere)
    if answer != there:
        return answer == elsewhere and save_as(window)
    return _follow(window, home, renamed)


def _follow(window: Window, home: Home, new_place: Path) -> bool:
    """Saves into the quiz's own folder, which the teacher has moved."""
    Versions(home.folder).hand_over(new_place)
    settings.forget(home.folder)
    window.document.home = home.moved_to(new_place)
    return _write(window)


def save_as(window: Window) -> bool:
    document = window.document
    dialog = SaveDialog(window, document)
    if not dialog.ask():
        return False
    target, home = dialog.target, document.home
    # Another program's format may have no place for a title.
    if not (document.quiz.title.strip() or document.snapshot.dialect):
        titled = document.snapshot.with_quiz(replace(document.quiz, title=dialog.title()))
        document.apply(_("Name the quiz"), titled)
    if home and target == home.folder and not home.is_gone():
        return save(window)
    if home and home.is_gone() and home.has_its_index_in(target):
        return _follow(window, home, target)
    return _write(window, target)


def _write(window: Window, elsewhere: Path | None = None) -> bool:
    document = window.document
    was_hand_edited = bool(document.home and document.home.is_hand_edited and not elsewhere)
    try:
        if not fit_for_saving(window):
            return False
        quiz = document.snapshot, document.home, document.store
        work = partial(save_with_versions, *quiz, elsewhere=elsewhere)
        saved, retouched, no_version = wait_for(window, _("Saving…"), work)
    except Cancelled:
        return False
    except (OSError, QuizError) as error:
        return _offer_elsewhere(window, error)
    document.mark_saved(saved, retouched)
    if window.banner.subject in (UNTIL_EDITED, UNTIL_SAVED):
        window.banner.dismiss()
    settings.remember(saved.home.folder, document.quiz.title)
    if elsewhere:
        remember_place(elsewhere.parent)
    if saved.unreadable:
        text = "\n".join(_incomplete_words(saved.unreadable))
        offers = {_("Save again"): partial(save, window)}
        window.banner.tell("error", text, offers, subject=UNTIL_SAVED)
        return False
    _report(window, saved, was_hand_edited=was_hand_edited, is_new_place=bool(elsewhere))
    new = set(retouched.values())
    if shown := [name for name, each in saved.snapshot.files.items() if each in new]:
        window.banner.tell("notice", retouch_words(shown), subject=UNTIL_EDITED)
    if no_version:
        text = _("Saved, but no copy was kept under “Earlier versions”. {cause}")
        window.banner.tell("warning", text.format(cause=cause_of(no_version)))
    return True


def _offer_elsewhere(window: Window, error: OSError | QuizError) -> bool:
    elsewhere = _("Save elsewhere…")
    more = f"{explain(error)}\n\n{_('Your work is still here in the window.')}"
    return bool(ask(window, _("The quiz was not saved."), more, elsewhere)) and save_as(window)


def _report(window: Window, saved: Saved, *, was_hand_edited: bool, is_new_place: bool) -> None:
    if saved.backup:
        text = _("Saved. What it replaced is kept as a backup.")
        if was_hand_edited:
            text = _("Saved without the old file's comments and unknown parts. A backup has them.")
        offers = {_("Show the backup"): partial(open_externally, saved.backup)}
        window.banner.tell("notice", text, offers)
    elif is_new_place:
        text = _("Saved in {folder}").format(folder=saved.home.folder)
        offers = {_("Show the folder"): partial(open_externally, saved.home.folder)}
        window.banner.tell("done", text, offers)


def gone_words(place: Path) -> tuple[str, str]:
    text = _("“{name}” is no longer at {path}.").format(name=place.name, path=place.parent)
    cause = _("It may have been moved, or be on a disk that is not connected.")
    return text, f"{cause} {_('Your work is still here in the window.')}"


def spoilt_words(names: list[str]) -> str:
    return _("Deleted or damaged in the quiz's folder: {names}").format(names=some_of(names))


def retouch_words(names: list[str]) -> str:
    text = _("The quiz now shows what another program has changed: {names}")
    return text.format(names=some_of(names))


def _incomplete_words(names: Sequence[str]) -> tuple[str, str]:
    text = _("The quiz was saved without these files, which cannot be read: {names}")
    more = _("If their zip, folder or stick has been moved, put it back and save again.")
    return text.format(names=some_of(names)), more
