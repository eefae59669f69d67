"""What load, save, validate and pack do and raise."""

import shutil
from dataclasses import replace
from xml.etree import ElementTree

import pytest

import quizeditor
from quizeditor import Package, Picture, Question, Quiz, QuizError
from tests.support.packages import (
    FOREIGN,
    contents,
    foreign_files,
    illustrated,
    make_file,
    make_folder,
    make_zip,
    png,
)

PICTURES = {"a.png": png("red"), "b.png": png("blue")}
FILES = {"index.xml": illustrated("a.png", "b.png"), **PICTURES}


@pytest.fixture
def folder(tmp_path):
    return make_folder(tmp_path / "quiz", FILES)


def test_the_public_names():
    assert all(getattr(quizeditor, name).__name__ == name for name in quizeditor.__all__)
    assert not hasattr(quizeditor, "open_package")


def test_write_check_pack_and_read(tmp_path):
    question = Question("Which colour?", ["Red"], image=Picture("a.png"))
    package = Package(Quiz("Colours", [question]), {"a.png": png()})
    quizeditor.save(package, str(tmp_path / "quiz"))
    for source in (package, str(tmp_path / "quiz"), tmp_path / "quiz" / "index.xml"):
        report = quizeditor.validate(source)
        assert (report.ok, report.questions) == (True, 1)
        assert [finding.code for finding in report.findings] == ["alt-missing"]
        assert quizeditor.pack(source, tmp_path / "q.zip", force=True).ok
        assert quizeditor.load(tmp_path / "q.zip") == package


def test_packing_refuses_errors_and_an_existing_file(tmp_path, folder):
    with pytest.raises(QuizError) as raised:
        quizeditor.pack(Quiz(questions=[Question("Q")]), tmp_path / "q.zip")
    assert [finding.code for finding in raised.value.findings] == ["answer-missing"]
    assert not (tmp_path / "q.zip").exists()
    with pytest.raises(FileExistsError):
        quizeditor.pack(folder, make_file(tmp_path / "q.zip", "Mine"))
    assert (tmp_path / "q.zip").read_text() == "Mine"


@pytest.mark.parametrize("name", ["index.xml", "a.png"])
def test_packing_never_replaces_its_input(tmp_path, folder, name):
    before = contents(folder)
    for source in (folder, tmp_path, quizeditor.load(folder)):
        with pytest.raises(QuizError, match="replace the input"):
            quizeditor.pack(source, folder / name, force=True)
    assert contents(folder) == before


@pytest.mark.parametrize(("lang", "written"), [("sl_SI", "sl-SI"), ("slovenščina", "")])
def test_what_is_packed_is_valid_whatever_the_language_is_called(tmp_path, lang, written):
    quizeditor.pack(Quiz(questions=[Question("Q", ["A"])], lang=lang), tmp_path / "q.zip")
    assert quizeditor.validate(tmp_path / "q.zip").findings == ()
    assert quizeditor.load(tmp_path / "q.zip").quiz.lang == written


def test_what_cannot_be_read(tmp_path):
    for job in (quizeditor.load, quizeditor.validate):
        with pytest.raises(FileNotFoundError):
            job(tmp_path / "gone")
    junk = make_file(tmp_path / "q.zip", "junk")
    assert not quizeditor.validate(junk).ok
    with pytest.raises(QuizError, match="neither a zip nor a quiz"):
        quizeditor.load(junk)


def shortened(package):
    return replace(package, quiz=replace(package.quiz, questions=package.quiz.questions[1:]))


def test_saving_in_place_removes_dropped_pictures_and_nothing_else(folder):
    make_file(folder / "notes.txt", "")
    package = quizeditor.load(folder)
    quizeditor.save(shortened(package), folder)
    assert contents(folder).keys() == {"index.xml", "b.png", "notes.txt"}
    quizeditor.save(package, folder)
    assert quizeditor.load(folder) == Package(package.quiz, PICTURES)


def test_a_loaded_package_does_not_depend_on_a_copy_of_it(tmp_path, folder):
    package = quizeditor.load(folder)
    quizeditor.save(package, tmp_path / "copy")
    shutil.rmtree(tmp_path / "copy")
    assert dict(package.pictures) == PICTURES


def test_a_loaded_zip_can_be_packed_over_itself(tmp_path):
    path = make_zip(tmp_path / "q.zip", FILES)
    package = quizeditor.load(path)
    quizeditor.pack(shortened(package), path, force=True)
    assert quizeditor.load(path).pictures.keys() == {"b.png"}
    assert dict(package.pictures) == PICTURES


def test_a_picture_that_has_vanished_is_an_error(tmp_path, folder):
    package = quizeditor.load(folder)
    (folder / "a.png").unlink()
    with pytest.raises(QuizError, match=r"a\.png"):
        quizeditor.save(package, tmp_path / "copy")


def test_a_quiz_does_not_give_way_to_one_whose_pictures_are_gone(tmp_path, folder):
    package, before = quizeditor.load(folder), contents(folder)
    moved = folder.rename(tmp_path / "moved")
    with pytest.raises(QuizError, match=r"a\.png"):
        quizeditor.save(package, moved)
    assert contents(moved) == before


def test_a_bare_quiz_keeps_the_pictures_that_it_names(folder):
    quizeditor.save(shortened(quizeditor.load(folder)).quiz, folder)
    assert contents(folder).keys() == {"index.xml", "b.png"}


def test_saving_where_no_folder_can_be_is_an_os_error(tmp_path):
    with pytest.raises(OSError, match="in the way"):
        quizeditor.save(Quiz(), make_file(tmp_path / "in the way", "") / "quiz")


def test_a_dialect_stays_that_dialect_or_says_what_it_cannot_hold(tmp_path):
    package = quizeditor.load(make_folder(tmp_path / "theirs", foreign_files()))
    quizeditor.save(package, tmp_path / "same")
    assert contents(tmp_path / "same")["index.xml"].decode() == FOREIGN

    quizeditor.save(Package(package.quiz, package.pictures), tmp_path / "ours")
    assert b'format="quizeditor/1"' in contents(tmp_path / "ours")["index.xml"]
    assert quizeditor.load(tmp_path / "ours") == package

    questions = [replace(each, explanation="Zato.") for each in package.quiz.questions]
    explained = replace(package, quiz=replace(package.quiz, questions=questions))
    for job in (quizeditor.save, quizeditor.pack):
        with pytest.raises(QuizError, match="Explanations"):
            job(explained, tmp_path / "explained")


def test_a_loaded_choice_keeps_its_feedback_when_it_is_moved_and_changed(tmp_path):
    document = """<quiz><question><text>What do bees make?</text>
      <choice feedback="Yes." correct="true">honey</choice><choice feedback="Cows do.">milk</choice>
    </question></quiz>"""
    package = quizeditor.load(make_folder(tmp_path, {"index.xml": document}))
    (question,) = package.quiz.questions
    honey, milk = question.choices
    question = replace(question, choices=[replace(milk, text="cream"), honey])
    quizeditor.save(replace(package, quiz=replace(package.quiz, questions=[question])), tmp_path)
    written = ElementTree.parse(tmp_path / "index.xml").iter("choice")
    feedback = [(each.text, each.get("feedback")) for each in written]
    assert feedback == [("cream", "Cows do."), ("honey", "Yes.")]
