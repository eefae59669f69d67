import pytest

from quizeditor.checks.checker import check, unfinished_rows
from quizeditor.errors import QuizError
from quizeditor.jobs.exporting import export, overlaps, write_package
from quizeditor.model import edits
from quizeditor.storage.opening import open_package
from tests.support.packages import codes_in, contents, index, make_file, make_folder, png, question

FILES = {"a.png": png("red"), "b.png": png("blue"), "notes.txt": "", "Thumbs.db": ""}


@pytest.fixture
def draft(tmp_path):
    text = index(question(image="a.png"), question("Unanswered", "", image="b.png"))
    return open_package(make_folder(tmp_path / "draft", {"index.xml": text, **FILES})).snapshot


@pytest.fixture
def finished(draft):
    rows = unfinished_rows(draft, check(draft).findings)
    return draft.with_pictures(edits.remove(draft.quiz, rows))


@pytest.mark.parametrize("as_zip", [True, False])
def test_a_draft_is_refused_but_its_finished_part_is_not(tmp_path, draft, finished, as_zip):
    target = tmp_path / "out" / "quiz"
    with pytest.raises(QuizError, match="Question 2 has no answer"):
        export(draft, target, as_zip=as_zip)
    assert not target.parent.exists()
    assert export(finished, target, as_zip=as_zip).report.questions == 1
    assert codes_in(target) == []
    assert open_package(target).snapshot.files.keys() == {"a.png"}


def test_an_earlier_export_is_replaced_whole(tmp_path, finished):
    target = make_folder(tmp_path / "out" / "quiz", {"index.xml": index(), "old.png": png()})
    before = contents(target)
    backup = export(finished, target, as_zip=False).backup
    assert contents(tmp_path / "out").keys() == {"quiz/index.xml", "quiz/a.png"}
    assert contents(backup) == before
    assert export(finished, target, as_zip=False).backup is None


def test_a_picture_that_cannot_be_read_leaves_the_folder_as_it_was(tmp_path, finished):
    target = make_folder(tmp_path / "out", {"index.xml": index(), "old.png": png()})
    before = contents(target)
    (tmp_path / "draft" / "a.png").unlink()
    with pytest.raises(QuizError, match=r"“a\.png” cannot be read"):
        write_package(finished, target, as_zip=False)
    assert contents(target) == before


@pytest.mark.parametrize(
    "files", [{"holiday.png": ""}, {"index.xml": "", "taxes.pdf": ""}, {"index.xml": "", "x/a": ""}]
)
def test_a_folder_with_other_things_in_it_is_never_replaced(tmp_path, finished, files):
    target = make_folder(tmp_path / "out", files)
    with pytest.raises(QuizError, match="holds other things"):
        export(finished, target, as_zip=False)
    assert contents(target).keys() == files.keys()


def test_overlapping_paths(tmp_path):
    source = make_file(tmp_path / "a" / "quiz.zip", "")
    assert overlaps(source, tmp_path / "a" / ".." / "a" / "quiz.zip")
    assert overlaps(source, tmp_path)
    assert not overlaps(source, tmp_path / "a" / "other.zip")
    assert not overlaps(tmp_path, source)
