"""Opens a question's picture in the picture editor."""

from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.messages import ask, tell
from quizeditor.gui.widgets.waiting import attempt
from quizeditor.i18n import _
from quizeditor.media.lookup import Lookup
from quizeditor.model import Part, edits
from quizeditor.text.cleaning import one_line


def edit_picture(window: Window, part: Part = Part.IMAGE) -> None:
    from quizeditor.gui.pictures.picture_editor.applying import PictureEdit
    from quizeditor.media.pictures.editing import open_original

    document, question = window.document, window.document.question
    picture = edits.picture_at(question, part) if question else None
    if question is None or picture is None:
        tell(window, _("Add a picture to the question first."), is_failure=False)
        return
    failure = _("The picture cannot be edited.")
    name = Lookup(document.snapshot.files).find(picture.src).name
    if name is None:
        missing = _("The file “{name}” is not in the quiz.")
        tell(window, failure, missing.format(name=one_line(picture.src)))
        return
    stored = document.snapshot.files[name]
    original = attempt(
        window,
        _("Preparing the picture…"),
        lambda _progress: open_original(stored.read(name), name),
        failure,
    )
    if original is None:
        return
    if not original.is_animation or ask(
        window,
        _("This picture is an animation."),
        _("Once it is edited, it no longer moves: only its first frame is kept."),
        _("Edit the first frame"),
    ):
        PictureEdit(document, question, part, picture, original).run(window)
