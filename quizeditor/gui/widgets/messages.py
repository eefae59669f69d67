"""Message boxes in plain text, with buttons that say what they do."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from quizeditor.gui.widgets.dialog import Dialog
from quizeditor.gui.widgets.plain import literal, sentence_list
from quizeditor.i18n import _

_Role = QMessageBox.ButtonRole


def _box(parent: QWidget | None, kind: QMessageBox.Icon, text: str, more: str) -> QMessageBox:
    box = QMessageBox(kind, "QuizEditor", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    # One text, since the informative one guesses at HTML whatever the format says.
    box.setText(f"{text}\n\n{more}" if more else text)
    return box


def tell(parent: QWidget | None, text: str, more: str = "", *, is_failure: bool = True) -> None:
    kind = QMessageBox.Icon.Warning if is_failure else QMessageBox.Icon.Information
    box = _box(parent, kind, text, more)
    box.exec()
    box.deleteLater()


def ask(parent: QWidget, text: str, more: str, *answers: str, risky: str = "") -> str | None:
    """The answer that was chosen, or None for Cancel. The first is the default, never `risky`."""
    box = _box(parent, QMessageBox.Icon.Warning, text, more)
    buttons = {box.addButton(literal(answer), _Role.AcceptRole): answer for answer in answers}
    if risky:
        buttons[box.addButton(literal(risky), _Role.DestructiveRole)] = risky
    cancel = box.addButton(_("Cancel"), _Role.RejectRole)
    box.setEscapeButton(cancel)
    box.setDefaultButton(next(iter(buttons)) if answers else cancel)
    box.exec()
    chosen = next((answer for each, answer in buttons.items() if each is box.clickedButton()), None)
    box.deleteLater()
    return chosen


def viewer(parent: QWidget, title: str, view: QWidget) -> Dialog:
    """A dialog that only shows something."""
    dialog = Dialog(parent, title, _("Close"), 38)
    dialog.cancel_button.hide()
    dialog.add((view, 1))
    return dialog


def show_list(parent: QWidget, title: str, sentences: Sequence[str]) -> None:
    view = sentence_list(title)
    view.addItems(list(sentences))
    viewer(parent, title, view).ask()
