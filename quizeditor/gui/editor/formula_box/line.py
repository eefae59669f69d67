"""The line on which a formula is typed, with places to fill that Tab goes through."""

import re

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QContextMenuEvent, QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit

from quizeditor.gui.widgets.copied_text import content_in
from quizeditor.gui.widgets.theme import scaled_font
from quizeditor.i18n import _
from quizeditor.markup.tex.easy.names import PLACE
from quizeditor.model.content import Formula, stretches_of
from quizeditor.text.cleaning import one_line, qt_length

_ENDS_OPERAND = re.compile(r"[\w)\]}|+-]\Z(?<![ (][+-])")
_ONE_OPERAND = re.compile(r"[0-9]+(?:[.,][0-9]+)?|.|\([^()]*\)")
_CLOSING = re.compile(r"[)\]}] ?|H2O")
_ROOT = f"root({PLACE}; "


class FormulaLine(QLineEdit):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_("Formula"))
        self.setFont(scaled_font(1.25))

    def _parts(self) -> tuple[str, str, str]:
        """Before the selection, the selection, and after it."""
        start = self.selectionStart() if self.hasSelectedText() else self.cursorPosition()
        before = self.text().encode("utf-16-le")[: 2 * start].decode("utf-16-le", "ignore")
        return before, self.selectedText(), self.text()[len(before + self.selectedText()) :]

    def _select(self, start: int, length: int = 0) -> None:
        self.setSelection(qt_length(self.text()[:start]), length)

    def type_key(self, typed: str, *, is_chemistry: bool) -> None:
        """Types what a `Key` says, and selects the first place in it."""
        self.setFocus()
        before, selected, after = self._parts()
        if typed.startswith("#"):
            if selected and not (is_chemistry or _ONE_OPERAND.fullmatch(selected)):
                selected = f"({selected})"
            has_base = _ENDS_OPERAND.search(before) and (is_chemistry or before[-1] not in "+-")
            typed = (selected or ("" if has_base else PLACE)) + typed[1:]
        elif PLACE in typed and selected:
            # What is selected goes under a root, and after an isotope's numbers.
            at = typed.rindex(PLACE) if typed.startswith((_ROOT, "^")) else typed.index(PLACE)
            typed = typed[:at] + selected + typed[at + 1 :]
        if ")/(" in typed and (before.endswith(("^", "_", "/")) or after.startswith(("^", "_"))):
            typed = f"({typed.strip()})"
        elif re.match(r"\(⬚?.*/|[a-z]{3}|\^.*_", typed) and re.search(r"[\w)]\Z", before):
            typed = f" {typed}"
        self.insert(typed.lstrip() if before[-1:] in ("", " ") else typed)
        if (place := self.text().find(PLACE, len(before), len(self._parts()[0]))) >= 0:
            self._select(place, 1)

    def select_place(self) -> None:
        """The first that is still to be filled, if there is one."""
        if PLACE in self.text():
            self._select(self.text().index(PLACE), 1)

    def _go_on(self) -> bool:
        """To the next place, or else out of the bracket that was being filled."""
        before, selected, after = self._parts()
        at = len(before + selected)
        if PLACE in after:
            self._select(at + after.index(PLACE), 1)
        elif closing := _CLOSING.match(after):
            self._select(at + closing.end())
        return PLACE in after or bool(closing)

    def _go_back(self) -> bool:
        if (place := self._parts()[0].rfind(PLACE)) >= 0:
            self._select(place, 1)
        return place >= 0

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            is_tab = event.key() in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab)
            is_back = event.key() == Qt.Key.Key_Backtab or bool(event.modifiers())
            if is_tab and (self._go_back() if is_back else self._go_on()):
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._paste()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = self.createStandardContextMenu()
        if paste := menu.findChild(QAction, "edit-paste"):
            paste.triggered.disconnect()
            paste.triggered.connect(self._paste)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(event.globalPos())

    def _paste(self) -> None:
        """Qt would take the plain text, in which 2⁵ is 25."""
        content = content_in(QApplication.clipboard().mimeData())
        parts = (
            f" {first.tex} " if isinstance(first, Formula) and not first.shift else reading
            for reading, (first, *_others) in stretches_of(content)
        )
        self.insert(one_line("".join(parts)))

    # Qt drops the selection with the focus, but a button that Tab leads to needs it.
    def focusOutEvent(self, event: QFocusEvent) -> None:
        before, selected, _after = self._parts()
        super().focusOutEvent(event)
        if selected:
            self._select(len(before), qt_length(selected))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(QFocusEvent(event.type(), Qt.FocusReason.OtherFocusReason))
