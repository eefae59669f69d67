"""The quiz on the whole screen, as a leader would present it."""

import random
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QPushButton

from quizeditor.errors import QuizError
from quizeditor.gui.editor.page import EditorPage
from quizeditor.gui.editor.preview import card_of, spoken, tell_of_missing_letters
from quizeditor.gui.shell.window import Window
from quizeditor.gui.state.thumbnails import LARGE
from quizeditor.gui.widgets.layouts import column, panel, row
from quizeditor.gui.widgets.plain import Note, button, label
from quizeditor.gui.widgets.waiting import wait_for
from quizeditor.i18n import _, format_number
from quizeditor.media.lookup import Lookup
from quizeditor.model import Question
from quizeditor.model.edits import is_untouched
from quizeditor.progress import Cancelled, Progress
from quizeditor.render.card import Card, paint_card

if TYPE_CHECKING:
    from quizeditor.media.sounds.playing import Playback

_POLL_MS = 50
_Key = Qt.Key
# A presenter's clicker sends Page Down and Page Up.
_ONWARD = (
    _Key.Key_Space,
    _Key.Key_Return,
    _Key.Key_Enter,
    _Key.Key_Right,
    _Key.Key_Down,
    _Key.Key_PageDown,
)
_BACK = (_Key.Key_Left, _Key.Key_Up, _Key.Key_PageUp, _Key.Key_Backspace)


class Presentation(QDialog):
    def __init__(self, window: Window, questions: Sequence[Question], first: int) -> None:
        super().__init__(window, Qt.WindowType.Window)
        self.setWindowTitle(_("Preview"))
        self._in_order, self._thumbnails = questions, window.thumbnails
        self.questions, self.position, self.shows_answer = list(questions), first, False
        self._files, self._lang = window.document.snapshot.files, window.document.quiz.lang
        self._counter, self.note = label(), Note()
        self._playback: Playback | None = None
        self.sound = self._button(_("Play sound"), "P", self._play_or_stop)
        self.sound.setCheckable(True)
        # Neither a formula that is drawn nor a sound that ends sends a signal.
        self._poll = QTimer(self, singleShot=True, interval=_POLL_MS)
        self._poll.timeout.connect(self._catch_up)
        self._is_painted_whole, self.sound_on_card = True, QRectF()
        self._back = self._button(_("Back"), "←", self._go_back)
        self._onward = self._button("", "", self._go_on)
        self.shuffle = self._button(_("Shuffle"), "S", self._reorder)
        self.shuffle.setCheckable(True)
        close = self._button(_("Close"), "Esc", self.reject)
        items = self._counter, None, self._back, self._onward, None, self.sound, self.shuffle, close
        self._bar = panel(column(self.note, row(*items), margins=(12, 6, 12, 6)))
        self._bar.setAutoFillBackground(True)
        self.sound.setVisible(any(question.sound for question in questions))
        self.setLayout(column(None, self._bar))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(_("Preview"))
        window.thumbnails.arrived.connect(self.update)
        self._show_state()

    def _button(self, text: str, key: str, act: Callable[[], object]) -> QPushButton:
        result = button(f"{text} ({key})", act)
        # The keys must keep their meaning after a click.
        result.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return result

    @property
    def question(self) -> Question:
        return self.questions[self.position]

    def _go_on(self) -> None:
        if not self.shows_answer:
            self.shows_answer = True
        elif self.position + 1 < len(self.questions):
            self.position, self.shows_answer = self.position + 1, False
        else:
            self.accept()
        self._show_state()

    def _go_back(self) -> None:
        if not self.shows_answer:
            self.position = max(0, self.position - 1)
        self.shows_answer = False
        self._show_state()

    def _reorder(self) -> None:
        self.questions, self.position, self.shows_answer = list(self._in_order), 0, False
        if self.shuffle.isChecked():
            random.shuffle(self.questions)
        self._show_state()

    def _show_state(self) -> None:
        number, count = format_number(self.position + 1), format_number(len(self.questions))
        self._counter.setText(_("Question {number} of {count}").format(number=number, count=count))
        is_last = self.position + 1 == len(self.questions)
        after = _("Finish") if is_last else _("Next question")
        self._onward.setText(f"{after if self.shows_answer else _('Show answer')} ({_('Space')})")
        self._back.setEnabled(self.shows_answer or self.position > 0)
        self.setAccessibleDescription(spoken(self.question, self.shows_answer, self._lang))
        self._stop_sound()
        self.sound.setEnabled(self.question.sound is not None)
        tell_of_missing_letters(self.note, self.question)
        # What comes next is decoded and drawn meanwhile.
        self._card(self.questions[min(self.position + 1, len(self.questions) - 1)], False)
        self._card(self.question, True)
        self.update()

    def _card(self, question: Question, shows_answer: bool) -> Card:
        return card_of(question, shows_answer, self._lang, self._thumbnails, LARGE)

    def _play_or_stop(self) -> None:
        if self._playback or not (sound := self.question.sound):
            self._stop_sound()
            return

        def load(_progress: Progress) -> "Playback":
            from quizeditor.media.sounds.playing import Playback

            if (name := Lookup(self._files).find(sound.src).name) is None:
                raise QuizError(_("The sound “{name}” is missing.").format(name=sound.src))
            return Playback(self._files[name].read(name), name)

        try:
            self._playback = wait_for(self, _("Opening…"), load)
            self._playback.start()
        except Cancelled:
            self._stop_sound()
        except QuizError as error:
            self._stop_sound()
            self.note.tell("warning", str(error))
        else:
            tell_of_missing_letters(self.note, self.question)
            self._poll.start()

    def _stop_sound(self) -> None:
        if self._playback:
            self._playback.stop()
            self._playback = None
        self.sound.setChecked(False)

    def _catch_up(self) -> None:
        if not self._is_painted_whole:
            self.update()
        if self._playback and self._playback.is_playing:
            self._poll.start()
        elif self._playback:
            self._stop_sound()

    def done(self, result: int) -> None:
        self._stop_sound()
        super().done(result)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ONWARD:
            self._go_on()
        elif event.key() in _BACK:
            self._go_back()
        elif event.key() == _Key.Key_S:
            self.shuffle.click()
        elif event.key() == _Key.Key_P:
            self.sound.click()
        else:
            super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() is not Qt.MouseButton.LeftButton:
            return
        if self.sound_on_card.contains(event.position()):
            self.sound.click()
        elif event.position().y() < self._bar.y():
            self._go_on()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(0, 0, self.width(), self._bar.y())
        with QPainter(self) as painter:
            card = self._card(self.question, self.shows_answer)
            self.sound_on_card = paint_card(painter, area, card)
        self._is_painted_whole = card.question is self.question
        if not self._is_painted_whole:
            self._poll.start()


def present(window: Window, *, is_shuffled: bool, from_current: bool) -> None:
    listed = window.component(EditorPage).list.rows.questions
    if questions := [each for each in listed if not is_untouched(each)]:
        current = window.document.question if from_current else None
        first = next((at for at, each in enumerate(questions) if each is current), 0)
        view = Presentation(window, questions, first)
        if is_shuffled:
            view.shuffle.click()
        view.setModal(True)
        view.setGeometry(window.screen().geometry())
        view.showFullScreen()
        view.exec()
        view.deleteLater()
