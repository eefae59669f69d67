"""Says when what is listed is not all: quizzes are still being read, or cannot be reached."""

from quizeditor.gui.library.catalogue import Catalogue
from quizeditor.gui.widgets.plain import Note
from quizeditor.i18n import _, counted
from quizeditor.text.cleaning import abridged, printable


def count_quizzes(count: int) -> str:
    return counted("{count} quiz", "{count} quizzes", count)


def still_reading(catalogue: Catalogue) -> str:
    """Empty once all are read."""
    if unread := catalogue.unread:
        return _("Still to read: {quizzes}").format(quizzes=count_quizzes(unread))
    return "" if catalogue.is_surveyed else _("Looking for quizzes…")


def out_of_reach(catalogue: Catalogue) -> str:
    """Empty if all her folders are there."""
    names = abridged([printable(str(each)) for each in catalogue.unreachable_folders()], 3)
    text = _("Cannot be reached: {folders}. Is its stick or drive connected?")
    return names and text.format(folders=names)


def tell_of_troubles(note: Note, catalogue: Catalogue) -> None:
    if catalogue.trouble:
        note.tell("error", catalogue.trouble)
    elif text := out_of_reach(catalogue):
        note.tell("warning", text)
    else:
        note.hide()
