"""How quickly the window answers, with 10,000 questions and 1,000 pictures.

Each action is due at a random moment. Its time runs from then until the window has been painted,
so waiting behind checks, thumbnails and recovery data counts too.
"""

import os
import random
import shutil
import time
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QProgressDialog

from quizeditor.gui.app import tune_interpreter
from quizeditor.gui.editor.page import EditorPage
from quizeditor.gui.features import FEATURES
from quizeditor.gui.files import open_quiz
from quizeditor.gui.shell.main_window import MainWindow
from tests.benchmarks.inputs import quiz_folder
from tests.benchmarks.results import Result, percentile
from tests.support.teacher import action_of

SAMPLES = 300
rng = random.Random(1)


def idle(seconds):
    loop = QEventLoop()
    timer = QTimer(timerType=Qt.TimerType.PreciseTimer, singleShot=True)
    timer.timeout.connect(loop.quit)
    timer.start(round(seconds * 1000))
    loop.exec()


def latency(name, act):
    times = []
    for _sample in range(SAMPLES):
        # Mostly a typist's pace, and now and then a pause, in which the checks start.
        pause = rng.randint(250, 450) if rng.random() < 0.15 else rng.randint(40, 160)
        due = time.perf_counter() + pause / 1000
        idle(pause / 1000)
        act()
        QApplication.sendPostedEvents()
        times.append(1000 * (time.perf_counter() - due))
    note = f"median {percentile(times, 0.5):.1f}"
    return Result(f"{name}, 99th percentile", percentile(times, 0.99), "ms", 16, note=note)


def longest_block(window, name, act, answer=None):
    """The longest gap between the ticks of a 2 ms timer, until all that `act` starts is over."""
    ticks, answered = [time.perf_counter()], []

    def tick():
        ticks.append(time.perf_counter())
        dialog = QApplication.activeModalWidget()
        if answer and dialog and not answered and not isinstance(dialog, QProgressDialog):
            answered.append(dialog)
            QTimer.singleShot(50, lambda: (answer(dialog), QTimer.singleShot(300, dialog.accept)))

    timer = QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(tick)
    timer.start()
    act()
    idle(1.5)
    while not window.diagnosis.is_settled:
        idle(0.1)
    timer.stop()
    gap = max(later - earlier for earlier, later in pairwise(ticks))
    return Result(f"longest block: {name}", 1000 * gap, "ms", 100)


def scroll(view):
    for position in range(0, view.verticalScrollBar().maximum(), 2000):
        view.verticalScrollBar().setValue(position)
        idle(0.016)


def run():
    if not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY"))) and os.name != "nt":
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    home = Path(os.environ["QUIZEDITOR_HOME"])
    folder = shutil.copytree(quiz_folder(10_000, 1000), home / "quiz")
    application = QApplication([])
    window = MainWindow(FEATURES)
    tune_interpreter()
    window.showNormal()
    window.resize(1366, 700)
    idle(0.5)
    editor, document = window.component(EditorPage), window.document
    print(f"platform: {application.platformName()}")
    yield longest_block(window, "open", lambda: open_quiz.open_path(window, folder))

    def select():
        view = editor.list
        index = view.model().index(rng.randrange(10_000))
        view.scrollTo(index)
        QTest.mouseClick(
            view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualRect(index).center()
        )

    def type_key():
        QTest.keyClick(editor.form.text, rng.choice("abcde "))

    yield latency("select a question", select)
    editor.focus_form()
    yield latency("key press to paint", type_key)
    for _step in range(SAMPLES):
        select()
        type_key()
    idle(1.5)
    yield latency("undo", action_of(window, "Undo").trigger)

    def fill_replace(dialog):
        dialog.old.setText("reka")
        dialog.new.setText("potok")

    def fill_export(dialog):
        dialog.place.setText(str(home / "out.zip"))

    steps = {
        "scroll through all": (lambda: scroll(editor.list),),
        "search": (lambda: editor.filters.search.setText("cebela sola"),),
        "end the search": (editor.filters.clear,),
        "save": (action_of(window, "Save").trigger,),
        "replace all": (action_of(window, "Replace…").trigger, fill_replace),
        "export": (action_of(window, "Export package…").trigger, fill_export),
        "select all": (action_of(window, "Select all questions").trigger,),
        "set the topic of all": (
            action_of(window, "Set the topic…").trigger,
            lambda d: QTest.keyClicks(d.focusWidget(), "A"),
        ),
        "duplicate all": (action_of(window, "Duplicate").trigger,),
        "delete 10,000": (action_of(window, "Delete").trigger,),
        "undo that": (action_of(window, "Undo").trigger,),
        "next problem": (action_of(window, "Next problem").trigger,),
    }
    for name, step in steps.items():
        yield longest_block(window, name, *step)
    yield Result("thumbnail cache", window.thumbnails.cached_bytes / 2**20, "MB", 48)
    document.history.setClean()
    window.close()
