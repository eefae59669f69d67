import os
import shutil
import threading

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from quizeditor.gui import settings
from quizeditor.library import finding
from quizeditor.library.cover import State
from tests.support.library import asking, quiz_in
from tests.support.packages import illustrated, index, make_folder, make_zip, png, question
from tests.support.teacher import LEFT

CAPTION, VERDICT = 0, 1
PLAIN = {"index.xml": index(question("One?"), question("Two?"))}
PICTURED = {"index.xml": illustrated("a.png", "b.png"), "a.png": png("red"), "b.png": png("blue")}


def titled(title):
    return {"index.xml": PLAIN["index.xml"].replace(">Test<", f">{title}<")}


@pytest.fixture
def library(documents):
    return documents / "My quizzes"


def shown(teacher, count, line=CAPTION):
    """Each cover's title, and its caption or its verdict, once all are checked."""
    quizzes = teacher.start_page.shelf.quizzes

    def are_read():
        return [each.state not in (State.UNREAD, State.READ) for each in quizzes.covers] == [
            True
        ] * count

    teacher.qtbot.waitUntil(are_read, timeout=60_000)
    captions = Qt.ItemDataRole.AccessibleDescriptionRole
    return [
        (row.data(), row.data(captions).split("\n")[line])
        for row in map(quizzes.index, range(count))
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
    teacher.qtbot.waitUntil(lambda: shelf.quizzes.picture_of(shelf.quizzes.covers[0]) is not None)
    cover = shelf.viewport().grab(shelf.visualRect(shelf.quizzes.index(0))).toImage()
    colour = cover.pixelColor(cover.width() // 2, cover.height() // 3).getRgb()[:3]
    assert colour == pytest.approx((255, 0, 0), abs=2)  # It is kept as a JPEG.


def test_missing_and_faulty_quizzes_say_so(teacher, library, tmp_path):
    settings.remember(make_folder(library / "cut", {"index.xml": PLAIN["index.xml"][:-30]}), "Cut")
    (tmp_path / "bad.zip").write_bytes(b"PK but no zip")
    settings.remember(tmp_path / "bad.zip", "Bad")
    settings.remember(tmp_path / "gone", "Gone")
    teacher.restart()
    assert shown(teacher, 3, VERDICT) == [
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
    for _step in range(9):
        names.append(teacher.focused().accessibleName() or teacher.focused().text())
        teacher.press("Tab")
    ways_in = [
        "Questions from my quizzes…",
        "Open…",
        "Import…",
        "Check a package…",
        "Open the example",
    ]
    assert names == ["New quiz", "My quizzes", "Folders…", *ways_in, "Search all my questions"]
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
    monkeypatch.setattr(
        finding, "_contents", lambda _path: (asked.set(), answer.wait(60), ({}, []))[2]
    )
    settings.remember(make_folder(library / "quiz", PLAIN), "Test")
    try:
        teacher.restart()
        teacher.qtbot.waitUntil(asked.is_set)
        teacher.click_cell(teacher.start_page.shelf, 0)
        assert teacher.texts == ["One?", "Two?"]
        assert teacher.window.close()
    finally:
        answer.set()


def test_each_cover_has_its_verdict(teacher, library):
    doubted = asking("Kje?").replace("<text>", '<?quizeditor-doubt reason="numbering"?><text>')
    quiz_in(library / "sound", asking("Kje?", image="a.png"), files={"a.png": png()})
    quiz_in(library / "damaged", asking("Kje?", image="a.png"), files={"a.png": png()[:-20]})
    quiz_in(library / "twice", asking("Kje?"), asking("Kje?"))
    quiz_in(library / "doubted", doubted)
    make_zip(library / "sound.zip", PLAIN)  # Its export is not listed beside it.
    make_zip(library / "photos.zip", {"a.png": png()})
    teacher.restart()
    assert dict(shown(teacher, 4, VERDICT)) == {
        "sound": "Ready",
        "damaged": "1 problem to fix",
        "twice": "Ready · 1 warning",
        "doubted": "1 question to confirm",
    }


def test_all_that_she_opened_stay_until_she_removes_them(teacher, tmp_path):
    for number in range(12):
        settings.remember(quiz_in(tmp_path / str(number)), str(number))
    shutil.rmtree(tmp_path / "0")
    teacher.restart()
    assert [title for title, _caption in shown(teacher, 11)] == list(map(str, range(11, 0, -1)))
    shelf = teacher.start_page.shelf
    shelf.setCurrentIndex(shelf.quizzes.index(1))
    event = QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, QPoint(), QPoint())
    QApplication.sendEvent(shelf, event)
    menu = QApplication.activePopupWidget()
    menu.actions()[-1].trigger()
    menu.close()
    assert "10" not in dict(shown(teacher, 10))
    assert (tmp_path / "10" / "index.xml").exists()


def test_the_current_cover_stays_current_while_others_come_and_go(teacher, library, qtmodeltester):
    for name in "ab":
        quiz_in(library / name)
    teacher.restart()
    shelf = teacher.start_page.shelf
    qtmodeltester.check(shelf.quizzes, force_py=True)
    last = shown(teacher, 2)[1][0]
    shelf.setCurrentIndex(shelf.quizzes.index(1))
    quiz_in(library / "c")
    assert (shown(teacher, 3)[2][0], shelf.currentIndex().data()) == (last, last)
    shutil.rmtree(library / "c")
    assert (shown(teacher, 2)[1][0], shelf.currentIndex().data()) == (last, last)
