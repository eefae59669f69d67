"""Takes one question for all the photos, and an answer for each."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QShortcut
from PySide6.QtWidgets import QCheckBox

from quizeditor.gui.editor import questions
from quizeditor.gui.editor.topic_box import TopicBox
from quizeditor.gui.pictures.photos.batch import Batch
from quizeditor.gui.pictures.photos.large_photo import LargePhoto
from quizeditor.gui.pictures.photos.photo_list import PhotoList
from quizeditor.gui.pictures.photos.preparer import Preparer
from quizeditor.gui.shell.shortcuts import shortcuts
from quizeditor.gui.shell.window import Window
from quizeditor.gui.widgets.dialog import Dialog
from quizeditor.gui.widgets.layouts import column, order_tabs, row
from quizeditor.gui.widgets.messages import ask
from quizeditor.gui.widgets.plain import Note, button, form, label, with_keys
from quizeditor.gui.widgets.text_field import TextField
from quizeditor.gui.widgets.waiting import attempt
from quizeditor.i18n import _, counted

_LEAVE_OUT = "Ctrl+L"


class PhotosDialog(Dialog):
    """Once it is accepted, each wanted photo of `batch` has arrived in the document's store."""

    def __init__(self, window: Window, paths: Sequence[Path]) -> None:
        super().__init__(window, _("One question for each picture"), "", 34)
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.batch = Batch(paths, self)
        self.text = TextField(_("Question"))
        self.text.setUndoRedoEnabled(True)
        self.text.show_value(_("What is in the picture?"))
        self.topic = TopicBox(window.document)
        self.topic.show_value(questions.current_topic(window.document))
        self._given = self.text.value(), self.topic.value()
        self.from_names = QCheckBox(_("Take the answers from the files' names"))
        self.from_names.setChecked(True)
        self.list = PhotoList(self.batch)
        self.large = LargePhoto(self.list.photo)
        self._place, self._problem = label(), label(wraps=True)
        self._leave = button("", self._toggle)
        self._leave.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.note, self._spare_lines = Note(), 0
        self._preparer = Preparer(self.batch, window.document.store, self.list.on_view)

        beside = column((self.large, 1), self._problem, row(self._place, None, self._leave))
        middle = row((self.list, 1), (beside, 1), spacing=-1)
        self.add(form(self.text, self.topic), self.from_names, (middle, 1), self.note)
        if not any(photo.proposed for photo in self.batch.photos):
            self.from_names.hide()
        fields = self.text, self.topic, self.from_names, self.list.line
        order_tabs(self._leave, *fields, self.buttons)
        self._connect()
        self._refresh()
        room = self.screen().availableGeometry().size() - QSize(40, 70)
        self.resize(room.boundedTo(QSize(64, 46) * self.fontMetrics().height()))
        self.text.selectAll()
        self.text.setFocus()
        self._preparer.resume()

    def _connect(self) -> None:
        self.text.entered.connect(self.list.line.setFocus)
        self.from_names.toggled.connect(self.batch.propose_answers)
        self.list.pasted.connect(self._note_paste)
        self.list.moved.connect(self._refresh)
        self.batch.dataChanged.connect(self._refresh)
        self.finished.connect(self._preparer.stop)
        self.finished.connect(self.large.stop)
        for key, slot in (
            (_LEAVE_OUT, self._toggle),
            ("Ctrl+Return", self.accept_button.click),
            ("Ctrl+Enter", self.accept_button.click),
        ):
            QShortcut(shortcuts(key)[0], self).activated.connect(slot)

    def _toggle(self) -> None:
        self.batch.toggle(self.list.row)
        if not self.list.photo.is_wanted:
            self.list.go_on(1)

    def _note_paste(self, spare_lines: int) -> None:
        self._spare_lines = spare_lines
        self._refresh()

    def _refresh(self) -> None:
        photos, photo, count = self.batch.photos, self.list.photo, len(self.batch.wanted())
        self.accept_button.setText(counted("Add {count} question", "Add {count} questions", count))
        self.accept_button.setEnabled(count > 0)
        self.large.show_photo(photo)
        place = _("Picture {number} of {count}")
        self._place.setText(place.format(number=self.list.row + 1, count=len(photos)))
        self._problem.setText(photo.problem)
        self._problem.setVisible(bool(photo.problem))
        self._leave.setText(_("Put back") if photo.is_left_out else _("Leave out"))
        self._leave.setToolTip(with_keys(self._leave.text(), shortcuts(_LEAVE_OUT)[0]))
        self._leave.setEnabled(not photo.problem)
        self._show_note()

    def _show_note(self) -> None:
        unusable = _("Pictures that cannot be used: {count}. They will be left out.")
        spare = _("Pasted lines that found no picture: {count}. Check that the answers fit.")
        warnings = {unusable: len(self.batch.unusable()), spare: self._spare_lines}
        warning = " ".join(text.format(count=count) for text, count in warnings.items() if count)
        hint = _("Enter goes to the next picture. A pasted list fills the answers downwards.")
        if (warning or hint) != self.note.label.text():
            self.note.tell("warning" if warning else "notice", warning or hint)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter leads on to the answers, and adds the questions only on that button."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif self._leave.hasFocus():
            self._toggle()
        else:
            self.list.line.setFocus()

    def accept(self) -> None:
        """It stays open if a photo turns out to be unusable only now, and shows that one."""
        wanted = self.batch.wanted()
        self._preparer.pause()
        outcomes = attempt(
            self,
            _("Preparing the pictures…"),
            lambda progress: self._preparer.outcomes(wanted, progress),
            _("No questions were added."),
        )
        for photo, outcome in zip(wanted, outcomes or (), strict=False):
            photo.outcome = outcome
        unusable = [photo for photo in wanted if not photo.is_wanted]
        if outcomes is not None and not unusable:
            super().accept()
            return
        if unusable:
            self.list.go_to(self.batch.photos.index(unusable[0]))
        self.batch.announce()
        self._preparer.resume()

    def reject(self) -> None:
        has_work = any(photo.typed or photo.is_left_out for photo in self.batch.photos)
        has_work |= (self.text.value(), self.topic.value()) != self._given
        text = _("Discard what you have typed here?")
        if not has_work or ask(self, text, "", risky=_("Discard")):
            super().reject()
