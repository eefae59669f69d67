import os
import threading

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from quizeditor.gui import settings
from quizeditor.gui.files.my_quizzes import model
from quizeditor.jobs import covers
from quizeditor.jobs.covers import State, read_cover
from quizeditor.storage.files.stored import StoredFile
from tests.support.packages import illustrated, index, make_folder, make_zip, png, question
from tests.support.teacher import LEFT

PLAIN = {"index.xml": index(question("One?"), question("Two?"))}
PICTURED = {"index.xml": illustrated("a.png", "b.png"), "a.png": png("red"), "b.png": png("blue")}


def titled(title):
    return {"index.xml": PLAIN["index.xml"].replace(">Test<", f">{title}<")}


@pytest.fixture
def library(documents):
    return documents / "My quizzes"


def shown(teacher, count):
    """Each cover's title and caption, once all are read."""
    quizzes = teacher.start_page.shelf.quizzes

    def are_read():
        return [each.state is not State.UNREAD for each in quizzes.covers] == [True] * count

    teacher.qtbot.waitUntil(are_read)
    captions = Qt.ItemDataRole.AccessibleDescriptionRole
    return [
        (row.data(), row.data(captions).split("\n")[0]) for row in map(quizzes.index, range(count))
    ]


def test_a_newcomer_is_invited_and_then_sees_her_quiz(teacher):
    page = teacher.start_page
    teacher.qtbot.waitUntil(page.welcome.isVisible)
    teacher.press("Return")
    teacher.will(lambda _dialog: teacher.type("Reke\n"))
    teacher.type("Kje?")
    teacher.press("Ctrl+S", "Ctrl+W")
    assert shown(teacher, 1) == [("Reke", "1 question · today")]
    assert not page.welcome.isVisible()


def test_recent_quizzes_come_first_and_then_the_latest_in_her_folder(teacher, library, tmp_path):
    for age, title in enumerate(["Recent", "New", "&lt;b&gt;Old"]):
        file = make_folder(library / str(9 - age), titled(title)) / "index.xml"
        os.utime(file, (0, file.stat().st_mtime - 86_400 * (3 if title == "Recent" else age)))
    make_folder(library / "Letters", {"letter.docx": "x"})
    settings.remember(library / "9", "Its former title")
    settings.remember(make_zip(tmp_path / "given.zip", titled("Given")), "Given")
    teacher.restart()
    seen = shown(teacher, 4)
    assert [title for title, _caption in seen] == ["Given", "Recent", "New", "<b>Old"]
    assert seen[0][1] == "2 questions · today"


def test_a_cover_shows_the_first_picture(teacher, library):
    make_folder(library / "quiz", PICTURED)
    teacher.restart()
    shown(teacher, 1)
    shelf = teacher.start_page.shelf
    cover = shelf.viewport().grab(shelf.visualRect(shelf.quizzes.index(0))).toImage()
    assert cover.pixelColor(cover.width() // 2, cover.height() // 3).name() == "#ff0000"


def test_missing_and_faulty_quizzes_say_so(teacher, library, tmp_path):
    settings.remember(make_folder(library / "cut", {"index.xml": PLAIN["index.xml"][:-30]}), "Cut")
    (tmp_path / "bad.zip").write_bytes(b"PK but no zip")
    settings.remember(tmp_path / "bad.zip", "Bad")
    settings.remember(tmp_path / "gone", "Gone")
    teacher.restart()
    assert shown(teacher, 3) == [
        ("Gone", "Cannot be found"),
        ("Bad", "Damaged or unreadable"),
        ("Test", "Damaged or unreadable"),
    ]
    teacher.will_click("Remove from the list")
    teacher.click_cell(teacher.start_page.shelf, 0)
    assert shown(teacher, 2)[0][0] == "Bad"


def test_everything_is_reached_by_keys(teacher, library):
    for title in ("Reke", "Gore"):
        settings.remember(make_folder(library / title, titled(title)), title)
    teacher.restart()
    names = []
    for _step in range(6):
        names.append(teacher.focused().accessibleName() or teacher.focused().text())
        teacher.press("Tab")
    ways_in = ["Open…", "Import…", "Check a package…", "Open the example"]
    assert names == ["New quiz", "My quizzes", *ways_in]
    teacher.press("Tab", "Right", "Return")
    assert teacher.document.quiz.title == "Reke"


def test_the_second_half_of_a_double_click_does_not_reach_the_quiz(teacher, library):
    settings.remember(make_folder(library / "quiz", PLAIN), "Test")
    teacher.restart()
    shelf, window = teacher.start_page.shelf, teacher.window
    cover = shelf.viewport().mapTo(window, shelf.visualRect(shelf.quizzes.index(0)).center())
    reached = []

    class Spy(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.MouseButtonDblClick and watched.isWidgetType():
                reached.append(watched)
            return False

    QApplication.instance().installEventFilter(Spy(window))
    QTest.mouseDClick(window.windowHandle(), LEFT, pos=cover)
    assert (teacher.texts, reached) == (["One?", "Two?"], [])
    QTest.mouseDClick(window.windowHandle(), LEFT, pos=cover)
    assert reached


def test_a_disk_that_does_not_answer_holds_nothing_up(teacher, library, monkeypatch):
    asked, answer = threading.Event(), threading.Event()
    monkeypatch.setattr(model, "read_cover", lambda _path: (asked.set(), answer.wait(60)))
    settings.remember(make_folder(library / "quiz", PLAIN), "Test")
    try:
        teacher.restart()
        teacher.qtbot.waitUntil(asked.is_set)
        teacher.click_cell(teacher.start_page.shelf, 0)
        assert teacher.texts == ["One?", "Two?"]
        assert teacher.window.close()
    finally:
        answer.set()


@pytest.mark.parametrize(
    ("name", "state", "read"),
    [
        ("quiz/index.xml", State.IN_THE_CLOUD, []),
        ("quiz.zip", State.IN_THE_CLOUD, []),
        ("quiz/a.png", State.READ, ["index.xml", "b.png"]),
    ],
)
def test_what_is_only_in_the_cloud_is_not_read(tmp_path, monkeypatch, name, state, read):
    make_folder(tmp_path / "quiz", PICTURED)
    make_zip(tmp_path / "quiz.zip", PICTURED)
    # Only Windows and macOS can mark a file so. Here its odd mode stands for that.
    (tmp_path / name).chmod(0o444)
    monkeypatch.setattr(covers, "_is_in_the_cloud", lambda status: not status.st_mode & 0o200)
    names, reading = [], StoredFile.read
    monkeypatch.setattr(StoredFile, "read", lambda *a: (names.append(a[1]), reading(*a))[1])
    assert (read_cover(tmp_path / name.split("/")[0]).state, names) == (state, read)


def test_a_damaged_picture_or_a_huge_quiz_still_has_a_cover(tmp_path):
    cover = read_cover(make_folder(tmp_path / "quiz", {**PICTURED, "a.png": b"no picture"}))
    assert (cover.state, cover.questions, cover.picture) == (State.READ, 2, None)
    huge = {"index.xml": index(*[question("Q" * 1000)] * 3000)}
    for path in (make_folder(tmp_path / "huge", huge), make_zip(tmp_path / "huge.zip", huge)):
        assert read_cover(path)[2:] == (
            State.READ,
            pytest.approx(cover.changed, abs=60),
            None,
            None,
        )
