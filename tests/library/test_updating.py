"""The database follows the folders, which stay the truth."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from quizeditor.library.cover import State
from quizeditor.library.database import Damaged, Database, Unusable
from quizeditor.library.finding import ITS_FOLDERS, ITSELF, Place
from quizeditor.library.reading import enter
from quizeditor.library.searching import Query, search
from quizeditor.library.updating import Updater
from quizeditor.library.workers import Workers
from quizeditor.storage.files.stored import StoredFile
from tests.support.library import asking, quiz_in, take_read_only_files_as_in_the_cloud, updated
from tests.support.packages import (
    contents,
    foreign_files,
    illustrated,
    index,
    make_file,
    make_folder,
    make_zip,
    png,
)
from tests.support.processes import linux_only, posix_only

PICTURED = {"index.xml": illustrated("a.png", "b.png"), "a.png": png("red"), "b.png": png("blue")}


@pytest.fixture
def database(user_folder):
    return Database(user_folder / "library" / "quizzes.sqlite")


def texts(database, words=""):
    return sorted(hit.entry.text for hit in search(database, Query(words)).hits)


def states(covers):
    return {name: cover.state for name, cover in covers.items()}


def test_quizzes_are_found_at_any_depth_and_in_any_form(database, tmp_path):
    quiz_in(tmp_path / "6. razred" / "Geografija" / "reke")
    quiz_in(tmp_path / "6. razred" / "Geografija" / "reke" / "kopija")
    make_folder(tmp_path / "foreign", foreign_files())
    make_folder(tmp_path / "capital", {"Index.XML": index()})
    make_zip(tmp_path / "given.ZIP", {"wrapper/index.xml": index()})
    make_zip(tmp_path / "photos.zip", {"a.png": png()})
    make_folder(tmp_path / "letters", {"index.txt": "notes", "data.xml": "<a/>"})
    for other in (".Trash", "$RECYCLE.BIN", "__MACOSX"):
        quiz_in(tmp_path / other / "deleted")
    before = contents(tmp_path)
    assert states(updated(database, tmp_path)) == {
        **dict.fromkeys(["reke", "kopija", "foreign", "capital", "given.ZIP"], State.CHECKED),
        "photos.zip": State.NO_QUIZ,
    }
    assert contents(tmp_path) == before


def test_a_place_may_be_shallow_and_our_own_backups_are_no_quizzes(database, tmp_path, user_folder):
    quiz_in(tmp_path / "near")
    quiz_in(tmp_path / "far" / "away")
    make_zip(tmp_path / "given.zip", PICTURED)
    assert list(updated(database, Place(tmp_path, ITS_FOLDERS))) == ["near"]
    quiz_in(user_folder / "backups" / "backed up")
    assert "backed up" not in updated(database, user_folder.parent)


def test_an_opened_quiz_may_have_any_name_for_its_index(database, tmp_path):
    folder = make_folder(tmp_path / "folder", {"kviz.xml": index()})
    loose = make_file(tmp_path / "loose.xml", index())
    covers = updated(database, Place(folder, ITSELF), Place(loose, ITSELF))
    assert states(covers) == {"folder": State.CHECKED, "loose.xml": State.CHECKED}


@posix_only
def test_a_link_may_lead_to_a_quiz_but_not_in_a_circle(database, tmp_path):
    library = make_folder(tmp_path / "library", {})
    (library / "link").symlink_to(quiz_in(tmp_path / "elsewhere"))
    (library / "circle").symlink_to(tmp_path)
    (library / "dangling").symlink_to(tmp_path / "nowhere")
    assert list(updated(database, library)) == ["elsewhere"]


@linux_only
def test_a_name_that_is_no_unicode(database, tmp_path):
    folder = quiz_in(tmp_path / os.fsdecode(b"\xe8ebele"), asking("Kje?"), title="")
    updated(database, tmp_path)
    assert [hit.path for hit in search(database, Query("kje")).hits] == [folder]


def test_only_what_has_changed_is_read_again(database, tmp_path):
    for name in ("kept", "edited", "deleted", "renamed"):
        quiz_in(tmp_path / name, asking(f"{name} one"))
    updated(database, tmp_path)
    times = (tmp_path / "edited" / "index.xml").stat()
    quiz_in(tmp_path / "edited", asking("edited two"))
    os.utime(
        tmp_path / "edited" / "index.xml", ns=(0, times.st_mtime_ns + (os.name == "nt") * 1000)
    )
    shutil.rmtree(tmp_path / "deleted")
    (tmp_path / "renamed").rename(tmp_path / "moved")
    read = []
    assert set(updated(database, tmp_path, read=read)) == {"kept", "edited", "moved"}
    assert sorted(read) == ["edited", "moved"]
    assert texts(database) == ["edited two", "kept one", "renamed one"]
    assert texts(database, "edited one") == texts(database, "deleted") == []


def test_the_verdict_is_the_validators_and_follows_the_pictures(database, tmp_path):
    folder = quiz_in(tmp_path / "quiz", asking("Kje?", image="a.png"), files={"a.png": png()})
    updater = Updater(database, "", [Place(tmp_path)])
    updater.look()
    (first,) = map(enter, updater.tasks(checks_media=False))
    assert first.state is State.READ
    cover = updated(database, tmp_path)["quiz"]
    assert (cover.state, cover.errors, cover.has_picture) == (State.CHECKED, 0, True)
    (folder / "a.png").write_bytes(png()[:-20])
    cover = updated(database, tmp_path)["quiz"]
    assert (cover.errors, cover.has_picture) == (1, False)
    assert [hit.entry.problem for hit in search(database, Query()).hits] == ["error"]


def test_a_faulty_quiz_shows_as_such_and_what_can_be_read_is_found(database, tmp_path):
    make_folder(tmp_path / "cut", {"index.xml": index(asking("Prvo?"), asking("Drugo?"))[:-40]})
    make_folder(tmp_path / "empty", {"index.xml": ""})
    make_file(tmp_path / "bad.zip", "PK but no zip")
    assert set(states(updated(database, tmp_path)).values()) == {State.FAULTY}
    assert [hit.entry.problem for hit in search(database, Query("prvo")).hits] == ["doubt"]


def test_a_stick_that_is_out_keeps_its_quizzes(database, tmp_path):
    stick = quiz_in(tmp_path / "stick" / "reke", asking("Kje?")).parent
    updated(database, stick)
    stick.rename(tmp_path / "drawer")
    cover = updated(database, stick)["reke"]
    assert (cover.state, cover.title, texts(database)) == (State.AWAY, "reke", ["Kje?"])
    (tmp_path / "drawer").rename(stick)
    read = []
    assert (states(updated(database, stick, read=read)), read) == ({"reke": State.CHECKED}, [])


def test_a_folder_that_she_did_not_name_takes_its_quizzes_with_it(database, tmp_path):
    place = Place(quiz_in(tmp_path / "My quizzes" / "reke").parent, is_named=False)
    updated(database, place)
    shutil.rmtree(place.path)
    assert (updated(database, place), texts(database)) == ({}, [])


@pytest.mark.parametrize(
    ("name", "state", "read"),
    [
        ("quiz/index.xml", State.IN_THE_CLOUD, set()),
        ("quiz.zip", State.IN_THE_CLOUD, set()),
        ("quiz/a.png", State.MEDIA_IN_THE_CLOUD, {"index.xml", "b.png"}),
    ],
)
def test_what_is_only_in_the_cloud_is_not_read(database, tmp_path, monkeypatch, name, state, read):
    (make_zip if name.endswith(".zip") else make_folder)(tmp_path / name.split("/")[0], PICTURED)
    take_read_only_files_as_in_the_cloud(monkeypatch)
    (tmp_path / name).chmod(0o444)
    names, reading = set(), StoredFile.read
    monkeypatch.setattr(StoredFile, "read", lambda *a: (names.add(a[1]), reading(*a))[1])
    updater = Updater(database, "", [Place(tmp_path)])
    (cover,) = updated(database, updater=updater).values()
    assert (cover.state, names) == (state, read)
    (tmp_path / name).chmod(0o644)
    assert [each.state for each in updated(database, updater=updater).values()] == [State.CHECKED]


def test_a_quiz_that_leaves_for_the_cloud_can_still_be_searched(database, tmp_path):
    folder = quiz_in(tmp_path / "reke", asking("Kje?"))
    updated(database, tmp_path)
    (folder / "index.xml").rename(folder / ".index.xml.icloud")
    assert states(updated(database, tmp_path)) == {"reke": State.IN_THE_CLOUD}
    assert texts(database) == ["Kje?"]


def _garble_the_words(file):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("DELETE FROM words_data WHERE id > 10")


def _of_a_later_release(file):
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA user_version = 2")


@pytest.mark.parametrize(
    "damage",
    [
        lambda file: file.write_bytes(b"no database" * 100),
        lambda file: file.write_bytes(file.read_bytes()[:9000]),
        lambda file: file.write_bytes(file.read_bytes()[:8192].ljust(file.stat().st_size, b"\0")),
        _garble_the_words,
        _of_a_later_release,
    ],
)
def test_a_damaged_database_is_built_again(database, tmp_path, damage):
    quiz_in(tmp_path / "reke", asking("Kje?"))
    updated(database, tmp_path)
    damage(database.file)
    with pytest.raises(Damaged):
        database.verify(words_too=True)
    updated(database, tmp_path)
    assert texts(database, "kj") == ["Kje?"]


def test_without_a_database_the_quizzes_are_listed_and_the_cause_is_told(tmp_path):
    quiz_in(tmp_path / "library" / "reke")
    database = Database(make_file(tmp_path / "a file", "") / "quizzes.sqlite")
    assert len(Updater(database, "", [Place(tmp_path / "library")]).look().covers) == 1
    with pytest.raises(Unusable, match="cannot be kept up to date: Something with this name"):
        updated(database, tmp_path / "library")


def test_a_worker_that_dies_costs_one_quiz_and_only_for_now(database, tmp_path):
    for name in "abc":
        quiz_in(tmp_path / name)
    updater, workers = Updater(database, "", [Place(tmp_path)]), Workers()
    updater.look()
    covers = workers.enter_all(updater.tasks(checks_media=False))
    first = next(covers)
    workers._all[0].process.kill()
    workers._all[0].process.join()
    seen = [each.state for each in (first, *covers)]
    workers.rest()
    assert seen == [State.CHECKED, State.FAULTY, State.CHECKED]
    assert set(states(updated(database, tmp_path)).values()) == {State.CHECKED}
