import os

import pytest

from quizeditor.storage.opening import open_package
from quizeditor.storage.saving import save_snapshot
from tests.support.packages import (
    codes_in,
    contents,
    illustrated,
    index,
    make_file,
    make_folder,
    png,
)
from tests.support.processes import linux_only, posix_only

QUIZ = {"index.xml": illustrated("a.png"), "a.png": png()}


@pytest.mark.parametrize("given", ["", "index.xml"])
def test_a_folder_and_its_index_are_the_same_package(tmp_path, given):
    make_folder(tmp_path, {**QUIZ, "notes.txt": ""})
    assert codes_in(tmp_path / given) == ["file-unused"]
    assert open_package(tmp_path / given).home.folder == tmp_path.resolve()


def test_a_wrapped_quiz_is_at_home_in_the_inner_folder(tmp_path):
    make_folder(tmp_path / "quiz", QUIZ)
    assert codes_in(tmp_path) == ["wrapper-folder"]
    assert open_package(tmp_path).home.folder == tmp_path.resolve() / "quiz"


def test_version_control_and_other_quizzes_are_not_part_of_the_package(tmp_path):
    make_folder(tmp_path, {**QUIZ, ".git/HEAD": "", "copy/index.xml": index()})
    assert codes_in(tmp_path) == []


def test_a_loose_xml_file_owns_only_the_pictures_that_it_names(tmp_path):
    make_folder(tmp_path, {"kviz.xml": QUIZ["index.xml"], "a.png": png(), "taxes.pdf": ""})
    opened = open_package(tmp_path / "kviz.xml")
    assert (opened.home, opened.snapshot.files.keys()) == (None, {"a.png"})
    assert codes_in(tmp_path / "kviz.xml") == ["index-name"]


def test_an_empty_folder_and_a_path_that_is_gone(tmp_path):
    assert codes_in(tmp_path) == ["index-missing"]
    assert codes_in(tmp_path / "gone") == ["package-unreadable"]


@posix_only
@pytest.mark.parametrize("name", ["a.png", "index.xml"])
@pytest.mark.parametrize("target", ["../outside/{}", "nowhere", "{}", "."])
def test_a_link_that_leads_to_no_file_of_the_package_is_refused(tmp_path, name, target):
    make_folder(tmp_path / "outside", QUIZ)
    folder = make_folder(tmp_path / "quiz", QUIZ)
    (folder / name).unlink()
    (folder / name).symlink_to(target.format(name))
    assert codes_in(folder) == ["path-unsafe"]


@posix_only
def test_a_link_within_the_package_is_followed(tmp_path):
    make_folder(tmp_path, {"index.xml": illustrated("a.png", "b.png"), "a.png": png()})
    (tmp_path / "b.png").symlink_to("a.png")
    assert codes_in(tmp_path) == []


@posix_only
def test_a_pipe_is_never_opened(tmp_path):
    make_file(tmp_path / "index.xml", QUIZ["index.xml"])
    os.mkfifo(tmp_path / "a.png")
    assert codes_in(tmp_path) == ["image-missing"]
    assert codes_in(tmp_path / "a.png") == ["package-unreadable"]


@linux_only
def test_a_name_in_no_known_encoding_is_reported_and_left_alone(tmp_path):
    make_folder(tmp_path, {**QUIZ, os.fsdecode(b"\x9febela.png"): png("blue")})
    assert codes_in(tmp_path) == ["file-unused"]
    before, opened = contents(tmp_path).keys(), open_package(tmp_path)
    save_snapshot(opened.snapshot, opened.home)
    assert contents(tmp_path).keys() == before
