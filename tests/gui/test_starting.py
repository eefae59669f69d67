"""The program as it is started with a path, up to the moment that its window shows the quiz."""

import json

import pytest

from tests.support.packages import index, make_file, make_folder, make_zip, question
from tests.support.processes import python

START = """
import json, os, sys
from PySide6.QtWidgets import QApplication
from quizeditor import cli
from quizeditor.gui import app
from quizeditor.gui.editor.page import EditorPage

def report():
    window = next(each for each in QApplication.topLevelWidgets() if each.isVisible())
    seen = {"text": window.component(EditorPage).form.text.value(), "modules": list(sys.modules)}
    print(json.dumps(seen), flush=True)
    os._exit(0)

app.tune_interpreter = report  # The last step of a start.
cli.main(sys.argv[1:])
"""
QUIZ = {"index.xml": index(question("Kje teče Soča?"))}


def started(path):
    result = python(START, path)
    assert result.stdout, result.stderr
    return json.loads(result.stdout)


@pytest.mark.parametrize("given", ["quiz", "quiz/index.xml", "quiz.zip"])
def test_a_start_shows_the_quiz_that_was_named(tmp_path, given):
    make_folder(tmp_path / "quiz", QUIZ)
    make_zip(tmp_path / "quiz.zip", QUIZ)
    seen = started(tmp_path / given)
    assert seen["text"] == "Kje teče Soča?"
    assert "quizeditor.gui.library.page" not in seen["modules"]


def test_the_start_page_comes_if_the_named_quiz_cannot_be_opened(tmp_path):
    unseen = "from PySide6.QtWidgets import QMessageBox; QMessageBox.exec = lambda box: 0"
    result = python(unseen + START, make_folder(tmp_path / "quiz", {"index.xml": b""}))
    assert "quizeditor.gui.library.page" in json.loads(result.stdout)["modules"]


def test_a_start_loads_what_saving_needs_and_nothing_heavy(tmp_path):
    modules = set(started(make_folder(tmp_path, QUIZ))["modules"])
    assert {"quizeditor.gui.files.save_quiz", "quizeditor.index.writer"} <= modules
    later = {"PIL", "numpy", "aiohttp", "subprocess", "quizeditor.checks.checker"}
    assert not later & modules
    assert [name for name in modules if name.endswith("_dialog")] == [
        "quizeditor.gui.files.save_dialog"
    ]


@pytest.mark.parametrize(("language", "expected"), [("sl", "č"), ("it", "è")])
def test_an_unclear_encoding_is_read_in_the_language_that_the_teacher_chose(
    tmp_path, user_folder, language, expected
):
    make_file(user_folder / "settings.json", json.dumps({"version": 1, "language": language}))
    data = index(question("Pon#")).encode().replace(b"#", b"\xe8")
    assert started(make_folder(tmp_path / "quiz", {"index.xml": data}))["text"] == f"Pon{expected}"
