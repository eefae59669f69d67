"""Exporting as a folder, where another quiz or other files are."""

from tests.support.accidents import (
    BLUE,
    GREEN,
    QUIZ,
    RED,
    shown_in,
)
from tests.support.packages import (
    contents,
    illustrated,
    make_folder,
)


def test_exporting_over_another_quiz_asks_and_keeps_it(teacher, folder, tmp_path, user_folder):
    theirs = {"index.xml": illustrated("a.png", title="Theirs").encode(), "a.png": BLUE}
    other = make_folder(tmp_path / "other", theirs)
    teacher.will_export(other, as_folder=True)
    teacher.will_click("Replace it")
    teacher.press("Ctrl+E")

    assert "The folder “other” already holds a quiz." in teacher.told[-1]
    assert (shown_in(other), contents(other).keys()) == ([RED, GREEN], QUIZ.keys())
    assert contents(next((user_folder / "backups").iterdir())) == theirs
    teacher.press("Ctrl+S")
    assert contents(folder).keys() == QUIZ.keys()


def test_exporting_over_unrelated_photos_is_refused(teacher, folder, tmp_path):
    other = make_folder(tmp_path / "other", {**QUIZ, "holiday.png": BLUE})
    before = contents(other)

    def try_it(dialog):
        teacher.click(dialog.folder_button)
        dialog.place.setText(str(other))
        teacher.click("Export")
        assert "holds other things too: holiday.png" in dialog.note.label.text()
        dialog.place.setText(str(tmp_path / "new"))
        assert dialog.note.isHidden()
        teacher.click("Cancel")

    teacher.will(try_it)
    teacher.press("Ctrl+E")
    assert contents(other) == before
