"""The strip on the card that plays, describes and removes the question's sound."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolButton, QWidget

from quizeditor.gui.editor.card.writer import Writer
from quizeditor.gui.shell.places import SOUND_BAR, SOUND_MENU
from quizeditor.gui.shell.window import Window
from quizeditor.gui.state.document import Document, Spot
from quizeditor.gui.state.outlines import Outlines
from quizeditor.gui.widgets.banner import UNTIL_EDITED
from quizeditor.gui.widgets.icons import icon
from quizeditor.gui.widgets.layouts import column, order_tabs, panel, row
from quizeditor.gui.widgets.plain import form, icon_button, label, tooltip
from quizeditor.gui.widgets.sound_player import SoundPlayer
from quizeditor.gui.widgets.text_field import TextField, paint_frame
from quizeditor.gui.widgets.waveform import Waveform, clock
from quizeditor.i18n import _
from quizeditor.media.lookup import Lookup
from quizeditor.model import Part, Question, Sound
from quizeditor.storage.files.stored import StoredFile

# With less room than this for the waveform, in lines of text, the buttons drop their words.
_ROOMY_WAVEFORM = 9
# A dialog blocks the window, and with it the button that stops the sound.
_SILENCING = (QEvent.Type.Hide, QEvent.Type.WindowBlocked)


def outlines(window: Window) -> Outlines:
    """For `Window.component`."""
    result = Outlines(window)
    window.closed.connect(result.stop)
    return result


def file_of(sound: Sound, document: Document) -> tuple[str, StoredFile] | None:
    """Its name in the package, and its bytes. None if it is missing."""
    files = document.files
    name = sound.src if sound.src in files else Lookup(files).find(sound.src).name
    return None if name is None else (name, files[name])


class SoundBar(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._document = window, window.document
        self._outlines = window.component(outlines)
        self._shown: tuple[tuple[int, ...], str] | None = None  # the question, and its sound
        self._files: object = None
        self._file: tuple[str, StoredFile] | None = None
        self._is_tight = False
        self.player = SoundPlayer(self)
        self.play_button = icon_button("play", _("Play sound"), self.play_or_stop)
        self.waveform, self.time = Waveform(1.9), label()
        self.waveform.setCursor(Qt.CursorShape.PointingHandCursor)
        self.trim_button = icon_button("trim", _("Trim…"), window.actions_at[SOUND_BAR][0].trigger)
        self.describe_button = icon_button("details", _("Describe"), self._focus_description)
        self.describe_button.setCheckable(True)
        self.replace_button = icon_button("sound", _("Replace…"), self._offer_replacing)
        self.remove_button = icon_button("delete", _("Remove the sound"), self._remove)
        self._worded = self.trim_button, self.describe_button, self.replace_button
        self.alt = TextField(_("What is heard"), _("Shown with the answer"))
        self.credit = TextField(_("Source"), _("Source or author (optional)"))
        self._lay_out()
        self._connect()
        self.hide()

    def _lay_out(self) -> None:
        for each in self._worded:
            each.setText(each.accessibleName())
            each.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        for each in (self.play_button, *self._worded, self.remove_button):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.time.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._details = panel(form(self.alt, self.credit))
        self._details.hide()
        items = self.play_button, (self.waveform, 1), self.time, *self._worded, self.remove_button
        strip = row(*items, spacing=4)
        self.setLayout(column(strip, self._details, spacing=0, margins=(6, 4, 6, 4)))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        order_tabs(*self.tab_order())

    def _connect(self) -> None:
        self.describe_button.toggled.connect(self._details.setVisible)
        self.alt.edited.connect(partial(self._describe, Part.SOUND_ALT, "alt"))
        self.credit.edited.connect(partial(self._describe, Part.SOUND_CREDIT, "credit"))
        for field in (self.alt, self.credit):
            field.entered.connect(self.focusNextChild)
        self.player.moved.connect(self._show_position)
        self.player.told.connect(self._tell)
        self._window.language_changed.connect(self.player.stop)
        self._outlines.arrived.connect(self._show_outline)

    def tab_order(self) -> list[QWidget]:
        return [self.play_button, *self._worded, self.remove_button, self.alt, self.credit]

    def focus_part(self, part: Part) -> None:
        if field := {Part.SOUND_ALT: self.alt, Part.SOUND_CREDIT: self.credit}.get(part):
            self.describe_button.setChecked(True)
        (field or self.play_button).setFocus()

    def show_sound(self, sound: Sound | None) -> None:
        """That of the current question."""
        document = self._document
        shown = (document.selection[:1], sound.src) if sound else None
        if shown != self._shown or (sound and document.files is not self._files):
            file = file_of(sound, document) if sound else None
            self._files = document.files
            if (shown, file) != (self._shown, self._file):
                self._shown, self._file = shown, file
                self.player.stop()
                self._show_outline()
                self.waveform.setToolTip(tooltip(sound.src if sound else ""))
                self.setVisible(sound is not None)
        if sound:
            self.alt.show_value(sound.alt)
            self.credit.show_value(sound.credit)

    def play_or_stop(self) -> None:
        if self.player.is_playing:
            self.player.stop()
        else:
            self._play_from(0)

    def _play_from(self, seconds: float) -> None:
        if self._file:
            self.player.play(*self._file, seconds)
        elif self._shown:
            self._tell("warning", _("The sound “{name}” is missing.").format(name=self._shown[1]))

    def _tell(self, icon_name: str, text: str) -> None:
        self._window.banner.tell(icon_name, text, subject=UNTIL_EDITED)

    def _show_outline(self) -> None:
        self.waveform.show_outline(self._outlines.get(*self._file) if self._file else None)
        self._show_position(self.waveform.position)

    def _show_position(self, position: float | None) -> None:
        if (position is None) != (self.waveform.position is None):
            name = _("Play sound") if position is None else _("Stop")
            self.play_button.setIcon(icon("play" if position is None else "stop"))
            self.play_button.setAccessibleName(name)
            self.play_button.setToolTip(name)
        self.waveform.show_position(position)
        seconds = self.waveform.seconds
        length = clock(max(1, seconds)) if seconds else "–:––"
        self.time.setText(length if position is None else clock(int(min(position, seconds))))
        self.play_button.setAccessibleDescription(length if seconds else "")

    def _focus_description(self) -> None:
        if self.describe_button.isChecked():
            self.alt.setFocus()

    def _describe(self, part: Part, name: str, text: str, is_typing: bool) -> None:
        def change(question: Question) -> Question:
            return replace(
                question, sound=question.sound and replace(question.sound, **{name: text})
            )

        step = _("Typing") if is_typing else _("Paste")
        self._document.edit_question(step, change, part, is_typing=is_typing)

    def _offer_replacing(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions(self._window.actions_at[SOUND_MENU])
        menu.popup(self.replace_button.mapToGlobal(self.replace_button.rect().bottomLeft()))

    def _remove(self) -> None:
        without = partial(replace, sound=None)
        self._window.component(Writer).change(_("Remove the sound"), without, Part.SOUND)
        self._document.point_at(Spot(part=Part.TEXT))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() == Qt.Key.Key_Delete and focused is self.play_button:
            self._remove()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(
            focused, QToolButton
        ):
            focused.click()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = self.waveform.mapFrom(self, event.position())
        if event.button() is Qt.MouseButton.LeftButton and QRectF(self.waveform.rect()).contains(
            at
        ):
            self._play_from(self.waveform.seconds_at(at.x()))

    def _width_of_words(self) -> int:
        metrics = self.fontMetrics()
        return sum(metrics.horizontalAdvance(f"  {each.text()}") for each in self._worded)

    def minimumSizeHint(self) -> QSize:
        words = 0 if self._is_tight else self._width_of_words()
        return super().minimumSizeHint() - QSize(words, 0)

    def event(self, event: QEvent) -> bool:
        is_handled = super().event(event)
        if isinstance(event, QResizeEvent) or event.type() == QEvent.Type.FontChange:
            self._fit()
        elif event.type() in _SILENCING:
            self.player.stop()
        return is_handled

    def _fit(self) -> None:
        line, styles = self.fontMetrics().height(), Qt.ToolButtonStyle
        self.time.setMinimumWidth(self.fontMetrics().horizontalAdvance("00:00"))
        for each in (self.play_button, *self._worded, self.remove_button):
            each.setIconSize(QSize(line, line) * (1.4 if each is self.play_button else 1))
        icons = 6 * self.remove_button.sizeHint().width() + self.time.minimumWidth()
        self._is_tight = self.width() < icons + self._width_of_words() + _ROOMY_WAVEFORM * line
        style = styles.ToolButtonIconOnly if self._is_tight else styles.ToolButtonTextBesideIcon
        for each in self._worded:
            each.setToolButtonStyle(style)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_frame(painter, QRectF(self.rect()), is_lit=False)
