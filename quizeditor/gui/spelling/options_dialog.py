"""The quiz's languages, the words that count as right, and the dictionaries."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QCheckBox, QListWidget, QListWidgetItem, QSizePolicy, QWidget

from quizeditor.gui import settings
from quizeditor.gui.shell.window import Window
from quizeditor.gui.spelling import deciding
from quizeditor.gui.spelling.checker import Checker
from quizeditor.gui.widgets.dialog import Dialog
from quizeditor.gui.widgets.file_dialogs import choose_files
from quizeditor.gui.widgets.layouts import column, row
from quizeditor.gui.widgets.plain import button, combo, form, heading, label, set_entries
from quizeditor.gui.widgets.theme import MARGIN, dress
from quizeditor.gui.widgets.waiting import attempt
from quizeditor.i18n import _, primary_language
from quizeditor.spelling import dictionaries, my_words
from quizeditor.text.cleaning import without_accents

_DATA = Qt.ItemDataRole.UserRole


def _list(name: str) -> QListWidget:
    result = QListWidget()
    result.setAccessibleName(name)
    result.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    result.setMinimumHeight(7 * result.fontMetrics().height())
    return result


def _fill(view: QListWidget, entries: Sequence[tuple[str, object]]) -> None:
    at = view.currentRow()
    view.clear()
    for text, data in entries:
        QListWidgetItem(text, view).setData(_DATA, data)
    view.setCurrentRow(min(max(at, 0), len(entries) - 1))


class OptionsDialog(Dialog):
    def __init__(self, window: Window, parent: QWidget) -> None:
        super().__init__(parent, _("Spelling options"), _("Close"), 34)
        self.cancel_button.hide()
        self._window, self._checker = window, window.component(Checker)
        self.is_on = QCheckBox(_("Check the spelling of this quiz"))
        self.language = combo(_("Language of the questions"))
        self.also = combo(_("Second language"))
        self.words, self.dictionaries = _list(_("My words")), _list(_("Dictionaries"))
        self.forget_button = button(_("Remove the word"), self._remove_word)
        self.remove_button = button(_("Remove"), self._remove_dictionary)
        self.add_button = button(_("Add…"), self._add_dictionary)
        for each in (self.forget_button, self.remove_button, self.add_button):
            each.setAutoDefault(True)  # So that Enter presses it, as Space does.
        words = column(heading(_("My words")), (self.words, 1), row(self.forget_button, None))
        buttons = row(self.add_button, self.remove_button, None)
        added = column(heading(_("Dictionaries")), (self.dictionaries, 1), buttons)
        how = _(
            "For another language, download its dictionary for LibreOffice (an .oxt file), "
            "and add it here."
        )
        lists = row((words, 1), (added, 1), spacing=MARGIN)
        hint = dress(label(how, wraps=True), "muted")
        self.add(self.is_on, form(self.language, self.also), (lists, 1), hint)
        self.is_on.clicked.connect(self._decide)
        self.also.activated.connect(self._decide)
        self.language.activated.connect(self._set_language)
        self.dictionaries.currentRowChanged.connect(self._enable_removing)
        self._checker.read_my_words()
        self._show()
        self.is_on.setFocus()
        self.fit_height()

    def _show(self) -> None:
        details, found = self._window.document.details, dictionaries.available()
        spelling = details._spelling
        self.is_on.setChecked(not spelling.is_off)
        tags = [primary_language(each.tag) for each in found]
        for box, chosen, none in (
            (self.language, details.lang, _("Not stated")),
            (self.also, spelling.also, _("Found automatically")),
        ):
            names = {tag: deciding.language_name(tag) for tag in (*tags, chosen) if tag}
            set_entries(box, {"": none, **names}, chosen)
        here = _("{word} (only in this quiz)")
        words = [(here.format(word=each), each) for each in spelling.ignored]
        mine = sorted(self._checker.my_words, key=without_accents)
        _fill(self.words, [*words, *zip(mine, mine, strict=True)])
        self.forget_button.setEnabled(self.words.count() > 0)
        named = [(deciding.language_name(e.tag) if e.is_added else e.name, e) for e in found]
        _fill(self.dictionaries, named)
        self._enable_removing()

    def _enable_removing(self) -> None:
        item = self.dictionaries.currentItem()
        self.remove_button.setEnabled(bool(item and item.data(_DATA).is_added))

    def _decide(self) -> None:
        old = self._window.document.details._spelling
        new = old._replace(is_off=not self.is_on.isChecked(), also=self.also.currentData())
        deciding.decide(self._window, self.windowTitle(), new)

    def _set_language(self) -> None:
        deciding.set_language(self._window, self.language.currentData())

    def _remove_word(self) -> None:
        old, at = self._window.document.details._spelling, self.words.currentRow()
        if at < len(old.ignored):
            new = old._replace(ignored=old.ignored[:at] + old.ignored[at + 1 :])
            deciding.decide(self._window, self.windowTitle(), new)
        else:
            word = self.words.item(at).data(_DATA)
            deciding.edit_my_words(self._window, self, partial(my_words.remove, word))
        self._show()

    def _add_dictionary(self) -> None:
        downloads = QStandardPaths.StandardLocation.DownloadLocation
        folder, title = settings.last_folder("", downloads), _("Add a dictionary")
        suffixes = ".oxt", ".xpi", ".zip", ".dic"
        if paths := choose_files(self, title, folder, _("Dictionaries"), suffixes, only_one=True):
            failure = _("No dictionary was added.")
            if added := attempt(self, title, lambda _p: dictionaries.add(paths[0]), failure):
                self._checker.start_afresh()
                self._show()
                self.dictionaries.setCurrentRow(dictionaries.available().index(added[0]))

    def _remove_dictionary(self) -> None:
        chosen = self.dictionaries.currentItem().data(_DATA)
        failure = _("Nothing was changed.")
        attempt(self, _("Remove"), lambda _progress: dictionaries.remove(chosen), failure)
        self._checker.start_afresh()
        self._show()
