"""What our dialogs have in common."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QVBoxLayout, QWidget

from quizeditor.gui.widgets.layouts import Item, insert_item
from quizeditor.i18n import _


class Dialog(QDialog):
    """A column of content above a button that says what will happen, and Cancel."""

    def __init__(self, parent: QWidget, title: str, verb: str, width_in_lines: int = 32) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.buttons, roles = QDialogButtonBox(), QDialogButtonBox.ButtonRole
        self.accept_button = self.buttons.addButton(verb, roles.AcceptRole)
        self.cancel_button = self.buttons.addButton(_("Cancel"), roles.RejectRole)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self._column = QVBoxLayout(self)
        self._column.setSpacing(10)
        self._column.addWidget(self.buttons)
        # Only now that it is in the dialog; and Enter must never mean Cancel.
        self.accept_button.setDefault(True)
        self.cancel_button.setAutoDefault(False)
        widest = self.screen().availableGeometry().width() - 40
        self.setMinimumWidth(min(widest, width_in_lines * self.fontMetrics().height()))

    def add(self, *items: Item) -> None:
        for item in items:
            insert_item(self._column, self._column.count() - 1, item)

    def fit_height(self) -> None:
        """After wrapped text has changed: Qt would squeeze it instead."""
        self._column.invalidate()
        width = max(self.width(), self.minimumWidth()) if self.isVisible() else self.minimumWidth()
        self.resize(width, max(self.heightForWidth(width), self.minimumSizeHint().height()))

    def ask(self) -> bool:
        """Whether the teacher agreed. The fields can be read until control returns to Qt."""
        is_accepted = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return is_accepted
