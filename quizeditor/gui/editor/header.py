"""The bar above the editor: the way back, the quiz's title, and what can be done with the quiz."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QFocusEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QSizePolicy, QToolButton

from quizeditor.gui.shell.places import HEADER, HEADER_BACK, HEADER_SAVE
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.layouts import row
from quizeditor.gui.widgets.plain import label
from quizeditor.gui.widgets.shared_history import SharedHistory
from quizeditor.gui.widgets.theme import GAP, MARGIN, Look, dress
from quizeditor.i18n import _
from quizeditor.text.cleaning import clean

# What the title keeps, in lines' heights, before the buttons give up their words.
_TITLE_ROOM = 7
_RESTYLING = (QEvent.Type.StyleChange, QEvent.Type.FontChange)


class TitleField(QLineEdit):
    """One line that is as wide as its text, if there is room."""

    # The new text, and whether it was typed: typing merges into one undo step, pasting does not.
    edited = Signal(str, bool)

    def __init__(self) -> None:
        super().__init__(placeholderText=_("Title of the quiz"))
        self._value = ""
        self.setAccessibleName(self.placeholderText())
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        SharedHistory(self)
        self.textEdited.connect(self._commit)
        self.textChanged.connect(self.updateGeometry)

    def show_value(self, text: str) -> None:
        if text != self._value:
            self._value = text
            self.setText(text)
            if not self.hasFocus():
                self.setCursorPosition(0)

    def focus_at_end(self) -> None:
        self.setFocus()
        self.end(False)

    def _commit(self, text: str) -> None:
        old, self._value = self._value, clean(text)
        if self._value != old:
            self.edited.emit(self._value, len(self._value) <= len(old) + 1)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in (
            Qt.FocusReason.PopupFocusReason,
            Qt.FocusReason.ActiveWindowFocusReason,
        ):
            self.setCursorPosition(0)  # So that a long title shows its start.

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        width = max(map(metrics.horizontalAdvance, (self.text(), self.placeholderText())))
        return QSize(width + metrics.height() + MARGIN, super().sizeHint().height())


class _Button(QToolButton):
    """Not given its action as the default one, which would bring back the action's own icon."""

    def __init__(self, action: QAction, look: Look) -> None:
        super().__init__()
        self._action = action
        self.priority: int = action.property("rank")
        self.setIcon(action.icon())
        self.setText(action.iconText())
        self.setAccessibleName(action.iconText())
        # A click leaves the cursor in the text.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        dress(self, look)
        self.show_words(self.priority > 0)
        self.clicked.connect(action.trigger)
        action.changed.connect(self._follow_action)
        self._follow_action()

    def _follow_action(self) -> None:
        self.setEnabled(self._action.isEnabled())
        self.setToolTip(self._action.toolTip())

    def show_words(self, is_shown: bool) -> None:
        styles = Qt.ToolButtonStyle
        style = styles.ToolButtonTextBesideIcon if is_shown else styles.ToolButtonIconOnly
        self.setToolButtonStyle(style)


def _buttons(actions: Sequence[QAction]) -> list[_Button]:
    return [_Button(each, each.property("look")) for each in actions if not each.isSeparator()]


class Header(QFrame):
    """Drops the words of its lesser buttons, and never hides a button."""

    def __init__(self, window: Window, beside_title: Sequence[QAction]) -> None:
        super().__init__()
        self.setObjectName("header")
        self._document, actions = window.document, window.actions_at
        self.title = TitleField()
        self.saved = label(_("Saved"))
        self.saved.setAccessibleName(self.saved.text())
        self.saved.setToolTip(self.saved.text())
        back, details = _buttons(actions[HEADER_BACK]), _buttons(beside_title)
        self._save, rest = _buttons(actions[HEADER_SAVE]), _buttons(actions[HEADER])
        self._worded = [each for each in (*back, *self._save, *rest) if each.priority]
        self._row = row(
            *(*back, self.title, *details, self.saved, *self._save, None, *rest),
            spacing=GAP - 2,
            margins=(MARGIN, GAP, MARGIN, GAP),
        )
        self.setLayout(self._row)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        document = self._document
        for signal in (document.was_reset, document.saved, document.history.cleanChanged):
            signal.connect(self._show_saved)
        self._show_saved()

    def _show_saved(self) -> None:
        is_saved = self._document.home is not None and not self._document.is_modified
        for button in self._save:
            button.setVisible(not is_saved)
        self.saved.setVisible(is_saved)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in _RESTYLING:
            QTimer.singleShot(0, self, self._fit)  # Once the buttons have their new size too.

    def _fit(self) -> None:
        for dropped in sorted({0, *(each.priority for each in self._worded)}):
            for button in self._worded:
                button.show_words(button.priority > dropped)
            has_words = all(each.priority > dropped for each in self._save)
            self.saved.setText(_("Saved") if has_words else "✓")
            if self._needed_width() <= self.width():
                break

    def _needed_width(self) -> int:
        """The same whatever the title, and saved or not, so that typing moves no button."""
        buttons = self.findChildren(_Button)
        widths = {each: each.sizeHint().width() + self._row.spacing() for each in buttons}
        save = sum(widths.pop(each) for each in self._save)
        state = max(save, self.saved.sizeHint().width())
        return sum(widths.values()) + state + _TITLE_ROOM * self.fontMetrics().height()
