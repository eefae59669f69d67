"""Takes a file or pasted text, and shows its questions as they will arrive."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QTimer
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QFileDialog, QPlainTextEdit, QWidget

from quizeditor.errors import QuizError, explain
from quizeditor.formats.copied.reading import Copied
from quizeditor.formats.copied.restoring import with_marks
from quizeditor.formats.recognition import format_of
from quizeditor.formats.results import Imported
from quizeditor.formats.source import Options, Source
from quizeditor.formats.table import READABLE, WRITABLE
from quizeditor.gui import settings
from quizeditor.gui.importing.import_options import ImportOptions
from quizeditor.gui.launching import open_externally
from quizeditor.gui.widgets import clipboard
from quizeditor.gui.widgets.answers import is_draft
from quizeditor.gui.widgets.background import Background
from quizeditor.gui.widgets.copied_text import copied_in
from quizeditor.gui.widgets.dialog import Dialog
from quizeditor.gui.widgets.layouts import column, row
from quizeditor.gui.widgets.messages import ask, tell
from quizeditor.gui.widgets.plain import ElidedLabel, Note, button
from quizeditor.gui.widgets.sentences import sentence_list
from quizeditor.gui.widgets.tables import QuestionTable
from quizeditor.i18n import _, count_questions, counted
from quizeditor.jobs.pasting import without_padding_below
from quizeditor.model.content import Content, RichText, joined
from quizeditor.storage.files.atomic import write_atomically
from quizeditor.storage.files.stored import StoredFile
from quizeditor.storage.snapshot import Snapshot

_PAUSE_MS = 300
_MOST_NOTES = 500
# What was read, and whether the file's encoding can matter. None for a package.
_Outcome = tuple[Imported, bool] | QuizError | OSError | None


class _PastedText(QPlainTextEdit):
    """Shows the plain reading, and remembers the marks and formulas of what was pasted."""

    marked: Content = ""
    warning = ""

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasText() or clipboard.is_text(source)

    def insertFromMimeData(self, source: QMimeData) -> None:
        self.insert_copied(copied_in(source))

    def insert_copied(self, copied: Copied) -> None:
        self.textCursor().removeSelectedText()
        if self.document().isEmpty():
            self.marked = self.warning = ""
        if isinstance(copied.content, RichText):
            self.marked = joined((copied.content, self.marked), "\n")
        self.warning = copied.warning or self.warning
        # Qt takes seconds to lay out a million empty rows.
        self.insertPlainText(without_padding_below(copied.typed))
        self.ensureCursorVisible()


class ImportDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, _("Import"), _("Import"), 58)
        self.setAcceptDrops(True)
        self.path: Path | None = None
        self.imported: Imported | None = None
        self.is_package = self.is_reading = False
        self._readings = 0
        self._background = Background(self)
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._read)
        self.text = _PastedText(tabChangesFocus=True)
        self.text.setAccessibleName(_("Text to import"))
        self.text.setAcceptDrops(False)
        self.text.setPlaceholderText(
            _("Or paste questions here, such as:\n\n1. How much is 7 × 8?\na) 54\nb) 56\nAnswer: b")
        )
        self.text.textChanged.connect(self._read_soon)
        self.choices = ImportOptions()
        self.choices.changed.connect(self._read)
        self.table = QuestionTable(_("Preview"))
        self.summary, self._name = Note(), ElidedLabel()
        self.notes = sentence_list(_("Changed or left out"))
        self._lay_out()
        self.text.setFocus()  # so that Ctrl+V works at once
        self.resize(self.minimumWidth(), parent.height() * 4 // 5)
        self._show(Imported(""), is_plain_ascii=True)

    def _lay_out(self) -> None:
        choose = button(_("Choose a file…"), self._browse, "open")
        blank = button(_("Get a blank sheet to fill in…"), self._save_blank_sheet)
        self._name.setText(_("Word, Excel, CSV, Moodle, Kahoot, or plain text"))
        self._left = column((self.text, 3), (self.choices, 1))
        right = column((self.table, 3), self.summary, (self.notes, 1))
        self._both = row((self._left, 1), (right, 2), spacing=-1)
        self.add(row(choose, (self._name, 1), blank), (self._both, 1))

    def take_file(self, path: Path) -> None:
        self.path, self.choices.options = path, Options()
        self._name.setText(path.name)
        self.text.hide()
        self._read()

    def _browse(self) -> None:
        suffixes = dict.fromkeys(suffix for each in READABLE.values() for suffix in each.suffixes)
        kinds = f"{_('Questions')} (*{' *'.join(suffixes)} *.zip);;{_('All files')} (*)"
        start = str(settings.last_folder("import_folder"))
        hidden = QFileDialog.Option.HideNameFilterDetails
        chosen, _kind = QFileDialog.getOpenFileName(self, _("Import"), start, kinds, options=hidden)
        if chosen:
            settings.put(import_folder=str(Path(chosen).parent))
            self.take_file(Path(chosen))

    def _save_blank_sheet(self) -> None:
        sheet = WRITABLE["xlsx"]
        start = settings.last_folder("import_folder") / f"{_('Questions')}{sheet.offered_suffix}"
        kind = f"{_(sheet.title)} (*{sheet.offered_suffix})"
        if not (chosen := QFileDialog.getSaveFileName(self, _("Save"), str(start), kind)[0]):
            return
        path = Path(chosen)
        try:
            write_atomically(path, sheet.write(Snapshot()).data)
        except OSError as error:
            tell(self, _("The file was not written."), explain(error))
            return
        settings.put(import_folder=str(path.parent))
        text = _("Fill in “{name}”, save it, and then import it here.").format(name=path.name)
        if ask(self, text, "", _("Open it")):
            open_externally(path)

    def _read_soon(self) -> None:
        self.is_reading = True
        self.accept_button.setEnabled(False)
        self._timer.start()

    def _read(self) -> None:
        self.is_reading, self._readings = True, self._readings + 1
        self.accept_button.setEnabled(False)
        self.summary.tell("", _("Reading…"))
        typed = self.text.document().toRawText()
        given = self.path or Copied(self.text.marked, typed, self.text.warning if typed else "")
        work = partial(_outcome_of, given, self.choices.options)
        self._background.run(work, partial(self._take, self._readings))

    def _take(self, reading: int, outcome: _Outcome) -> None:
        if reading != self._readings:
            return
        self.is_reading = self._timer.isActive()
        self.is_package = outcome is None
        if isinstance(outcome, tuple):
            self._show(outcome[0], is_plain_ascii=outcome[1])
        elif outcome is None:
            self.accept()
        else:
            self._show(Imported(""), is_plain_ascii=True)
            self.summary.tell("error", explain(outcome))

    def _show(self, imported: Imported, *, is_plain_ascii: bool) -> None:
        self.imported, questions = imported, imported.questions
        has_choices = self.choices.show_assumed(imported, is_plain_ascii=is_plain_ascii)
        self.choices.setVisible(has_choices)
        self._both.setStretchFactor(self._left, int(has_choices or self.path is None))
        self.table.show_questions(questions)
        self.notes.clear()
        self.notes.addItems([str(note) for note in imported.notes[:_MOST_NOTES]])
        self.notes.setVisible(bool(imported.notes))
        self.accept_button.setEnabled(bool(questions))
        text = _("Found: {count}.").format(count=count_questions(len(questions)))
        if drafts := sum(map(is_draft, questions)):
            text += " " + counted(
                "{count} lacks its answer or its text, and comes in as a draft.",
                "{count} lack their answer or their text, and come in as drafts.",
                drafts,
            )
        self.summary.tell("warning" if drafts or not questions else "done", text)
        self.summary.setVisible(bool(imported.file))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if clipboard.local_paths(event.mimeData()):
            clipboard.accept_as_copy(event)

    def dropEvent(self, event: QDropEvent) -> None:
        clipboard.accept_as_copy(event)
        self.take_file(clipboard.local_paths(event.mimeData())[0])

    def done(self, result: int) -> None:
        self._timer.stop()
        self._background.stop()
        super().done(result)


def _outcome_of(given: Path | Copied, options: Options) -> _Outcome:
    try:
        if isinstance(given, Copied):
            stored = StoredFile.in_memory(given.typed.encode(errors="replace"))
            source = Source(_("Pasted text"), stored, None, options)
        elif given.is_dir():
            return None
        else:
            source = Source.at(given, options)
        if (format_ := format_of(source)) is None:
            return None
        imported = format_.read(source)
        if isinstance(given, Copied):
            imported.questions = with_marks(imported.questions, given.content)
            if given.warning:
                imported.note("", given.warning)
        return imported, isinstance(given, Copied) or not imported.encoding or source.data.isascii()
    except (QuizError, OSError) as error:
        return error
