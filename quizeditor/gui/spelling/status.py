"""Has the card's fields underlined, and tells quietly of the typos elsewhere in the quiz."""

from collections.abc import Callable, Collection

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from quizeditor.gui.editor.card.text.rich_field import RichField
from quizeditor.gui.editor.page import EditorPage
from quizeditor.gui.shell.shortcuts import key_name
from quizeditor.gui.shell.window import Window
from quizeditor.gui.spelling import deciding
from quizeditor.gui.spelling.checker import Checker
from quizeditor.gui.spelling.underlining import Underliner
from quizeditor.gui.spelling.waves import Field
from quizeditor.gui.widgets.layouts import row
from quizeditor.gui.widgets.plain import button
from quizeditor.gui.widgets.text_field import TextField
from quizeditor.i18n import _, counted
from quizeditor.model import Part
from quizeditor.model.question import CAPTIONS

_DESCRIPTIONS = [alt for alt, _credit in CAPTIONS.values()]


def _quiet_button(act: Callable[[], object], icon_name: str = "") -> QPushButton:
    result = button("", act, icon_name)
    result.setObjectName("spelling")
    result.setAutoDefault(True)  # So that Enter presses it, as Space does.
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    result.hide()
    return result


def _say(target: QPushButton, text: str) -> None:
    if text != target.text():
        target.setText(text)
        target.setVisible(bool(text))


class SpellingStatus(QWidget):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self._window, self._checker = window, window.component(Checker)
        self._page = window.component(EditorPage)
        self.underliners: dict[Field, Underliner] = {}
        self.count = _quiet_button(self._open_pass, "spelling")
        self.count.setToolTip(f"{_('Check the spelling')} ({key_name('Ctrl+F7')})")
        self.language = _quiet_button(self._set_language)
        self.language.setToolTip(_("Most of this quiz seems to be in that language."))
        self.setLayout(row(self.language, self.count))
        self.setMinimumWidth(1)  # It gives way, and never widens the window.
        window.statusBar().insertPermanentWidget(1, self)
        self._checker.updated.connect(self._show)
        self._show()

    def _show(self) -> None:
        self._find_fields()
        typed: set[str] = set()
        for each in self.underliners.values():
            each.refresh()
            typed |= each.typed_words()
        _say(self.count, self._state(len(self._checker.typos - typed)))
        _say(self.language, self._offer())

    def _find_fields(self) -> None:
        """The card makes most of them when they are first needed."""
        page, form = self._page, self._page.form
        own: dict[Field, Collection[Part]] = {
            page.title: [Part.TITLE],
            form.topic.line: [Part.TOPIC],
            form.text: [Part.TEXT],
            form.explanation: [Part.EXPLANATION],
        }
        for field in {*own, *form.findChildren(TextField)} - self.underliners.keys():
            usual = [Part.ANSWERS] if isinstance(field, RichField) else _DESCRIPTIONS
            self.underliners[field] = Underliner(self._window, field, own.get(field, usual))

    def _state(self, typos: int) -> str:
        checker, document = self._checker, self._window.document
        if checker.failure or document.details._spelling.is_off:
            return _("Spelling is not checked")
        if checker.languages and checker.languages.is_foreign:
            return _("Many unknown words")
        parts = [counted("{count} possible typo", "{count} possible typos", typos)] if typos else []
        if document.question and document.question._is_spelling_off:
            parts.append(_("This question is not checked"))
        return " · ".join(parts)

    def _offer(self) -> str:
        languages, document = self._checker.languages, self._window.document
        # Another program's format may have no place for a language.
        if not languages or languages.main == document.language or document.revision.rest.dialect:
            return ""
        name = deciding.language_name(languages.main)
        return _("Set the language: {language}").format(language=name)

    def _set_language(self) -> None:
        if self._checker.languages:
            deciding.set_language(self._window, self._checker.languages.main)

    def _open_pass(self) -> None:
        from quizeditor.gui.spelling.pass_dialog import PassDialog

        PassDialog(self._window).ask()
