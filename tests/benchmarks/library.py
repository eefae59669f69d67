"""The start page and its search, with 1,000 quizzes of 100 questions."""

import os
import sys
import time
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

import quizeditor
from quizeditor.gui.files.library import NamedFolders
from quizeditor.gui.library.catalogue import Catalogue
from quizeditor.gui.library.start_page import StartPage
from quizeditor.library.cover import State
from tests.benchmarks.inputs import CACHE, questions
from tests.benchmarks.results import Result, percentile
from tests.benchmarks.timing import both, side_by_side, timed
from tests.benchmarks.window import idle, main_window

QUIZZES, EACH = 1000, 100
# Typed letter by letter. Their words stand in up to all 100,000 questions.
SEARCHES = ("katera reka", "cebela strasse 12", "odgovor 4711", "CITTA mesto sola", "tema 7", "xyz")
UNTIL_THE_PAGE_SHOWS = """
import os
from PySide6.QtWidgets import QApplication
from quizeditor import cli
from quizeditor.gui import app
app.tune_interpreter = lambda: (QApplication.processEvents(), os._exit(0))
cli.main([])
"""


def library_folder():
    folder = CACHE / f"library-{QUIZZES}-{EACH}"
    if not (folder / "19" / f"Kviz {QUIZZES - 1}").exists():
        every = questions(QUIZZES * EACH)
        for number in range(QUIZZES):
            quiz = quizeditor.Quiz(f"Kviz {number}", every[number * EACH : (number + 1) * EACH])
            quizeditor.save(quiz, folder / str(number * 20 // QUIZZES) / quiz.title)
        time.sleep(2)  # A file that was written just now is read twice.
    return folder


def until(is_over):
    """The seconds that it takes, and the longest gap between the ticks of a 2 ms timer."""
    ticks = [time.perf_counter()]
    timer = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    while not is_over():
        idle(0.05)
    timer.stop()
    return ticks[-1] - ticks[0], max(later - earlier for earlier, later in pairwise(ticks))


def searches(page):
    """From each letter until its results are painted."""
    page.show_finder()
    finder, times, shown = page.finding.finder, [], []

    def note():
        finder.list.viewport().repaint()
        shown.append(time.perf_counter())

    finder._searcher.found.connect(note)
    for text in SEARCHES * 3:
        for end in range(1, len(text) + 1):
            idle(0.15)
            shown.clear()
            start = time.perf_counter()
            page.search.setText(text[:end])
            while not shown:
                idle(0.001)
            times.append(1000 * (shown[0] - start))
    return times


def run():
    folder = library_folder()
    with main_window() as window:
        catalogue = window.component(Catalogue)

        def are_checked():
            states = [each.state for each in catalogue.covers.values()]
            return states.count(State.CHECKED) == QUIZZES

        for name, most in (("first index", 30), ("all verdicts, from the index", None)):
            window.component(NamedFolders).add(folder)
            seconds, block = until(are_checked)
            yield Result(name, seconds, "s", most)
            yield Result(f"longest block: {name}", 1000 * block, "ms", 100)
        yield Result("size of the index", catalogue.database.file.stat().st_size / 2**20, "MB")
        idle(3)
        times = searches(window.component(StartPage).content)
        yield Result("search, median", percentile(times, 0.5), "ms", 50)
        yield Result("search, 95th percentile", percentile(times, 0.95), "ms", 50)
        yield Result("search, slowest", max(times), "ms", note=f"of {len(times)}")
    QApplication.processEvents()
    home = os.environ["QUIZEDITOR_HOME"]

    def start(user):
        variables = f"QUIZEDITOR_HOME={user}", f"QUIZEDITOR_DOCUMENTS={home}"
        return timed("env", *variables, sys.executable, "-c", UNTIL_THE_PAGE_SHOWS)

    full, empty = side_by_side(lambda: start(home), lambda: start(f"{home}/newcomer"), rounds=11)
    ratio = full.seconds / empty.seconds
    yield Result("start with all of them ÷ with none", ratio, "×", 1.05, note=both(full, empty))
