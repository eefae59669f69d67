"""The user's data of each released version, as the window finds it at its start."""

import base64
import hashlib
import json
import os
import re
import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QDateTime
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QMenu

import quizeditor
from quizeditor import Package, Picture, Question, Quiz
from quizeditor.gui import settings
from quizeditor.gui.features import FEATURES
from quizeditor.gui.shell.main_window import MainWindow
from quizeditor.jobs.dialects import remembered_sample
from tests.support.packages import (
    FIXTURES,
    choice_question,
    contents,
    illustrated,
    index,
    make_folder,
    png,
)
from tests.support.processes import linux_only
from tests.support.teacher import opened_menus

FORMAT_1 = FIXTURES / "format-1"


def install(name: str, place: Path, root: Path | None = None) -> None:
    """Copies a fixture. The paths in it that begin with /kvizi then lead below `root`."""
    files = contents(FIXTURES / name)
    if root:
        moved = json.dumps((root / "kvizi").as_posix())[:-1].encode()
        files = {each: data.replace(b'"/kvizi', moved) for each, data in files.items()}
    make_folder(place, files)


@pytest.fixture
def folder(tmp_path):
    return make_folder(tmp_path / "quiz", {"index.xml": index(choice_question())})


# Recovery data, versions and the journal


def shows_time(text: str, seconds: float) -> bool:
    time = QDateTime.fromSecsSinceEpoch(int(seconds)).time()
    return time.toString(":mm") in text


def restore(teacher, name: str, questions: int, time: float) -> None:
    teacher.restart()
    (offer,) = teacher.start_page.offers
    assert re.search(rf"“{name}”.*\({questions} question", offer.label.text())
    assert shows_time(offer.label.text(), time)
    teacher.click("Restore it", offer)
    assert teacher.document.is_modified


def test_recovery_data_of_version_1_opens_whole(teacher, user_folder, tmp_path):
    install("recovery-1", user_folder / "recovery" / "0123456789ab")
    restore(teacher, "Čebele, Straße, città", 4, 1798166772)
    teacher.save_in(tmp_path / "quiz")
    assert quizeditor.load(tmp_path / "quiz") == quizeditor.load(FORMAT_1)


def test_recovery_data_of_version_2_opens_whole(teacher, user_folder, tmp_path):
    """A dialect whose folder is gone. Its last choice was retyped, and moved to the top."""
    install("recovery-2", user_folder / "recovery" / "0123456789ab", tmp_path)
    restore(teacher, "Čebele", 2, 1798198754)
    teacher.save_in(tmp_path / "quiz")

    saved = contents(tmp_path / "quiz")
    assert saved["panj.png"] == (FORMAT_1 / "panj.png").read_bytes()
    assert re.findall(r'feedback="(.*?)".*>(.*)<', saved["index.xml"].decode()) == [
        *(("To da ovca.", "svilo"), ("Tako je.", "med"), ("To da krava.", "mleko")),
        *(("Premalo.", "štiri"), ("Res je.", "šest"), ("Toliko jih ima pajek.", "osem")),
    ]
    quiz = quizeditor.load(tmp_path / "quiz").quiz
    assert quiz.title == "Čebele"
    assert [(each.text, each.image, each.right_answers) for each in quiz.questions] == [
        ("Kaj dela čebela?", Picture("panj.png"), ("med",)),
        ("Koliko nog ima?", None, ("šest",)),
    ]


def test_recovery_data_of_version_2_finds_its_folder(teacher, user_folder, tmp_path):
    install("recovery-2", user_folder / "recovery" / "0123456789ab", tmp_path)
    stored = json.loads(next(FIXTURES.glob("recovery-2/files/c0c3*")).read_bytes())
    files = {
        "index.xml": base64.b64decode(stored["document"]),
        "panj.png": (FORMAT_1 / "panj.png").read_bytes(),
    }
    home = make_folder(tmp_path / "kvizi" / "cebele", files)
    restore(teacher, "Čebele", 2, 1798198754)
    teacher.press("Ctrl+S")  # It asks neither for a place, nor whether to overwrite.
    assert quizeditor.load(home).quiz.questions[0].choices[0].text == "svilo"
    assert contents(home).keys() == files.keys()


def test_recovery_data_of_version_2_finds_pictures_that_it_had_not_copied(
    teacher, user_folder, tmp_path
):
    """One is in the zip that was opened, under another name. That zip's index has a bare &."""
    install("recovery-2-uncopied", user_folder / "recovery" / "0123456789ab", tmp_path)
    shutil.move(user_folder / "recovery" / "0123456789ab" / "kvizi", tmp_path)
    restore(teacher, "Čebele & ose", 1, 1798208557)
    assert any("&" in problem for problem in teacher.problems())
    teacher.save_in(tmp_path / "quiz")

    pictures = {
        "image": Picture("zuzelka.png", "Lisa"),
        "answer_image": Picture("panj.png", "Panj"),
    }
    quiz = Quiz("Čebele & ose", [Question("Kaj je na sliki?", ["Čebela"], **pictures)])
    assert quizeditor.load(tmp_path / "quiz") == Package(quiz, quizeditor.load(FORMAT_1).pictures)


def test_recovery_data_that_holds_format_2_opens_whole(teacher, user_folder, tmp_path):
    install("recovery-2-kinds", user_folder / "recovery" / "0123456789ab")
    restore(teacher, "Vse vrste", 8, 1798221158)
    teacher.save_in(tmp_path / "quiz")
    assert quizeditor.load(tmp_path / "quiz") == quizeditor.load(FIXTURES / "format-2")


def test_versions_that_hold_format_2_open_whole(teacher, folder, user_folder):
    key = hashlib.sha256(os.fsencode(os.path.normcase(folder))).hexdigest()[:24]
    install("versions-1-kinds", user_folder / "versions" / key)
    teacher.open(folder)
    (menu,) = (each for each in opened_menus(teacher.window) if each.title() == "Earlier versions")
    (version,) = menu.actions()
    assert version.text().endswith("8 questions")
    version.trigger()
    teacher.press("Ctrl+S")
    assert quizeditor.load(folder) == quizeditor.load(FIXTURES / "format-2")


def test_versions_of_format_1_open_whole(teacher, folder, user_folder):
    key = hashlib.sha256(os.fsencode(os.path.normcase(folder))).hexdigest()[:24]
    install("versions-1", user_folder / "versions" / key)
    teacher.open(folder)
    menus = {menu.title(): menu for menu in teacher.window.findChildren(QMenu)}
    menus["Earlier versions"].aboutToShow.emit()
    (version,) = menus["Earlier versions"].actions()
    assert version.text().endswith("4 questions")
    assert shows_time(version.text(), 1798166772)
    version.trigger()
    teacher.press("Ctrl+S")
    assert quizeditor.load(folder) == quizeditor.load(FORMAT_1)


def test_a_journal_of_version_1_clears_its_strays_and_nothing_else(teacher, user_folder, tmp_path):
    """It lists a.png, which is used, stray.png, changed.png with another size, and ../far.png."""
    quiz = {"index.xml": illustrated("a.png"), "a.png": png()}
    others = {"stray.png": "12345", "changed.png": "123456", "own.png": "12345"}
    journal = {
        ".quizeditor-000000000000.tmp": (FIXTURES / "journal-1" / "journal.json").read_bytes()
    }
    folder = make_folder(tmp_path / "quiz", {**quiz, **others, **journal, "../far.png": "12345"})
    teacher.open(folder)
    teacher.press("Ctrl+D", "Ctrl+S")

    assert contents(folder).keys() == {*quiz, "changed.png", "own.png"}
    (backup,) = (user_folder / "backups").iterdir()
    assert (contents(backup), (tmp_path / "far.png").exists()) == ({"stray.png": b"12345"}, True)


# The remembered sample


def export_like_the_sample(teacher, folder, name: str) -> dict[str, bytes]:
    teacher.open(folder)
    teacher.will_export(
        folder.with_name("out"),
        as_folder=True,
        first=lambda dialog: teacher.pick(dialog.findChild(QComboBox), f"“{name}”"),
    )
    teacher.press("Ctrl+E")
    return contents(folder.with_name("out"))


def test_a_remembered_sample_of_version_1_is_read(teacher, folder, user_folder):
    install("sample-1", user_folder)
    written = export_like_the_sample(teacher, folder, "KVIZ_DEMO.zip")["index.xml"].decode()
    assert '<kviz naslov="Test">' in written
    assert ' tezavnost="2">' in written
    assert re.findall(r"<(\w+)>([^<\n]+)<", written) == [
        *(("besedilo", "How much is 7 × 8?"), ("odgovor1", "54"), ("odgovor2", "56")),
        ("pravilni", "2"),
    ]
    assert [each.right_answers for each in remembered_sample().dialect.read().questions] == [
        ("devet",),
        ("med",),
    ]


def test_a_remembered_sample_keeps_its_corrected_reading_and_its_stylesheet(
    teacher, folder, user_folder
):
    """By that reading, its key counts from 0."""
    install("sample-1-corrected", user_folder)
    written = export_like_the_sample(teacher, folder, "Stari strežnik")
    assert b"<v>54</v><v>56</v><z>1</z>" in written["index.xml"]
    assert written["videz.css"] == b"t { font-weight: bold }\n"
    assert remembered_sample().dialect.is_corrected


# Settings


def recent(teacher) -> list[tuple[str, Path]]:
    return [(each.title, each.path) for each in teacher.start_page.shelf.quizzes.covers]


def chosen_in(parent) -> set[str]:
    """The words of all that is ticked, picked or typed."""
    opened_menus(parent)
    tickable = (*parent.findChildren(QAbstractButton), *parent.findChildren(QAction))
    return {
        *(each.text() for each in tickable if each.isChecked()),
        *(each.currentText() for each in parent.findChildren(QComboBox)),
        *(each.text() for each in parent.findChildren(QLineEdit)),
    }


def test_settings_of_version_1_are_read_and_unknown_keys_stay(teacher, user_folder):
    install("settings-1", user_folder)
    stored = json.loads((user_folder / "settings.json").read_bytes()) | {"later": "x"}
    make_folder(user_folder, {"settings.json": json.dumps(stored)})
    teacher.restart()
    assert recent(teacher) == [("Slovenske reke", Path("D:\\Kvizi\\Slovenske reke"))]
    assert "Dark" in chosen_in(teacher.window)
    assert settings.get("export_as_zip", True) is False
    assert json.loads((user_folder / "settings.json").read_bytes()).items() > stored.items()


@pytest.fixture
def places(teacher, user_folder, tmp_path):
    """Starts the window with every setting. Returns the folder that holds those that they name."""
    assert teacher.window.close()  # Or it would write its own size afterwards.
    teacher.window.deleteLater()
    install("settings-1-full", user_folder, tmp_path)
    install("sample-1", user_folder)
    for name in ("quiz", "open", "picture", "export", "import", "pdf"):
        (tmp_path / "kvizi" / name).mkdir(parents=True)
    window = MainWindow(FEATURES)
    assert (window.width(), window.height()) == (780, 640)
    teacher.sit_at(window)
    return tmp_path / "kvizi"


def test_the_window_starts_with_its_settings(teacher, places):
    assert recent(teacher) == [("Slovenske reke", places / "reke"), ("Gore", places / "gore.zip")]
    assert {"Dark", "Deutsch"} <= chosen_in(teacher.window)
    teacher.choose("Larger text")
    larger = QApplication.font()
    teacher.choose("Usual text size")
    usual = QApplication.font()
    assert larger.pointSizeF() == pytest.approx(1.5 * usual.pointSizeF())  # The step after 125 %.


def test_a_sound_is_looked_for_where_the_last_one_was(teacher, user_folder, tmp_path):
    def look(dialog):
        assert Path(dialog.directory().path()) == tmp_path / "kvizi" / "sound"
        dialog.reject()

    install("settings-1-sound", user_folder, tmp_path)
    (tmp_path / "kvizi" / "sound").mkdir(parents=True)
    teacher.press("Ctrl+N")
    teacher.will(look)
    teacher.choose("Choose a sound…")


def test_each_dialog_starts_with_its_settings(teacher, places, folder):
    seen, folders = [], []

    def note_folder(dialog):
        folders.append(Path(dialog.directory().path()))
        dialog.reject()

    def look(button=None):
        def answer(dialog):
            seen.extend(chosen_in(dialog))
            if button:
                teacher.will(note_folder)
                teacher.click(button, dialog)
            dialog.reject()

        return answer

    teacher.will(note_folder)
    teacher.choose("Open…")
    teacher.open(folder)
    for command, answer in {
        "Save as…": look("Change…"),
        "Choose a picture…": note_folder,
        "Export for another program…": look("Export…"),
        "Import…": look("Choose a file…"),
        "Print…": look("Save as PDF…"),
        "Export package…": look(),
        "Upload to a server…": look(),
    }.items():
        teacher.will(answer)
        teacher.choose(command)
    names = ("open", "quiz", "picture", "export", "import", "pdf")
    assert folders == [places / name for name in names]
    wanted = ("GIFT", "Worksheet", "US Letter", "Large pictures", "A folder", "“KVIZ_DEMO.zip”")
    wanted += ("https://kviz.example.org",)
    assert [words for words in wanted if not any(words in each for each in seen)] == []


def test_the_game_that_was_last_exported_for_is_offered_again(teacher, user_folder, tmp_path):
    install("settings-1-games", user_folder)
    teacher.restart()
    teacher.open(shutil.copytree(FIXTURES / "format-2", tmp_path / "kinds"))
    seen = set()
    teacher.will(lambda dialog: (seen.update(chosen_in(dialog)), dialog.reject()))
    teacher.choose("Export package…")
    assert "QuizEditor's own game" in seen


def test_the_folder_for_all_quizzes_is_remembered(teacher, user_folder, tmp_path):
    install("settings-1-library", user_folder, tmp_path)
    library = make_folder(tmp_path / "kvizi" / "Moji kvizi", {})
    teacher.write("Q")
    teacher.will(lambda _dialog: teacher.type("Reke\n"))
    teacher.press("Ctrl+S")
    assert list(contents(library)) == ["Reke/index.xml"]


def test_the_folders_of_her_quizzes_are_remembered(teacher, user_folder, tmp_path):
    install("settings-1-folders", user_folder, tmp_path)
    quiz = make_folder(tmp_path / "kvizi" / "Šola" / "reke", {"index.xml": index()})
    teacher.restart()
    teacher.qtbot.waitUntil(lambda: [path for _title, path in recent(teacher)] == [quiz])


@linux_only
def test_the_users_data_is_looked_for_where_it_was_put(teacher, tmp_path, monkeypatch):
    monkeypatch.delenv("QUIZEDITOR_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    install("settings-1", tmp_path / "QuizEditor")
    teacher.restart()
    assert [title for title, _path in recent(teacher)] == ["Slovenske reke"]
