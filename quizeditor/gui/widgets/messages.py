"""Message boxes in plain text, with buttons that say what they do."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialogButtonBox, QLabel, QMessageBox, QSizePolicy, QWidget

from quizeditor.gui.widgets.dialog import Dialog, main_button
from quizeditor.gui.widgets.icons import icon
from quizeditor.gui.widgets.plain import literal
from quizeditor.i18n import _

_Role = QMessageBox.ButtonRole
_WIDEST_BUTTONS = 840


def _box(parent: QWidget | None, icon_name: str, text: str, more: str) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.NoIcon, "QuizEditor", "", parent=parent)
    side = 2 * box.fontMetrics().height()
    box.setIconPixmap(icon(icon_name).pixmap(QSize(side, side), box.devicePixelRatioF()))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setInformativeText(more)
    # The informative text would guess at HTML whatever the box's format says.
    for each in box.findChildren(QLabel):
        each.setTextFormat(Qt.TextFormat.PlainText)
    return box


def tell(
    parent: QWidget | None, text: str, more: str = "", *, is_failure: bool = True, offer: str = ""
) -> bool:
    """Whether the teacher took the `offer`, which is a second button."""
    box = _box(parent, "warning" if is_failure else "notice", text, more)
    main_button(box.addButton(QMessageBox.StandardButton.Ok))
    offered = box.addButton(literal(offer), _Role.ActionRole) if offer else None
    box.setDefaultButton(QMessageBox.StandardButton.Ok)
    box.setEscapeButton(QMessageBox.StandardButton.Ok)
    box.exec()
    box.deleteLater()
    return offered is not None and box.clickedButton() is offered


def ask(
    parent: QWidget,
    text: str,
    more: str,
    *answers: str,
    risky: str = "",
    icon_name: str = "warning",
) -> str | None:
    """The answer that was chosen, or None for Cancel. The first is the default, never `risky`."""
    box = _box(parent, icon_name, text, more)
    buttons = {box.addButton(literal(answer), _Role.AcceptRole): answer for answer in answers}
    if risky:
        buttons[box.addButton(literal(risky), _Role.DestructiveRole)] = risky
    cancel = box.addButton(_("Cancel"), _Role.RejectRole)
    box.setEscapeButton(cancel)
    box.setDefaultButton(main_button(next(iter(buttons)) if answers else cancel))
    # Qt would rather clip their words than let a message box grow much wider.
    if (row := box.findChild(QDialogButtonBox)) and row.sizeHint().width() > _WIDEST_BUTTONS:
        row.setOrientation(Qt.Orientation.Vertical)
        row.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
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
    from quizeditor.gui.widgets.sentences import sentence_list

    view = sentence_list(title)
    view.addItems(list(sentences))
    viewer(parent, title, view).ask()
