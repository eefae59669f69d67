"""From the start page to a zip, as a teacher does it."""

import shutil
import zipfile

import quizeditor
from quizeditor import Choice, Kind, Picture, Question, locations
from tests.support.packages import (
    REPOSITORY,
    contents,
    illustrated,
    index,
    make_file,
    make_folder,
    make_zip,
    png,
    question,
)


def test_a_quiz_is_written_saved_and_exported(teacher, tmp_path):
    teacher.click("New quiz")
    teacher.type("Katera gora je na sliki?\tTriglav\nVeliki Triglav")
    teacher.will_pick(make_file(tmp_path / "Moja Gora č.png", png()))
    teacher.click("Picture", teacher.form.tools)
    teacher.click("Describe")
    teacher.type("Trije vrhovi\t\tVisoka je 2864 m.\t\tZemljepis")
    teacher.press("Ctrl+Return")
    teacher.type("Wie groß ist 7 × 8?")
    teacher.press("Ctrl+2")
    teacher.type("54\t56")
    teacher.click("Choice 2 is correct")
    teacher.press("Ctrl+Return")
    teacher.type("La città di Roma è in Italia.")
    teacher.press("Ctrl+3", "Space")
    teacher.click(teacher.editor.title)
    teacher.type("Šola")
    teacher.save_in(tmp_path / "kviz")

    assert teacher.window.windowHandle().title() == "Šola – QuizEditor"
    assert sorted(contents(tmp_path / "kviz")) == ["index.xml", "moja-gora-c.png"]
    assert teacher.problems() == []
    teacher.will_export(tmp_path / "kviz.zip")
    teacher.press("Ctrl+E")

    assert quizeditor.validate(tmp_path / "kviz.zip").findings == ()
    quiz = quizeditor.load(tmp_path / "kviz.zip").quiz
    assert quiz.title == "Šola"
    assert quiz.questions == (
        Question(
            "Katera gora je na sliki?",
            ("Triglav", "Veliki Triglav"),
            image=Picture("moja-gora-c.png", "Trije vrhovi"),
            topic="Zemljepis",
            explanation="Visoka je 2864 m.",
        ),
        Question("Wie groß ist 7 × 8?", (), (Choice("54"), Choice("56", True)), topic="Zemljepis"),
        Question(
            "La città di Roma è in Italia.",
            choices=(Choice("True", True), Choice("False")),
            kind=Kind.TRUE_FALSE,
            topic="Zemljepis",
        ),
    )


def test_export_leads_to_the_first_error_and_offers_the_rest(teacher, tmp_path):
    teacher.write("One?\t1", "Two?", "Three?\t3", "Four?")
    teacher.press("Ctrl+E")

    assert teacher.document.row == 1
    assert teacher.focused() is teacher.form.answers.tiles[0].field
    assert "numbers 2, 4" in teacher.banner.label.text()
    teacher.will_export(tmp_path / "part.zip")
    teacher.click("Use the 2 finished questions")

    assert any("2. Two?\n4. Four?" in text for text in teacher.told)
    exported = quizeditor.load(tmp_path / "part.zip").quiz.questions
    assert [each.text for each in exported] == ["One?", "Three?"]
    assert len(teacher.questions) == 4


def test_the_offer_follows_as_the_drafts_are_finished(teacher):
    teacher.write("One?\t1", "Two?")
    teacher.press("Ctrl+E")
    teacher.type("2")

    assert teacher.problems() == []
    assert teacher.banner.label.text() == "Every question is finished now."


def test_a_damaged_picture_keeps_every_question_that_shows_it_out(teacher, tmp_path):
    files = {"index.xml": illustrated("a.png", "b.png", "a.png"), "a.png": b"", "b.png": png()}
    teacher.open(make_folder(tmp_path / "quiz", files))
    teacher.press("Ctrl+E")
    teacher.will_export(tmp_path / "part.zip")
    teacher.click("Use the finished question")

    assert zipfile.ZipFile(tmp_path / "part.zip").namelist() == ["index.xml", "b.png"]


def test_an_exported_folder_holds_exactly_the_files_to_upload(teacher, tmp_path):
    files = {"index.xml": illustrated("a.png"), "a.png": png(), "notes.txt": "x", "Thumbs.db": "x"}
    teacher.open(make_folder(tmp_path / "quiz", files))
    teacher.will_export(tmp_path / "out", as_folder=True)
    teacher.click("Export package")

    assert sorted(contents(tmp_path / "out")) == ["a.png", "index.xml"]


def test_export_never_replaces_other_things_or_the_quiz_itself(teacher, tmp_path):
    quiz = make_folder(tmp_path / "quiz", {"index.xml": index()})
    other = make_folder(tmp_path / "letters", {"letter.docx": "Dear parents"})
    teacher.open(quiz)

    def try_both(dialog):
        teacher.click(dialog.folder_button)
        dialog.place.setText(str(quiz))
        teacher.click("Export")
        assert "own folder" in dialog.note.label.text()
        dialog.place.setText(str(other))
        teacher.click("Export")
        assert "holds other things too: letter.docx" in dialog.note.label.text()
        teacher.click("Cancel")

    teacher.will(try_both)
    teacher.press("Ctrl+E")

    assert contents(other) == {"letter.docx": b"Dear parents"}


def test_a_zip_shows_its_verdict_and_is_never_changed(teacher, tmp_path):
    files = {"index.xml": index(question(answer=""), question(image="a.png")), "a.png": png()}
    package = make_zip(tmp_path / "given.zip", files)
    before = package.read_bytes()
    teacher.open(package)

    assert teacher.banner.label.text() == "given.zip: Not ready to upload: 1 problem to fix."
    teacher.press("F8")
    teacher.type("Everest")
    teacher.save_in(tmp_path / "mine")

    assert package.read_bytes() == before
    assert quizeditor.validate(tmp_path / "mine").ok


def test_the_example_opens_and_saving_makes_a_copy(teacher, tmp_path):
    example = REPOSITORY / "examples" / "quiz_demo"
    before = contents(example)
    teacher.click("Open the example")
    teacher.press("Delete")
    teacher.save_in(tmp_path / "copy")

    assert contents(example) == before
    copied, original = (quizeditor.load(each).quiz for each in (tmp_path / "copy", example))
    assert copied.questions == original.questions[1:]


def test_the_example_is_saved_whole_after_the_program_has_moved(teacher, tmp_path, monkeypatch):
    example, program = REPOSITORY / "examples" / "quiz_demo", tmp_path / "program"
    shutil.copytree(example, program / "examples" / "quiz_demo")
    shutil.copytree(REPOSITORY / "schemas", program / "schemas")
    monkeypatch.setattr(locations, "PACKAGE", program / "quizeditor")
    teacher.click("Open the example")
    (program / "examples").rename(tmp_path / "moved")
    teacher.save_in(tmp_path / "copy")
    assert contents(tmp_path / "copy") == contents(example)


def test_what_cannot_be_opened_is_explained_and_the_quiz_stays(teacher, tmp_path):
    teacher.open(make_folder(tmp_path / "quiz", {"index.xml": index()}))
    teacher.will_pick(make_file(tmp_path / "quiz.zip", b"Rar!\x1a\x07\x00"))
    teacher.will_click("OK")
    teacher.press("Ctrl+O")

    assert "is a RAR archive, not a zip" in teacher.told[-1]
    assert teacher.texts == ["Which is the highest mountain?"]


def test_enter_exports_wherever_the_cursor_is(teacher, tmp_path):
    def fill(dialog):
        teacher.click(dialog.place)
        dialog.place.setText(str(tmp_path / "quiz.zip"))
        teacher.press("Return")

    teacher.write("One?\t1")
    teacher.will(fill)
    teacher.press("Ctrl+E")

    assert quizeditor.validate(tmp_path / "quiz.zip").ok


def test_a_question_that_was_never_begun_does_not_stop_export(teacher, tmp_path):
    teacher.write("One?\t1", "")
    teacher.will_export(tmp_path / "quiz.zip")
    teacher.press("Ctrl+E")

    assert any("is left out:\n2. (no text)" in text for text in teacher.told)
    assert quizeditor.validate(tmp_path / "quiz.zip").questions == 1
