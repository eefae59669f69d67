import os
import zipfile

import pytest
from hypothesis import given
from lxml import etree

import quizeditor
from quizeditor import Package, Picture, Question, Quiz, Sound
from quizeditor.model.question import FIELDS
from quizeditor.model.quiz import picture_names
from quizeditor.storage.opening import open_package, snapshot_of
from quizeditor.storage.snapshot import Snapshot
from tests.support.packages import REPOSITORY, contents, illustrated, make_folder, png
from tests.support.strategies import PICTURE_NAMES, quizzes

SCHEMA = etree.XMLSchema(file=str(REPOSITORY / "schemas" / "quiz.xsd"))
PICTURES = {name: png((number, 0, 0)) for number, name in enumerate(PICTURE_NAMES)}


def pictures_for(quiz):
    return {name: PICTURES[name] for name in picture_names(quiz)}


@given(quiz=quizzes(finished=False))
def test_any_draft_survives_saving(tmp_path_factory, quiz):
    folder = tmp_path_factory.mktemp("draft")
    quizeditor.save(Package(quiz, PICTURES), folder)
    opened = open_package(folder)
    assert opened.snapshot.quiz == quiz
    assert opened.snapshot.flaws == ()
    assert not opened.home.is_hand_edited
    assert contents(folder) == {"index.xml": opened.snapshot.index_bytes(), **pictures_for(quiz)}


@given(quiz=quizzes(finished=True))
def test_any_finished_quiz_survives_packing(tmp_path_factory, quiz):
    folder = tmp_path_factory.mktemp("finished")
    quizeditor.pack(Package(quiz, PICTURES), folder / "one.zip")
    loaded = quizeditor.load(folder / "one.zip")
    assert (loaded.quiz, dict(loaded.pictures)) == (quiz, pictures_for(quiz))
    with zipfile.ZipFile(folder / "one.zip") as archive:
        assert archive.namelist() == ["index.xml", *sorted(picture_names(quiz))]
        SCHEMA.assertValid(etree.fromstring(archive.read("index.xml")))
    quizeditor.pack(folder / "one.zip", folder / "two.zip")
    assert (folder / "two.zip").read_bytes() == (folder / "one.zip").read_bytes()


def test_a_zip_depends_on_content_alone(tmp_path):
    text, pictures = illustrated("b.png", "a.png"), {"a.png": png("red"), "b.png": png("blue")}
    make_folder(tmp_path / "one", {"index.xml": text, **pictures})
    untidy = {"index.xml": text.replace("\n", "\r\n\t"), "Thumbs.db": "", "notes.txt": ""}
    make_folder(tmp_path / "two" / "quiz", {**pictures, **untidy})
    os.utime(tmp_path / "one" / "a.png", (1e9, 1e9))
    for name in ("one", "two"):
        quizeditor.pack(tmp_path / name, tmp_path / f"{name}.zip")
    assert (tmp_path / "one.zip").read_bytes() == (tmp_path / "two.zip").read_bytes()


FILLED = {
    "topic": "Insects",
    "explanation": "Count them.",
    "image": Picture("a.png", "A bee", "Us"),
    "answer_image": Picture("b.png", "Its legs", "Us"),
    "sound": Sound("hum.wav", "A hum", "Us"),
    "points": 2.5,
    "keep_order": True,
}


@pytest.mark.parametrize("field", FIELDS, ids=lambda field: field.name)
def test_each_field_of_the_model_is_stored(field):
    quiz = Quiz(questions=[Question("Q", ["A"], **{field.name: FILLED[field.name]})])
    assert snapshot_of(Snapshot(quiz).index_bytes(), {}).quiz == quiz
