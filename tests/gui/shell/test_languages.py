"""The real window in each language."""

import gettext
import re

import pytest
from lxml import etree
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QTableView,
    QWidget,
)

from quizeditor import i18n
from quizeditor.gui.shell import language
from quizeditor.locations import PACKAGE
from quizeditor.model import Part
from tests.support.card import act_on_picture
from tests.support.packages import REPOSITORY
from tests.support.processes import python
from tests.support.teacher import action_of, opened_menus

each_language = pytest.mark.parametrize("code", sorted(i18n.LANGUAGES.keys() - {"en"}))
FILE = {"sl": "&Datoteka", "it": "&File", "de": "&Datei", "en": "&File"}
_PROPERTIES = ("toolTip", "accessibleName", "accessibleDescription", "placeholderText", "title")
_DIALOGS = (
    *(
        "Save as…",
        "Quiz details…",
        "Export package…",
        "Check a package…",
        "Replace…",
        "Set the topic…",
        "Move to…",
    ),
    *("Edit the picture…", "How it works", "About QuizEditor"),
    *("Import…", "Export for another program…", "Print…", "Play in class…"),
)


@pytest.fixture(autouse=True)
def english_afterwards(teacher):
    yield
    language.apply("en")


def switch(teacher, code):
    teacher.choose(i18n.LANGUAGES[code])
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert i18n.language() == code


def words_in(top) -> set[str]:
    """All that can be seen or heard of a window, except what is typed into it."""
    words = set()
    for each in (top, *top.findChildren(QWidget), *top.findChildren(QAction)):
        words.update(each.property(name) for name in (*_PROPERTIES, "windowTitle", "iconText"))
        if not isinstance(each, QLineEdit):
            words.add(each.property("text"))
        if isinstance(each, QComboBox):
            words.update(each.itemText(row) for row in range(each.count()))
        if isinstance(each, QAbstractItemView) and (model := each.model()):
            words.update(model.index(row, 0).data() for row in range(model.rowCount()))
        if isinstance(each, QTableView) and each.horizontalHeader().isVisible():
            columns = range(model.columnCount())
            words.update(model.headerData(n, Qt.Orientation.Horizontal) for n in columns)
    return {text for text in words if isinstance(text, str) and text}


def tour(teacher, folder) -> set[str]:
    """The words of the window and its dialogs, on a quiz whose own texts have no letters."""
    folder.mkdir()
    (folder / "1.png").write_bytes((REPOSITORY / "examples/quiz_demo/clock.png").read_bytes())
    opened_menus(teacher.window)
    words = words_in(teacher.window)
    teacher.write("1+1?\t2", "2+2?\t4")
    teacher.will_pick(folder / "1.png")
    teacher.press("Ctrl+Shift+P")

    def read(dialog):
        words.update(words_in(dialog))
        dialog.reject()

    for name in _DIALOGS:
        teacher.will(read)
        action_of(teacher.window, name).trigger()
        teacher.settle()
    for kind in "23456781":
        teacher.press(f"Ctrl+{kind}")
        teacher.problems()
        words |= words_in(teacher.window)
    return words


@each_language
def test_a_change_of_language_loses_nothing(teacher, code):
    teacher.write("Čas?\tzdaj", "Größe?\tgroß")
    quiz, steps = teacher.document.quiz, teacher.document.history.count()
    switch(teacher, code)
    assert teacher.window.menuBar().actions()[0].text() == FILE[code]
    assert (teacher.document.quiz, teacher.document.history.count()) == (quiz, steps)
    assert teacher.window.isWindowModified()
    assert teacher.listed() == [1, 2]
    teacher.press("Ctrl+Z")
    assert teacher.document.quiz != quiz
    teacher.press("Ctrl+Y", "Ctrl+Return")
    assert teacher.texts == ["Čas?", "Größe?", ""]


def test_the_forms_requests_are_answered_once_after_changes_of_language(teacher):
    teacher.write("Čas?\tzdaj")
    switch(teacher, "de")
    switch(teacher, "en")
    field, steps = teacher.form.pictures[Part.ANSWER_IMAGE], teacher.document.history.count()
    teacher.will_pick(REPOSITORY / "examples/quiz_demo/clock.png")
    teacher.click(field.well)
    assert teacher.questions[0].answer_image.src == "clock.png"
    teacher.will_click("Cancel")
    act_on_picture(teacher, field, "Edit…")
    act_on_picture(teacher, field, "Remove")
    assert teacher.questions[0].answer_image is None
    assert teacher.told[1:] == ["Edit the picture"]
    assert teacher.document.history.count() == steps + 2


@each_language
def test_no_english_is_left_after_a_change(teacher, code, tmp_path):
    english = tour(teacher, tmp_path / "1")
    teacher.will_click("Don't save")
    teacher.press("Ctrl+W")
    switch(teacher, code)
    left = english & tour(teacher, tmp_path / "2")
    # Some words, such as "Quiz", are the same in both.
    assert {text for text in left if i18n._(text) != text} == set()
    assert not any(re.search(r"\b(the|question|picture)\b", text) for text in left)


class Bracketing(gettext.NullTranslations):
    def gettext(self, message):
        return f"⟦{message}⟧"

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


def test_no_text_bypasses_the_catalogues(teacher, tmp_path, monkeypatch):
    monkeypatch.setattr(gettext, "translation", lambda *_given, **_named: Bracketing())
    switch(teacher, "en")
    words = tour(teacher, tmp_path / "1")
    monkeypatch.undo()
    assert {"⟦Save⟧", "⟦Crop⟧", "⟦Export to⟧"} <= words
    assert {"⟦Text to import⟧", "⟦Format⟧", "⟦Worksheet⟧", "⟦With phones⟧"} <= words
    keys = r"\(\S+\)$"
    paths = r"\S*[/\\]\S*|\S+\.png"
    # Languages have their own names, and "True" and "False" are the quiz's own text.
    languages = [*i18n.LANGUAGES.values(), "Hrvatski", "Magyar", "Français", "Español"]
    names = "|".join(["QuizEditor", r"\b[kM]B\b", "^OK$", "True", "False", *languages])
    # First, since a path may end in a translated name. A tooltip is wrapped in a paragraph.
    rests = {text: re.sub("(?s)⟦.*⟧|^<p style=[^>]*>|</p>$", "", text) for text in words}
    bare = {text: re.sub(f"{keys}|{paths}|{names}", "", rest) for text, rest in rests.items()}
    assert {text for text, rest in bare.items() if re.search("[A-Za-z]{2}", rest)} == set()


@each_language
def test_keys_stay_the_same_and_mnemonics_differ(teacher, code):
    def keys():
        return [action.shortcuts() for _command, action in teacher.window.commands.all]

    before = keys()
    switch(teacher, code)
    assert keys() == before
    titles = [action.text() for action in teacher.window.menuBar().actions()]
    letters = {title.split("&")[1][0].lower() for title in titles}
    assert len(letters) == len(titles)


def test_qts_own_words_follow_at_once(teacher):
    expected = {
        "sl": ("V redu", "Kopiraj", "Ime datoteke:", "Alt+Gor"),
        "de": ("OK", "Kopieren", "Dateiname:", "Alt+Hoch"),
        "it": ("OK", "Copia", "Nome del file:", "Alt+Su"),
        "en": ("OK", "Copy", "File name:", "Alt+Up"),
    }
    for code, (ok, copy, file_name, keys) in expected.items():
        switch(teacher, code)
        dialog = QFileDialog(teacher.window, options=QFileDialog.Option.DontUseNativeDialog)
        menu = dialog.findChild(QLineEdit).createStandardContextMenu()
        assert QCoreApplication.translate("QPlatformTheme", "OK") == ok
        assert copy in [each.text().replace("&", "").split("\t")[0] for each in menu.actions()]
        assert dialog.findChild(QLabel, "fileNameLabel").text().replace("&", "") == file_name
        shortcut = action_of(teacher.window, "Move up").shortcut()
        assert shortcut.toString(QKeySequence.SequenceFormat.NativeText) == keys
        dialog.deleteLater()


def test_qts_slovenian_is_compiled_from_its_source(teacher):
    switch(teacher, "sl")
    entries = list(etree.parse(PACKAGE / "locale/sl/qtbase_sl.ts").iter("message"))
    assert entries
    for entry in entries:
        context, source = entry.getparent().findtext("name"), entry.findtext("source")
        assert QCoreApplication.translate(context, source) == entry.findtext("translation")


@pytest.mark.parametrize(
    ("system", "chosen", "code"), [("sl_SI", "", "sl"), ("fr_FR", "", "en"), ("sl_SI", "de", "de")]
)
def test_the_window_starts_in_the_systems_language_or_the_chosen_one(teacher, system, chosen, code):
    if chosen:
        switch(teacher, chosen)
    start = """
from PySide6.QtWidgets import QApplication
from quizeditor.gui import app
def look():
    window = next(each for each in QApplication.topLevelWidgets() if each.isVisible())
    print(window.menuBar().actions()[0].text())
QApplication.exec = staticmethod(look)
app.run_editor(None, None, print)
"""
    result = python(start, LANGUAGE=None, LC_ALL=None, LC_MESSAGES=None, LANG=f"{system}.UTF-8")
    assert result.stdout.strip() == FILE[code], result.stderr
