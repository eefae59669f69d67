"""A long quiz shows its first questions before the rest is read, and nothing is lost by that."""

import json
import shutil
import subprocess
import sys
import time

import pytest

import quizeditor
from quizeditor.storage.history.recovering import recover
from quizeditor.storage.history.recovery import left_work
from tests.support.packages import index, make_folder, question
from tests.support.processes import TIMEOUT, environment, run
from tests.support.teacher import files_mime

COUNT = 1500
TEXTS = [f"Which {'very ' * 30}long river is number {number}?" for number in range(COUNT)]
LONG = index(*map(question, TEXTS))
# The program itself, but it tells what it shows before it reads the whole, and waits for a line.
PAUSED = """
import json, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLabel
from quizeditor import cli
from quizeditor.gui.editor.page import EditorPage
from quizeditor.gui.files import beginning

def read_the_rest(parent, text, work, wait_for=beginning.wait_for):
    editor, status = parent.component(EditorPage), parent.statusBar()
    shown = editor.list.model().index(0).data(), editor.form.text.value(), status.size_label.text()
    print(json.dumps([int(parent.winId()), *shown]), flush=True)
    QTimer(parent, interval=100, timeout=tell_of_dialog).start()
    return wait_for(parent, text, lambda progress: (input(), work(progress))[1])

def tell_of_dialog():
    if dialog := QApplication.activeModalWidget():
        print(json.dumps([each.text() for each in dialog.findChildren(QLabel)]), flush=True)

beginning.wait_for = read_the_rest
sys.exit(cli.main(sys.argv[1:]))
"""
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}


@pytest.fixture
def folder(tmp_path):
    return make_folder(tmp_path / "quiz", {"index.xml": LONG})


@pytest.fixture(scope="module")
def display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool, since only real keys can be held back")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, **PIPES) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture
def hurry(display, folder):
    """Presses keys while the window has only the first questions."""
    variables = environment(DISPLAY=display, QT_QPA_PLATFORM="xcb")
    with subprocess.Popen([sys.executable, "-c", PAUSED, folder], env=variables, **PIPES) as editor:

        def press(*keys):
            window, *shown = json.loads(editor.stdout.readline())
            assert shown == [TEXTS[0], TEXTS[0], "Opening…"]
            run("xdotool", "windowfocus", "--sync", window, "sleep", 0.5, DISPLAY=display)
            run("xdotool", "key", *keys, "sleep", 0.5, DISPLAY=display)
            assert editor.poll() is None
            print(file=editor.stdin, flush=True)
            return editor

        yield press
        editor.kill()


@pytest.mark.parametrize(("keys", "row"), [((), 0), (("End",), COUNT - 1)])
def test_what_is_typed_and_saved_at_once_goes_into_the_whole_quiz(hurry, folder, keys, row):
    hurry(*keys, "Return", "o", "k", "ctrl+s")
    deadline = time.monotonic() + TIMEOUT
    while (folder / "index.xml").read_text("utf-8") == LONG and time.monotonic() < deadline:
        time.sleep(0.1)
    saved = [each.text for each in quizeditor.load(folder).quiz.questions]
    assert saved == [*TEXTS[:row], f"{TEXTS[row]}ok", *TEXTS[row + 1 :]]


def test_an_export_that_is_asked_for_at_once_is_of_the_whole_quiz(hurry):
    editor = hurry("ctrl+e")
    while (labels := json.loads(editor.stdout.readline())) == ["Checking the files…"]:
        pass
    assert "1,500 questions" in labels


def test_quitting_at_once_leaves_the_quiz_alone(hurry, folder):
    assert hurry("ctrl+q").wait(TIMEOUT) == 0
    assert (folder / "index.xml").read_text("utf-8") == LONG


def opened_in_turn(teacher, folder):
    """Whether the window had a beginning, a whole quiz or none, each time that this changed."""
    document, states = teacher.document, []
    document.was_reset.connect(
        lambda: states.append("beginning" if document.is_partial else len(document.questions))
    )
    teacher.drop(files_mime(folder))
    return states


def test_a_fault_far_down_is_reported(teacher, tmp_path):
    faulty = LONG.replace("number 1400?", "1400 & more?")
    folder = make_folder(tmp_path / "quiz", {"index.xml": faulty})
    assert opened_in_turn(teacher, folder) == ["beginning", COUNT]
    (problem,) = teacher.problems()
    assert "&" in problem


def test_a_quiz_that_turns_out_to_be_unreadable_leaves_no_part_open(teacher, tmp_path):
    deep = LONG.replace("number 1400?", "<b>" * 300 + "</b>" * 300)
    teacher.will(lambda dialog: dialog.accept())
    states = opened_in_turn(teacher, make_folder(tmp_path / "quiz", {"index.xml": deep}))
    assert (states, teacher.document.is_open) == (["beginning", 0], False)
    assert "nested 201 deep" in teacher.told[0]


@pytest.mark.parametrize("is_newer", [False, True])
def test_recovery_data_has_the_edited_questions_and_those_that_were_only_read(
    teacher, tmp_path, is_newer
):
    text = LONG.replace("number 700?", "č &amp; <![CDATA[<ß>]]><!-- checked -->?")
    if is_newer:
        text = text.replace("quizeditor/1", "quizeditor/2").replace("number 900", "<b>900</b>")
    teacher.open(make_folder(tmp_path / "quiz", {"index.xml": text}))
    assert not teacher.document.snapshot.flaws
    teacher.press("Ctrl+D")
    teacher.type("Twice ")
    workspace = teacher.window.workspace
    assert workspace.keeper.keep_now()

    recovered = recover(left_work(workspace.session.folder), teacher.document.store)
    assert recovered.snapshot.quiz == teacher.document.quiz
