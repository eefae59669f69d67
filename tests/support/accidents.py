"""What happens to an open quiz behind the teacher's back, and what she then sees."""

import shutil
from contextlib import contextmanager

import quizeditor
from quizeditor.gui.features import FEATURES
from quizeditor.gui.files import open_quiz
from quizeditor.gui.shell.main_window import MainWindow
from quizeditor.storage.history.versions import Versions
from tests.support.packages import illustrated, make_file, png
from tests.support.teacher import action_of

RED, GREEN, BLUE = png("red"), png("green"), png("blue")
QUIZ = {"index.xml": illustrated("a.png", "b.png"), "a.png": RED, "b.png": GREEN}


def open_and_edit(teacher, path):
    teacher.open(path)
    wait_for_copies(teacher)
    teacher.press("Return")
    teacher.type("!")
    return path


def told(teacher):
    return "" if teacher.banner.isHidden() else teacher.banner.label.text()


def shown_by(snapshot) -> list[bytes | None]:
    """The bytes of each question's picture."""
    images = (each.image for each in snapshot.quiz.questions)
    return [image and snapshot.files[image.src].read(image.src) for image in images]


def shown_in(path) -> list[bytes | None]:
    package = quizeditor.load(path)
    return [each.image and package.pictures[each.image.src] for each in package.quiz.questions]


def shown_in_versions(folder, store, most=None) -> list[list[bytes | None]]:
    """The latest first."""
    versions = Versions(folder)
    return [shown_by(versions.restore(each, store)) for each in versions.all()[:most]]


def wait_for_copies(teacher):
    teacher.settle()
    teacher.qtbot.waitUntil(lambda: teacher.window.workspace.picture_keeper.is_settled)


def wait_for_a_look_at_the_disk(teacher):
    """Rather than wait for the timer, which would do the same."""
    watch = teacher.window.workspace.disk_watch
    teacher.qtbot.waitUntil(lambda: not watch.is_looking)
    watch.look()
    teacher.qtbot.waitUntil(lambda: not watch.is_looking)


@contextmanager
def no_room_for_copies(teacher):
    """A quiz that is opened meanwhile is as one whose pictures have not been copied yet."""
    obstacle = teacher.document.store.folder
    shutil.rmtree(obstacle, ignore_errors=True)
    make_file(obstacle, "in the way")
    yield
    obstacle.unlink()


@contextmanager
def other_window(folder):
    window = MainWindow(FEATURES)
    open_quiz.open_path(window, folder)
    yield window
    action_of(window, "Save").trigger()
    assert window.close()
    window.deleteLater()


def crash(teacher, meanwhile=lambda: None):
    """Leaves the recovery data as a kill would, starts again, and takes the work back."""
    workspace = teacher.window.workspace
    assert workspace.keeper.keep_now()
    folder = workspace.session.folder
    shutil.copytree(folder, folder.with_name(f"left-{folder.name}"))
    teacher.will_click("Don't save")
    teacher.restart()
    meanwhile()
    (offer,) = teacher.start_page.offers
    teacher.click("Restore it", offer)
