"""From the start of a process until its window is on the screen with 10,000 questions in it.

All three are timed from outside, until a window is visible that has the quiz's name in its title.
Our clock then runs on until the screen shows the first questions, in the list and on the card.
"""

import mmap
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import replace
from operator import itemgetter
from pathlib import Path
from xml.sax.saxutils import escape

from tests.benchmarks.inputs import CACHE, questions, quiz_folder
from tests.benchmarks.results import Result
from tests.benchmarks.timing import COMMAND, Run, both, side_by_side

WIDTH, HEIGHT = 1366, 768
BARE = """
from PySide6.QtWidgets import QApplication, QMainWindow
application = QApplication([])
window = QMainWindow(windowTitle="Big")
window.resize(1280, 700)
window.show()
application.exec()
"""


@contextmanager
def screen():
    """Gives its pixels, as they are at any moment, after a header."""
    home = os.environ["QUIZEDITOR_HOME"]
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        f"{WIDTH}x{HEIGHT}x24",
        "-nolisten",
        "tcp",
        "-noreset",
        "-fbdir",
        home,
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
        with subprocess.Popen(["openbox"], stdout=subprocess.DEVNULL) as manager:
            try:
                time.sleep(1)
                with Path(home, "Xvfb_screen0").open("rb") as file:
                    yield mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
            finally:
                manager.terminate()
                manager.wait()
                server.terminate()


def vocabulary():
    entries = "".join(
        f'<entry id="{number}"><translation id="0"><text>{escape(each.text)}</text></translation>'
        f'<translation id="1"><text>{each.right_answers[0]}</text></translation></entry>'
        for number, each in enumerate(questions(10_000))
    )
    columns = "".join(f'<identifier id="{n}"><locale>en</locale></identifier>' for n in "01")
    path = CACHE / "Big.kvtml"
    path.write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<!DOCTYPE kvtml PUBLIC "kvtml2.dtd" "kvtml2.dtd">\n'
        '<kvtml version="2.0"><information><title>Big</title></information>'
        f"<identifiers>{columns}</identifiers><entries>{entries}</entries></kvtml>",
        "utf-8",
    )
    return path


def in_capitals(count, pictures):
    return [replace(each, text=each.text.upper()) for each in questions(count, pictures)]


def sight_of_questions(pixels, folder):
    """A test of whether the screen shows the texts of the questions as it does in the end.

    It looks at the pixels that differ from those of a quiz with other texts.
    """
    frames = []
    for each in (folder, quiz_folder(10_000, make=in_capitals)):
        started(*COMMAND, each, at_the_end=lambda: frames.append(pixels[:]))
    own, other = frames
    first = len(own) - 4 * WIDTH * HEIGHT
    places = [at for at in range(first, len(own), 4) if own[at] != other[at]]
    columns = [(at - first) // 4 % WIDTH for at in places]
    if min(sum(x < WIDTH / 5 for x in columns), sum(x > WIDTH / 3 for x in columns)) < 1000:
        raise RuntimeError("the list or the card shows no question")
    look = itemgetter(*places)
    wanted = look(own)
    return lambda: look(pixels) == wanted


def started(*command, is_ready=lambda: True, at_the_end=lambda: None):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    # kwordquiz would ask about the lock that its last run left there.
    os.environ["XDG_DATA_HOME"] = tempfile.mkdtemp(dir=os.environ["QUIZEDITOR_HOME"])
    start = time.perf_counter()
    with subprocess.Popen(list(map(str, command)), **quiet) as process:
        look = ["xdotool", "search", "--onlyvisible", "--name", "^Big"]
        for is_over, pause in (
            (lambda: not subprocess.run(look, **quiet).returncode, 0.01),
            (is_ready, 0.002),
        ):
            while not is_over():
                if process.poll() is not None or time.perf_counter() > start + 30:
                    process.kill()
                    raise RuntimeError(f"{command} did not show its quiz")
                time.sleep(pause)
        seconds = time.perf_counter() - start
        time.sleep(3)  # Memory is read once the checks and the thumbnails are under way.
        at_the_end()
        status = Path(f"/proc/{process.pid}/status").read_text()
        process.kill()
    return Run(seconds, int(status.partition("VmHWM:")[2].split()[0]) / 1024, "")


def run():
    folder, entries = quiz_folder(10_000), vocabulary()
    os.environ["XDG_CONFIG_HOME"] = os.environ["QUIZEDITOR_HOME"]
    os.environ["LC_ALL"] = "C.UTF-8"
    with screen() as pixels:
        shows_questions = sight_of_questions(pixels, folder)
        own, bare, peer = side_by_side(
            lambda: started(*COMMAND, folder, is_ready=shows_questions),
            lambda: started(sys.executable, "-c", BARE),
            lambda: started("kwordquiz", entries),
        )
    yield Result(
        "start with 10,000 ÷ a bare window",
        own.seconds / bare.seconds,
        "×",
        4,
        note=both(own, bare),
    )
    yield Result(
        "start with 10,000 ÷ kwordquiz", own.seconds / peer.seconds, "×", 0.9, note=both(own, peer)
    )
    note = f"bare window {bare.megabytes:.0f}, kwordquiz {peer.megabytes:.0f}"
    yield Result("memory with 10,000", own.megabytes, "MB", 150, note=note)
