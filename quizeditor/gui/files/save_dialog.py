"""Asks for a quiz's name, and for the place where it gets a folder of that name."""

import os
from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QDialogButtonBox, QFileDialog, QLineEdit, QWidget

from quizeditor.errors import cause_of
from quizeditor.gui import settings
from quizeditor.gui.files.library import last_place, library_folder
from quizeditor.gui.state.document import Document
from quizeditor.gui.widgets.dialog import Dialog
from quizeditor.gui.widgets.layouts import order_tabs, row
from quizeditor.gui.widgets.plain import ElidedLabel, Note, Symbol, button, form, label, tooltip
from quizeditor.i18n import _
from quizeditor.jobs.versioned_saving import holds_quiz, is_vacant
from quizeditor.text.cleaning import clean
from quizeditor.text.names import NamePool, fold, readable_name

_is_folder = os.path.isdir  # Unlike Path.is_dir, it never raises.


class SaveDialog(Dialog):
    """Once it is accepted, `target` is free, is the quiz's own folder, or may be replaced."""

    target: Path

    def __init__(self, parent: QWidget, document: Document) -> None:
        super().__init__(parent, _("Save the quiz"), _("Save"))
        self._home = document.home
        self.name = QLineEdit(placeholderText=_("For example: Fractions, class 6"), maxLength=200)
        self.name.setAccessibleName(_("Name"))
        self._shown_place, self.note = ElidedLabel(), Note()
        self.change_button = button(_("Change…"), self._browse)
        self.change_button.setAccessibleName(_("Change the folder"))
        self.replace_button = button(_("Replace it"), lambda: self._finish(may_replace=True))
        self.buttons.addButton(self.replace_button, QDialogButtonBox.ButtonRole.ActionRole)
        fields = form(self.name)
        place_row = row(Symbol("folder"), (self._shown_place, 1), self.change_button)
        fields.addRow(label(_("In the folder")), place_row)
        self.add(fields, self.note, None)
        order_tabs(self.name, self.change_button, self.buttons)
        self._offer_a_place()
        if document.quiz.title.strip() or document.place:
            self.name.setText(self._free_name(readable_name(document.name, _("Quiz"))))
        self.name.selectAll()
        self.name.setFocus()
        self.name.textChanged.connect(self._comment_on_name)

    def title(self) -> str:
        return " ".join(clean(self.name.text()).split())

    def _offer_a_place(self) -> None:
        last, library = last_place(), library_folder()
        if last and _is_folder(last):
            self._go_to(last)
            return
        self._go_to(library)
        if last and last != library:
            text = _("The folder that you used last cannot be found now: {path}")
            self._say("notice", text.format(path=last))

    def _go_to(self, place: Path) -> None:
        """Or, if that is itself a quiz, to the folder around it."""
        place = place.parent if holds_quiz(place) else place
        self.place, self._names = place, _names_in(place)
        documents = settings.documents()
        shown = place.relative_to(documents.parent) if place.is_relative_to(documents) else place
        self._shown_place.setText(str(shown))
        self._shown_place.setToolTip(tooltip(str(place)))
        self.change_button.setAccessibleDescription(str(place))
        self._say()

    def _browse(self) -> None:
        start = next(filter(_is_folder, (self.place, *self.place.parents)), Path.home())
        chosen = QFileDialog.getExistingDirectory(self, _("Choose a folder"), str(start))
        self.name.setFocus()
        if not chosen:
            return
        folder = Path(chosen).resolve()
        self._go_to(folder)
        if self.place == folder:
            self._comment_on_name()
        elif self._is_own(folder):
            self.name.setText(folder.name)
        else:
            text = _("“{name}” is itself a quiz, so yours gets a folder beside it.")
            self._say("notice", text.format(name=folder.name))

    def _is_own(self, folder: Path) -> bool:
        home = self._home
        if home is None:
            return False
        return home.has_its_index_in(folder) if home.is_gone() else folder == home.folder

    def _free_name(self, name: str) -> str:
        if is_vacant(self.place / self._names.get(fold(name), name)):
            return name
        return NamePool(self._names).take(name, separator=" ")

    def _folder(self) -> Path | None:
        """None while the name has nothing that a folder's may have."""
        typed = self.title()
        name = readable_name(typed, _("Quiz"))
        if name == _("Quiz") and not any(map(str.isalnum, typed)):
            return None
        # On Windows, "reke" is the folder "Reke".
        return self.place / (self._names.get(fold(typed)) or self._names.get(fold(name), name))

    def _comment_on_name(self) -> None:
        folder = self._folder()
        if folder is None:
            self._say()
        elif self._is_own(folder):
            self._say("notice", _("That is this quiz's own folder, so no copy is made."))
        elif fold(folder.name) in self._names and not is_vacant(folder):
            self._say_it_is_taken(folder, "warning")
        elif fold(folder.name) != fold(self.title().rstrip(". ")):
            text = _("Not every computer allows that name, so the folder will be “{name}”.")
            self._say("notice", text.format(name=folder.name))
        else:
            self._say()

    def _say_it_is_taken(self, folder: Path, icon_name: str) -> None:
        text = _("Something else in that folder is called “{name}”. Type another name.")
        if is_quiz := holds_quiz(folder):
            text = _(
                "You already have a quiz called “{name}”. Type another name, or replace that "
                "quiz: it is then kept as a backup."
            )
        self._say(icon_name, text.format(name=folder.name), offers_to_replace=is_quiz)

    def _say(self, icon_name: str = "", text: str = "", *, offers_to_replace: bool = False) -> None:
        self.note.tell(icon_name, text)
        self.note.setVisible(bool(text))
        self.name.setAccessibleDescription(text)
        self.replace_button.setVisible(offers_to_replace)
        self.fit_height()

    def accept(self) -> None:
        self._finish(may_replace=False)

    def _finish(self, *, may_replace: bool) -> None:
        self._names = _names_in(self.place)  # Another window may have saved there meanwhile.
        self.name.setFocus()
        if (folder := self._folder()) is None:
            self._say("error", _("Type a name for the quiz, with a letter or a digit in it."))
        elif not (
            is_vacant(folder) or self._is_own(folder) or (may_replace and holds_quiz(folder))
        ):
            self._say_it_is_taken(folder, "error")
        elif cause := self._obstacle_to(folder):
            text = _("The quiz cannot be saved in that folder. {cause} Choose another.")
            self._say("error", text.format(cause=cause))
        else:
            self.target = folder.parent.resolve() / folder.name
            super().accept()

    def _obstacle_to(self, folder: Path) -> str:
        """Found by trying: no question about rights is answered truly on every disk."""
        if not _is_folder(self.place) and self.place != library_folder():
            return _("It may have been moved, or be on a disk that is not connected.")
        if not _is_folder(folder):
            try:
                folder.mkdir(parents=True)
            except OSError as error:
                return cause_of(error)
            with suppress(OSError):
                folder.rmdir()
        return ""


def _names_in(place: Path) -> dict[str, str]:
    """By their folded forms."""
    try:
        return {fold(path.name): path.name for path in place.iterdir()}
    except OSError:
        return {}
