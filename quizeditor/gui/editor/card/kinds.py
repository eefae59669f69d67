"""Changes the kind of the selected questions."""

from quizeditor.gui.editor.card.text.inserting import toggle_gap
from quizeditor.gui.editor.card.text.rich_field import RichField
from quizeditor.gui.editor.card.writer import Writer
from quizeditor.gui.shell.window import Window
from quizeditor.gui.state.document import Spot
from quizeditor.gui.widgets.banner import UNTIL_EDITED
from quizeditor.i18n import _
from quizeditor.model import Kind, Part, Question


def set_kind(window: Window, kind: Kind, *, goes_on: bool = True) -> None:
    """If it `goes_on`, the cursor moves to what is still to be typed."""
    from quizeditor.model.changing_kind import loses_something, with_kind

    document, lang = window.document, window.document.language
    is_shelved = is_reordered = False

    def change(question: Question) -> Question:
        nonlocal is_shelved, is_reordered
        new = with_kind(question, kind, lang)
        is_shelved = is_shelved or loses_something(question, new)
        is_reordered |= new is not question and kind is Kind.ORDER and len(new.body.texts()) > 1
        return new

    window.component(Writer).change_selected(_("Change the kind of question"), change, Part.ANSWERS)
    if goes_on and len(document.selection) == 1 and (question := document.question):
        is_text_next = not question.text or (kind is Kind.GAPS and not question.body.gaps)
        part = Part.TEXT if is_text_next else Part.ANSWERS
        document.point_at(Spot((question._id,), part, _next_to_type(question)))
    if is_reordered:
        text = _("Check that the items stand in their right order. Drag them by their numbers.")
        window.banner.tell("warning", text, subject=UNTIL_EDITED)
    elif is_shelved:
        _tell_of_shelf(window)


def make_gap(window: Window, text: RichField) -> None:
    """A question of any other kind becomes one with gaps."""
    from quizeditor.model.changing_kind import loses_something

    old = window.document.question
    text.setFocus()
    toggle_gap(text)
    new = window.document.question
    if old and new and old.kind is not new.kind and loses_something(old, new):
        _tell_of_shelf(window)


def _tell_of_shelf(window: Window) -> None:
    text = _(
        "Some answers were set aside. Change the kind back to get them again. They are not saved "
        "with the quiz."
    )
    window.banner.tell("notice", text, subject=UNTIL_EDITED)


def _next_to_type(question: Question) -> int:
    """The first of the body's texts that is empty, or the place after them all."""
    if question.kind in (Kind.NUMBER, Kind.GAPS, Kind.SPOT):
        return 0
    texts, pictured = question.body.texts(), dict(question.body.pictures())
    return next((at for at, text in enumerate(texts) if not (text or at in pictured)), len(texts))
