"""The formula box: a line to type on, buttons, and the result as it will look."""

from PySide6.QtCore import QPoint, QRect, QTimer
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QStackedLayout, QWidget

from quizeditor.gui.editor.formula_box import keys
from quizeditor.gui.editor.formula_box.keypad import Keypad
from quizeditor.gui.editor.formula_box.line import FormulaLine
from quizeditor.gui.editor.formula_box.messages import about_doubts, about_fault
from quizeditor.gui.editor.formula_box.result import Result
from quizeditor.gui.widgets.background import Background
from quizeditor.gui.widgets.dialog import Dialog
from quizeditor.gui.widgets.layouts import order_tabs, row
from quizeditor.gui.widgets.plain import Segment, with_keys
from quizeditor.gui.widgets.theme import GAP
from quizeditor.i18n import _
from quizeditor.markup.tex import formula
from quizeditor.markup.tex.checking import fault_in
from quizeditor.markup.tex.easy.chemistry import is_plainly_chemistry
from quizeditor.markup.tex.easy.names import PLACE
from quizeditor.markup.tex.typed import Spelling, Understood, spelling_of, understood
from quizeditor.model.content import Formula
from quizeditor.text.cleaning import clean, one_line

# Most formulas are faulty for a moment while they are typed.
_PAUSE_MS = 700


def ask_formula(
    anchor: QWidget, start: Formula | str = "", *, is_chemistry: bool = False
) -> Formula | None:
    """A whole formula that can be drawn, or None. `start` is one to change, or selected words."""
    box = FormulaBox(anchor, start, is_chemistry=is_chemistry)
    return box.formula if box.ask() else None


class FormulaBox(Dialog):
    is_compact = True

    def __init__(self, anchor: QWidget, start: Formula | str, *, is_chemistry: bool) -> None:
        self._old = start if isinstance(start, Formula) else None
        verb = _("Change") if self._old else _("Insert")
        super().__init__(anchor.window(), _("Formula"), verb, 35)
        self.formula: Formula | None = None  # while what is typed is fit to be inserted
        self._first = (
            spelling_of(start.tex)
            if isinstance(start, Formula)
            else Spelling(one_line(start), is_chemistry)
        )
        self._is_mode_chosen = is_chemistry or bool(self._old)
        self._message = ("", "")  # its icon, and its words
        self._background = Background(self)
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._tell)
        self.line, self.drawing = FormulaLine(), Result(self._background)
        self._modes = QActionGroup(self)
        self.maths = self._mode(_("Maths"), "Ctrl+Shift+F")
        self.chemistry = self._mode(_("Chemistry"), "Ctrl+Shift+H")
        self._keypads = QStackedLayout()
        self._lay_out()
        self._set_mode(is_chemistry=self._first.is_chemistry)
        self.line.setText(self._first.typed)
        self.line.textChanged.connect(self._read)
        self._read()
        self.line.setFocus()
        self.fit_height()
        self.move(_place_by(anchor, self))

    def _mode(self, name: str, shortcut: str) -> QAction:
        action = QAction(name, self._modes, checkable=True, shortcut=QKeySequence(shortcut))
        action.setToolTip(with_keys(name, action.shortcut()))
        action.triggered.connect(self._choose_mode)
        return action

    def _lay_out(self) -> None:
        stops: list[QWidget] = []
        for rows in (keys.MATHS, keys.CHEMISTRY):
            keypad = Keypad(rows, self._background)
            keypad.pressed.connect(self._type_key)
            self._keypads.addWidget(keypad)
            stops += keypad.findChildren(QWidget)
        switch = [Segment(self.maths), Segment(self.chemistry)]
        self.add(row(*switch, (self.line, 1), spacing=2), self._keypads, (self.drawing, 1))
        order_tabs(*switch, self.line, *stops, self.accept_button, self.cancel_button)

    def _set_mode(self, *, is_chemistry: bool) -> None:
        (self.chemistry if is_chemistry else self.maths).setChecked(True)
        self._keypads.setCurrentIndex(int(is_chemistry))

    def _choose_mode(self) -> None:
        self._is_mode_chosen = True
        self.line.setFocus()
        self._set_mode(is_chemistry=self.chemistry.isChecked())
        self._read()

    def _type_key(self, typed: str) -> None:
        self._is_mode_chosen = True
        self.line.type_key(typed, is_chemistry=self.chemistry.isChecked())

    def _read(self) -> None:
        typed = clean(self.line.text()).strip()
        if not self._is_mode_chosen:
            self._set_mode(is_chemistry=is_plainly_chemistry(typed))
        is_chemistry = self.chemistry.isChecked()
        if self._old and (self.line.text(), is_chemistry) == self._first:
            self._show(Understood(self._old.tex))
        else:
            self._show(understood(typed, is_chemistry=is_chemistry))
        if not self._message[1] and not is_chemistry and is_plainly_chemistry(typed):
            self._message = ("notice", _("If this is chemistry, choose Chemistry above."))
        self.drawing.tell("", "")
        self._timer.start()

    def _show(self, read: Understood) -> None:
        self.formula, self._message = None, ("warning", about_doubts(read.doubts))
        if not read.tex:
            self.drawing.show_hint(self._examples())
        elif fault := fault_in(read.tex):
            self.drawing.fade()
            self._message = ("error", about_fault(fault))
        else:
            new = formula(read.tex)
            self.drawing.show_formula(new)
            if PLACE in read.tex and not (self._old and read.tex == self._old.tex):
                self._message = ("notice", _("Fill in each dotted box. Tab goes to the next."))
            else:
                self.formula = (self._old or new)._replace(tex=new.tex, reading=new.reading)

    def _examples(self) -> str:
        is_chemistry = self.chemistry.isChecked()
        examples = "2H2 + O2 -> 2H2O     SO4 2-" if is_chemistry else "3/4     x^2     sqrt(2)"
        tip = _("In the text itself, $3/4$ becomes a formula without this box.")
        return f"{_('Use the buttons, or type like this:')}\n{examples}\n{tip}"

    def _tell(self) -> None:
        self.drawing.tell(*self._message)
        self.line.setAccessibleDescription(self._message[1])

    def accept(self) -> None:
        if self.formula:
            super().accept()
        elif not self.line.text().strip():
            self.reject()
        else:
            self._tell()
            self.line.setFocus()
            self.line.select_place()

    def done(self, result: int) -> None:
        self._timer.stop()
        self._background.stop()
        super().done(result)


def _place_by(anchor: QWidget, box: QWidget) -> QPoint:
    """Below the anchor or above it, or else wherever on the screen it covers least of it."""
    window, screen = anchor.window(), anchor.screen().availableGeometry()
    # The box has no frame yet, but will get one like the window's.
    size = box.size() + (window.frameSize() - window.size())
    field = QRect(anchor.mapToGlobal(QPoint()), anchor.size())
    left = field.center().x() - size.width() // 2
    corners = (
        QPoint(left, field.bottom() + GAP),
        QPoint(left, field.top() - GAP - size.height()),
        QPoint(field.right() + GAP, field.top()),
        QPoint(field.left() - GAP - size.width(), field.top()),
    )

    def on_screen(corner: QPoint) -> QPoint:
        x = max(screen.left(), min(corner.x(), screen.right() + 1 - size.width()))
        return QPoint(x, max(screen.top(), min(corner.y(), screen.bottom() + 1 - size.height())))

    def covered(corner: QPoint) -> int:
        common = QRect(corner, size).intersected(field)
        return common.width() * common.height()

    return min(map(on_screen, corners), key=covered)
