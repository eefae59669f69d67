"""Makes one question of each of many pictures."""

from collections.abc import Sequence
from pathlib import Path

from quizeditor.gui.editor import questions
from quizeditor.gui.lists.commands import offers_for
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.banner import UNTIL_EDITED
from quizeditor.gui.widgets.messages import show_list
from quizeditor.i18n import _, counted
from quizeditor.jobs.pictures import Arrived, name_for
from quizeditor.model import Picture, Question
from quizeditor.text.cleaning import clean
from quizeditor.text.proposals import natural_order


def add_many(window: Window, paths: Sequence[Path]) -> None:
    from quizeditor.gui.pictures.photos.dialog import PhotosDialog

    document, banner = window.document, window.banner
    dialog = PhotosDialog(window, sorted(paths, key=lambda path: natural_order(path.name)))
    if not dialog.ask():
        return
    text, topic = dialog.text.value(), dialog.topic.value()
    files, new = dict(document.snapshot.files), []
    for photo in dialog.batch.wanted():
        assert isinstance(photo.outcome, Arrived)
        name, stored = name_for(photo.outcome, files, document.names)
        files[name], answer = stored, clean(photo.answer).strip()
        new.append(Question(text, (answer,) if answer else (), image=Picture(name), topic=topic))
    questions.insert(document, _("Add pictures"), new, files)
    offers = offers_for(window, new)
    if failures := [photo.problem for photo in dialog.batch.unusable()]:
        left_out = counted(
            "{count} picture could not be used.",
            "{count} pictures could not be used.",
            len(failures),
        )
        offers = {_("Show why"): lambda: show_list(window, _("Pictures"), failures), **offers}
        banner.tell("warning", f"{questions.added(len(new))} {left_out}", offers)
    else:
        banner.tell("done", questions.added(len(new)), offers, subject=UNTIL_EDITED)
