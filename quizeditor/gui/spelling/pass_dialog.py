"""Goes through the possible typos of the whole quiz, one at a time."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QDialogButtonBox, QPushButton

from quizeditor.errors import QuizError
from quizeditor.gui.shell.window import Window
from quizeditor.gui.spelling import deciding
from quizeditor.gui.spelling.checker import Checker
from quizeditor.gui.spelling.job import Job, Work
from quizeditor.gui.spelling.options_dialog import OptionsDialog
from quizeditor.gui.spelling.typo_view import TypoView
from quizeditor.gui.spelling.walk import Key, key_of, next_typo
from quizeditor.gui.widgets.dialog import Dialog
from quizeditor.gui.widgets.plain import ElidedLabel, Note, button
from quizeditor.gui.widgets.waiting import attempt
from quizeditor.i18n import _, count_questions, format_number
from quizeditor.spelling import dictionaries, my_words
from quizeditor.spelling.correcting import Corrected, Typo, change_all, change_one

_BUSY_AFTER_MS = 300


class PassDialog(Dialog):
    def __init__(self, window: Window) -> None:
        super().__init__(window, _("Check the spelling"), _("Change"), 36)
        self._window, self._document = window, window.document
        self._checker = window.component(Checker)
        self.typo: Typo | None = None
        self._skipped: set[Key] = set()
        self._steps: list[tuple[Typo, Callable[[], object]]] = []  # each with its undoing
        self._job = Job(self)
        self._job.failed.connect(self._fail)
        self._busy = QTimer(self, singleShot=True, interval=_BUSY_AFTER_MS)
        self._busy.timeout.connect(self._show_busy)
        self.finished.connect(self._stop)
        self.all_button = self._verb(_("Change &all"), self._change_all)
        self.leave_button = self._verb(_("Never check this &question"), self._leave_out)
        self.view = TypoView(
            self.all_button,
            self._verb(_("&Skip"), self._skip),
            self._verb(_("&Ignore in this quiz"), self._ignore),
            self._verb(_("Add to &my words"), self._add),
            self.leave_button,
        )
        self.view.new.textChanged.connect(self._enable_changing)
        self.view.suggestions.itemDoubleClicked.connect(self.accept)
        self.note, self.remark, self.languages = Note(), Note(), ElidedLabel()
        self.add(self.note, self.remark, (self.view, 1), self.languages)
        self.undo_button = button(_("Undo"), self._undo, "undo")
        for each in (button(_("&Options…"), self._show_options), self.undo_button):
            self.buttons.addButton(each, QDialogButtonBox.ButtonRole.ResetRole)
            each.setAutoDefault(True)
        self.cancel_button.setText(_("Close"))
        self.cancel_button.setAutoDefault(True)
        self._begin()

    def _verb(self, words: str, act: Callable[[Typo], object]) -> QPushButton:
        result = button(words, lambda: self.typo and act(self.typo))
        result.setAutoDefault(True)  # Or Enter on it would change the word.
        result.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the cursor in the word.
        return result

    # Finding

    def _begin(self) -> None:
        self.remark.hide()
        self._checker.read_my_words()
        if self._document.details._spelling.is_off:
            self._end("notice", _("Spelling is turned off for this quiz. Options turns it on."))
        elif not dictionaries.for_language(self._document.language):
            self._fail(_missing(self._document.language))
        else:
            self._show_busy()
            self._job.start(self._beginning())

    def _beginning(self) -> Work[None]:
        languages = yield from self._checker.find_languages()
        self.languages.setText(" + ".join(map(deciding.language_name, languages.both)))
        also = self._document.details._spelling.also
        if also and not dictionaries.for_language(also):
            self.remark.tell("warning", _missing(also))
        elif languages.is_foreign:
            text = _(
                "Many words are unknown, so none is underlined. If they are in another language, "
                "choose it or add its dictionary under Options."
            )
            self.remark.tell("notice", text)
        yield from self._finding(0)

    def _go_on(self, typo: Typo) -> None:
        self.typo = None
        self._busy.start()
        self._job.start(self._finding(typo.row or 0))

    def _finding(self, first_row: int) -> Work[None]:
        languages = self._checker.languages or (yield from self._checker.find_languages())
        typo = yield from next_typo(self._window, languages, first_row, self._skipped)
        if typo is None:
            self._end("done", self._summary())
            return
        self._show(typo)
        suggestions = partial(self._checker.word_cache.suggestions, languages)
        self.view.suggest((yield from suggestions(typo.word.text)))
        # They can take a second, so the next word's are fetched while she reads these.
        with suppress(QuizError):
            passed = self._skipped | {key_of(typo)}
            if coming := (yield from next_typo(self._window, languages, typo.row or 0, passed)):
                yield from suggestions(coming.word.text)

    def _summary(self) -> str:
        lines = [_("The check is finished.") if self._steps else _("No typos were found.")]
        if self._skipped:
            lines.append(
                _("Skipped words: {count}").format(count=format_number(len(self._skipped)))
            )
        if left_out := sum(each._is_spelling_off for each in self._document.questions):
            lines.append(_("Not checked: {questions}").format(questions=count_questions(left_out)))
        lines.append(_("Wrong choices are not checked: they may be misspelt on purpose."))
        return "\n".join(lines)

    # Showing

    def _show(self, typo: Typo) -> None:
        question = None if typo.row is None else self._document.questions[typo.row]
        if question:
            self._document.select([question._id])
        self._arrange(typo)
        self.note.hide()
        self.leave_button.setEnabled(question is not None)
        self.view.show_typo(typo, question)
        self._enable_changing()
        self.fit_height()

    def _show_busy(self) -> None:
        self._end("notice", _("Checking…"))
        self.setFocus()  # Or an Enter that was meant for the next word would close it.
        self.cancel_button.setDefault(False)

    def _fail(self, cause: str) -> None:
        if self.typo:
            self.view.say(cause)
        else:
            self._end("warning", f"{_('The spelling could not be checked.')}\n{cause}")

    def _end(self, icon_name: str, text: str) -> None:
        self._arrange(None)
        self.note.tell(icon_name, text)
        self.cancel_button.setFocus()
        self.fit_height()

    def _arrange(self, typo: Typo | None) -> None:
        self._busy.stop()
        self.typo = typo
        for each in (self.view, self.accept_button):
            each.setVisible(typo is not None)
        (self.accept_button if typo else self.cancel_button).setDefault(True)
        self.undo_button.setEnabled(bool(self._steps))

    def _enable_changing(self) -> None:
        is_other = self.typo is not None and self.view.new_word() not in ("", self.typo.word.text)
        for each in (self.accept_button, self.all_button):
            each.setEnabled(is_other)

    # Deciding

    def accept(self) -> None:
        if self.typo and self.accept_button.isEnabled():
            self._change(
                self.typo, change_one(self._document.quiz, self.typo, self.view.new_word())
            )

    def _change_all(self, typo: Typo) -> None:
        work = partial(change_all, self._document.quiz, typo.word.text, self.view.new_word())
        if corrected := attempt(self, _("Correct the spelling"), work, _("Nothing was changed.")):
            self._change(typo, corrected)

    def _change(self, typo: Typo, corrected: Corrected) -> None:
        if deciding.correct(self._window, typo, corrected):
            self._record(typo, self._document.history.undo)
        if why := deciding.refusal(corrected):
            self.remark.tell("warning", why)
            self.fit_height()

    def _skip(self, typo: Typo) -> None:
        self._skipped.add(key := key_of(typo))
        self._record(typo, partial(self._skipped.remove, key))

    def _ignore(self, typo: Typo) -> None:
        deciding.ignore(self._window, typo.word.text)
        self._record(typo, self._document.history.undo)

    def _add(self, typo: Typo) -> None:
        edit = partial(deciding.edit_my_words, self._window, self)
        if edit(partial(my_words.add, typo.word.text)):
            self._record(typo, partial(edit, partial(my_words.remove, typo.word.text)))

    def _leave_out(self, typo: Typo) -> None:
        deciding.switch_selected(self._window, is_off=True)
        self._record(typo, self._document.history.undo)

    def _record(self, typo: Typo, undo: Callable[[], object]) -> None:
        self._steps.append((typo, undo))
        self.remark.hide()
        self._go_on(typo)

    def _undo(self) -> None:
        if self._steps:
            typo, undo = self._steps.pop()
            undo()
            self._go_on(typo)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo):
            self._undo()
        else:
            super().keyPressEvent(event)

    def _show_options(self) -> None:
        self._stop()
        OptionsDialog(self._window, self).ask()
        # Its own steps may now lie on top of ours in the history.
        self._steps.clear()
        self._skipped.clear()
        self._begin()

    def _stop(self) -> None:
        self._job.stop()
        self._busy.stop()


def _missing(language: str) -> str:
    how = _("You can add one under Options.") if dictionaries.available() else ""
    return f"{dictionaries.why_none(deciding.language_name(language))} {how}".strip()
