"""What the window says of a quiz's errors agrees with what Export does."""

import zipfile

import pytest

from quizeditor.gui.editor.problems import Column
from quizeditor.gui.editor.question_list import painting
from tests.support.faulty import FAULTY
from tests.support.packages import (
    codes_in,
    illustrated,
    index,
    make_file,
    make_folder,
    make_zip,
    png,
    question,
    zip_bytes,
)
from tests.support.teacher import action_of

TWO = index(question("One?"), question("Two?"))


def zipped(files):
    return lambda folder: make_zip(folder / "quiz.zip", files)


def with_damaged_spare(folder):
    data = zip_bytes({"index.xml": TWO, "notes.txt": "For Monday"}, zipfile.ZIP_STORED)
    return make_file(folder / "quiz.zip", data.replace(b"Monday", b"Friday"))


FIXED = {
    **{code: FAULTY[code] for code in ("index-name", "xml-malformed", "xml-encoding")},
    "cut": zipped({"index.xml": TWO[: TWO.index("Two")]}),
    "UTF-32": zipped({"index.xml": TWO.encode("utf-32")}),
    "unused namesake": zipped({"index.xml": illustrated("a.png"), "a.png": png(), "A.png": png()}),
}
ACCEPTED = {
    **{code: FAULTY[code] for code in ("schema-invalid", "path-unsafe")},
    "unclosed tag": zipped({"index.xml": TWO.replace("</text>", "", 1)}),
    "one name twice": zipped([("index.xml", index()), ("index.xml", TWO)]),
    "damaged unused file": with_damaged_spare,
}


def status(teacher) -> str:
    teacher.problems()
    return teacher.window.statusBar().verdict.text()


@pytest.mark.parametrize("kind", FIXED | ACCEPTED)
def test_an_error_of_the_opened_file_stops_export_until_one_click(teacher, tmp_path, kind):
    teacher.open((FIXED | ACCEPTED)[kind](tmp_path))
    assert status(teacher) == "1 problem to fix"
    (finding,) = teacher.window.diagnosis.findings
    teacher.press("Ctrl+E")
    assert teacher.banner.label.text().startswith(
        f"The quiz cannot be exported yet. {finding.message}"
    )

    teacher.will_export(tmp_path / "out.zip")
    teacher.click("Fix and go on" if kind in FIXED else "Accept and go on")
    assert (status(teacher), teacher.problems()) == ("Ready to export", [])
    assert codes_in(tmp_path / "out.zip") == []
    teacher.choose(action_of(teacher.window, "Undo").text())
    assert status(teacher) == "1 problem to fix"


@pytest.mark.parametrize("kind", ACCEPTED)
def test_the_panel_can_accept_it_too(teacher, tmp_path, kind):
    teacher.open(ACCEPTED[kind](tmp_path))
    teacher.problems()
    assert teacher.editor.problems.model().index(0, Column.FIX).data() == "Accept"
    teacher.click_cell(teacher.editor.problems, 0, Column.FIX)
    assert status(teacher) == "Ready to export"


def test_a_guess_is_shown_at_its_question_as_the_error_that_it_is(teacher, tmp_path, monkeypatch):
    painted, paint = set(), painting.paint_icon
    monkeypatch.setattr(
        painting, "paint_icon", lambda *how, **more: (painted.add(how[2]), paint(*how, **more))
    )
    second = question("Two?").replace("</question>", "<points>3</points></question>")
    teacher.open(make_folder(tmp_path / "quiz", {"index.xml": index(question("One?"), second)}))
    teacher.press("Ctrl+E")
    assert teacher.document.row == 1
    assert "had to guess" in teacher.banner.label.text()
    teacher.editor.list.grab()
    assert painted - {"kind-open"} == {"error"}


def test_the_cut_is_named_before_lesser_errors_that_the_same_click_ends(teacher, tmp_path):
    teacher.open(make_zip(tmp_path / "quiz.zip", {"Index.xml": TWO[: TWO.index("Two")]}))
    teacher.press("Ctrl+E")
    assert "the rest is missing. 1 more problem is listed below." in teacher.banner.label.text()


def test_a_draft_in_a_faulty_file_never_blocks_the_rest(teacher, tmp_path):
    written = index(question("Tom & Jerry?"), question("Two?", ""))
    teacher.open(make_folder(tmp_path / "quiz", {"index.xml": written}))
    teacher.press("Ctrl+E")
    teacher.click("Fix and go on")
    assert status(teacher) == "1 problem to fix"
    teacher.will_export(tmp_path / "out.zip")
    teacher.click("Use the finished question")
    assert codes_in(tmp_path / "out.zip") == []
    assert status(teacher) == "The export leaves out 1 unfinished question."

    teacher.form.text.setFocus()
    teacher.type("!")
    assert status(teacher) == "1 problem to fix"
    assert not teacher.banner.isVisible()


def test_a_blank_question_is_said_to_be_left_out(teacher, tmp_path):
    teacher.write("One?\t1", "")
    teacher.select(1)
    assert status(teacher) == "The export leaves out 1 unfinished question."
    teacher.will_export(tmp_path / "out.zip")
    teacher.press("Ctrl+E")
    assert codes_in(tmp_path / "out.zip") == []
    assert status(teacher) == "The export leaves out 1 unfinished question."


def test_a_question_that_is_too_long_leads_to_its_longest_field(teacher, tmp_path):
    long = question("Two?").replace("</q", f"<explanation>{'Because. ' * 4000}</explanation></q")
    teacher.open(make_folder(tmp_path / "quiz", {"index.xml": index(question("One?"), long)}))
    teacher.press("Ctrl+E")
    assert teacher.focused() is teacher.form.explanation
    assert teacher.problems()[0].startswith("Question 2 is too long to be played, by about 11%.")
    teacher.will_export(tmp_path / "out.zip")
    teacher.click("Use the finished question")
    assert codes_in(tmp_path / "out.zip") == []
