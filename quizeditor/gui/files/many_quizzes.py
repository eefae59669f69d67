"""A folder of quizzes cannot be opened as one, so it is offered to "My quizzes"."""

from functools import partial
from pathlib import Path

from quizeditor.gui.files.library import NamedFolders, own_folders
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.messages import ask, tell
from quizeditor.gui.widgets.waiting import wait_for
from quizeditor.i18n import _, counted
from quizeditor.library.finding import Place, exports_among, is_zip, resolved, survey
from quizeditor.library.reading import is_another_zip
from quizeditor.progress import Cancelled, Progress
from quizeditor.text.cleaning import printable


def offer_if_many(window: Window, folder: Path) -> bool:
    """False if the folder is to be opened after all."""
    folder, named = resolved(folder), window.component(NamedFolders)
    try:
        count = wait_for(window, _("Opening…"), partial(_count_unless_one_quiz, folder))
    except Cancelled:
        return True
    if not count:
        return False
    name = printable(folder.name or str(folder))
    text = counted(
        "“{name}” holds {count} quiz.", "“{name}” holds {count} quizzes.", count, name=name
    )
    if any(folder.is_relative_to(resolved(each)) for each in (*own_folders(), *named.all())):
        tell(window, text, _("They are in “My quizzes” already."), is_failure=False)
        return True
    more = _(
        "Add the folder to “My quizzes” to see and search them all. Nothing is moved or copied."
    )
    if ask(window, text, more, _("Add to “My quizzes”"), icon_name="notice"):
        named.add(folder)
        if window.document.is_open:
            window.banner.tell("done", _("“{name}” is now in “My quizzes”.").format(name=name))
    return True


def _count_unless_one_quiz(folder: Path, progress: Progress) -> int:
    found = survey([Place(folder)], progress).quizzes
    paths = [
        path
        for path in found.keys() - exports_among(found)
        if found[path].is_in_the_cloud or not is_another_zip(path)
    ]
    if all(map(is_zip, paths)):
        return 0 if any(folder.glob("*.[xX][mM][lL]")) else len(paths)
    return 0 if folder in paths or len(paths) == 1 else len(paths)
