"""How quickly the window answers, with 100,000 questions of all kinds and 1,000 pictures.

Each action is due at a random moment. Its time runs from then until the list and the card have
been painted, so waiting behind checks, thumbnails, formulas, spelling and recovery data counts too.
"""

import random
import time

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from quizeditor.gui.editor.page import EditorPage
from quizeditor.gui.files import open_quiz
from quizeditor.gui.spelling.checker import Checker
from quizeditor.gui.spelling.status import SpellingStatus
from quizeditor.storage.history.recovery import WORK
from tests.benchmarks.inputs import FORMULAS_EVERY, mixed_questions, quiz_folder
from tests.benchmarks.results import Result, percentile
from tests.benchmarks.window import idle, main_window, own_copy
from tests.support.teacher import action_of

COUNT, SAMPLES, KEYS_A_QUESTION = 100_000, 300, 10
rng = random.Random(1)


def wait_a_moment():
    """Returns when it was due to end."""
    # Mostly a typist's pace, and now and then a pause, in which the checks start.
    pause = rng.randint(250, 450) if rng.random() < 0.15 else rng.randint(40, 160)
    due = time.perf_counter() + pause / 1000
    idle(pause / 1000)
    return due


def unsteadiness():
    """How much the machine itself varies, over work that is the same each time."""
    words, times = [f"word {number}" for number in range(10_000)], []
    for _sample in range(SAMPLES):
        due = wait_a_moment()
        sorted({word.upper(): word.split() for word in words})
        times.append(1000 * (time.perf_counter() - due))
    return latency("control: fixed work, no quiz", times)._replace(most=None)


class Teacher(QObject):
    """Works on the questions in `rows`, and sees whether their text is painted."""

    def __init__(self, window, rows):
        super().__init__()
        self._window, self._editor, self._rows = window, window.component(EditorPage), rows
        self._has_painted = False
        self._editor.form.text.viewport().installEventFilter(self)

    def eventFilter(self, _watched, event):
        self._has_painted |= event.type() == QEvent.Type.Paint
        return False

    def select(self):
        view = self._editor.list
        while (row := rng.choice(self._rows)) == self._window.document.row:
            pass
        index = view.model().index(row)
        view.scrollTo(index)
        point = view.visualRect(index).center()
        QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=point)

    def go_to_another(self):
        self.select()
        self._editor.focus_form()

    def type_key(self):
        QTest.keyClick(self._editor.form.text, rng.choice("abcde "))

    def time_of(self, act):
        """In milliseconds."""
        due = wait_a_moment()
        self._has_painted = False
        act()
        for _round in range(3):  # A new layout asks for painting in its turn.
            QApplication.sendPostedEvents()
        if not self._has_painted:
            raise RuntimeError("the card was not painted")
        return 1000 * (time.perf_counter() - due)


def latency(name, times):
    note = f"median {percentile(times, 0.5):.1f}"
    return Result(f"{name}, 99th percentile", percentile(times, 0.99), "ms", 16, note=note)


def is_underlined(window):
    """Whether a typo that is typed now gets its line."""
    text = window.component(EditorPage).form.text
    QTest.keyClicks(text, " qwrtz ")
    idle(1)
    underliner = window.statusBar().findChild(SpellingStatus).underliners[text]
    return "qwrtz" in [each.word.text for each in underliner.underlines()]


def latencies(window, case, rows):
    teacher, undo = Teacher(window, rows), action_of(window, "Undo").trigger
    yield latency(f"{case}: select", [teacher.time_of(teacher.select) for _each in range(SAMPLES)])
    times = []
    for sample in range(SAMPLES):
        if not sample % KEYS_A_QUESTION:
            teacher.go_to_another()
        times.append(teacher.time_of(teacher.type_key))
    if not is_underlined(window):
        raise RuntimeError("the spelling was not being checked")
    yield latency(f"{case}: key press", times)
    for _step in range(SAMPLES):
        teacher.go_to_another()
        teacher.type_key()
        idle(0.05)
    idle(1.5)
    yield latency(f"{case}: undo", [teacher.time_of(undo) for _each in range(SAMPLES)])


def during_first_check(window, rows):
    """Once after opening, all questions are checked and all pictures decoded and copied."""
    teacher, times = Teacher(window, rows), []
    checks, spelling = (
        (window.diagnosis, window.workspace.picture_keeper),
        window.component(Checker),
    )
    # The quiz has words of four languages, so some are counted once all are checked.
    while not (times and all(each.is_settled for each in checks) and spelling.typos):
        times.append(teacher.time_of(teacher.select))
    return latency(f"select in the first check ({len(times)} times)", times)._replace(most=None)


def time_to_recovery(window, word):
    """Typing goes on meanwhile. Reading the file is no part of the time: its date is."""
    editor, work = window.component(EditorPage), window.workspace.session.folder / WORK
    editor.focus_form()
    QTest.keyClicks(editor.form.text, word[:-1])
    start, seen = time.time(), None
    QTest.keyClick(editor.form.text, word[-1])
    while time.time() < start + 30:
        idle(0.1)
        if work.exists() and work.stat().st_ctime != seen:
            seen = work.stat().st_ctime  # The renaming, which follows the flush, sets it.
            if word.encode() in work.read_bytes():
                return seen - start
        QTest.keyClick(editor.form.text, "a")
    raise RuntimeError("no recovery data was written")


def run():
    folder = own_copy(quiz_folder(COUNT, 1000, make=mixed_questions))
    with main_window() as window:
        yield unsteadiness()
        start = time.perf_counter()
        open_quiz.open_path(window, folder)
        yield Result("open", time.perf_counter() - start, "s")
        yield Result("recovery data of an edit on opening", time_to_recovery(window, "Q0Z"), "s", 2)
        plain = [row for row in range(COUNT) if (row + 1) % FORMULAS_EVERY]
        yield during_first_check(window, plain)
        yield from latencies(window, "eight kinds", plain)
        yield from latencies(
            window, "ten formulas", range(COUNT)[FORMULAS_EVERY - 1 :: FORMULAS_EVERY]
        )
        slowest = max(time_to_recovery(window, f"Q{number}Z") for number in range(1, 6))
        yield Result("recovery data of a later edit, slowest of five", slowest, "s", 2)
        start = time.perf_counter()
        action_of(window, "Save").trigger()
        yield Result("save", time.perf_counter() - start, "s")
        if window.document.is_modified:
            raise RuntimeError("the quiz was not saved")
