import errno
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from quizeditor.jobs.pictures import Incoming, bring_in, name_for
from quizeditor.jobs.versioned_saving import folder_for
from quizeditor.model import Picture, Question, Quiz, edits
from quizeditor.progress import Cancelled
from quizeditor.storage.files.stored import Store
from quizeditor.storage.home import Home
from quizeditor.storage.opening import open_package
from quizeditor.storage.saving import save_snapshot
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.names import NamePool
from tests.support.packages import (
    FOREIGN,
    codes_in,
    contents,
    foreign_files,
    illustrated,
    index,
    jpeg,
    make_file,
    make_folder,
    make_zip,
    phone_photo,
    png,
    question,
)

RED, GREEN, BLUE = png("red"), png("green"), png("blue")
QUIZ = {"index.xml": illustrated("a.png", "b.png"), "a.png": RED, "b.png": GREEN}


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "store")


@pytest.fixture
def folder(tmp_path):
    return make_folder(tmp_path / "quiz", QUIZ)


def with_image(snapshot, row, name, stored=None):
    changed = replace(snapshot.quiz.questions[row], image=name and Picture(name, "A drawing"))
    new = {name: stored} if stored else {}
    return snapshot.with_pictures(edits.put(snapshot.quiz, row, changed), new)


def with_added(snapshot, row, incoming, store):
    arrived = bring_in(incoming, store)
    return with_image(snapshot, row, *name_for(arrived, snapshot.files, NamePool(snapshot.files)))


def shown(folder):
    """The bytes of each question's picture, as a fresh opening finds them."""
    snapshot = open_package(folder).snapshot
    images = (each.image for each in snapshot.quiz.questions)
    return [image and snapshot.files[image.src].read(image.src) for image in images]


def test_a_question_with_no_answer_is_still_there(tmp_path):
    quiz = Quiz(questions=[Question("To be continued")])
    save_snapshot(Snapshot(quiz), Home(tmp_path / "new" / "quiz"))
    assert open_package(tmp_path / "new" / "quiz").snapshot.quiz == quiz


@pytest.mark.parametrize(
    ("typed", "kept"),
    [("a<b & c>d", "a<b & c>d"), ("a\x13b", "ab"), ("a\x0bb", "a\nb"), ("a\ud800b", "ab")],
    ids=["signs", "control", "line break", "surrogate"],
)
def test_text_saved_and_reopened_twice(tmp_path, typed, kept):
    snapshot = Snapshot(Quiz(typed, [Question(typed, [typed], topic=typed)]))
    for _ in range(2):
        save_snapshot(snapshot, Home(tmp_path))
        snapshot = open_package(tmp_path).snapshot
        assert snapshot.quiz == Quiz(kept, [Question(kept, [kept], topic=kept)])


def test_a_picture_replaced_with_itself_is_there(folder, store):
    opened = open_package(folder)
    snapshot = with_added(opened.snapshot, 0, Incoming("a.png", folder / "a.png"), store)
    save_snapshot(snapshot, opened.home, store)
    assert shown(folder) == [RED, GREEN]
    assert contents(folder).keys() == QUIZ.keys()


def test_another_picture_of_the_same_name_overwrites_nothing(folder, store):
    opened = open_package(folder)
    snapshot = with_image(opened.snapshot, 0, "a.png", store.put(BLUE))
    saved = save_snapshot(snapshot, opened.home, store)
    assert shown(folder) == [BLUE, GREEN]
    assert contents(folder).keys() == {"index.xml", "a-2.png", "b.png"}
    assert saved.snapshot.quiz == open_package(folder).snapshot.quiz


def test_a_renamed_picture_does_not_take_the_name_of_a_missing_one(tmp_path, store):
    folder = make_folder(tmp_path / "q", {**QUIZ, "index.xml": illustrated("a.png", "a-2.png")})
    opened = open_package(folder)
    saved = save_snapshot(with_image(opened.snapshot, 0, "a.png", store.put(BLUE)), opened.home)
    assert saved.snapshot.quiz.questions[0].image.src == "a-3.png"


def test_remove_a_picture_save_undo_save(folder, store):
    opened = open_package(folder)
    saved = save_snapshot(with_image(opened.snapshot, 0, None), opened.home, store)
    assert (contents(folder).keys(), saved.backup) == ({"index.xml", "b.png"}, None)
    assert save_snapshot(opened.snapshot, saved.home, store).unreadable == ()
    assert shown(folder) == [RED, GREEN]


ROWS, NAMES = st.integers(0, 1), st.sampled_from(["a.png", "A.PNG", "b.png", "a-2.png"])
STEPS = st.one_of(
    st.tuples(st.just("add"), ROWS, NAMES, st.sampled_from([RED, GREEN, BLUE])),
    st.tuples(st.just("remove"), ROWS),
    st.tuples(st.just("return"), st.integers(0, 9)),
    st.just(("save",)),
    st.just(("save as",)),
)


@given(steps=st.lists(STEPS, max_size=12))
@example(
    steps=[
        *(("remove", 0), ("add", 0, "a.png", RED), ("save",)),
        *(("remove", 0), ("save",), ("return", 0)),
    ]
)
def test_no_history_of_edits_saves_and_undoing_loses_a_picture(tmp_path_factory, steps):
    root = tmp_path_factory.mktemp("history")
    opened, store = open_package(make_folder(root / "quiz", QUIZ)), Store(root / "store")
    home, history = opened.home, [(opened.snapshot, [RED, GREEN])]
    for number, (verb, *details) in enumerate([*steps, ("save",)]):
        snapshot, expected = history[-1][0], list(history[-1][1])
        if verb == "add":
            row, name, expected[row] = details
            snapshot = with_added(snapshot, row, Incoming(name, expected[row]), store)
        elif verb == "remove":
            snapshot, expected[details[0]] = with_image(snapshot, details[0], None), None
        elif verb == "return":
            snapshot, expected = history[details[0] % len(history)]
        else:
            home = Home(root / str(number)) if verb == "save as" else home
            saved = save_snapshot(snapshot, home, store)
            snapshot, home = saved.snapshot, saved.home
            assert saved.unreadable == ()
            assert shown(home.folder) == expected
            assert codes_in(home.folder) == []
        history.append((snapshot, expected))


def test_two_pictures_whose_names_differ_in_capitals_both_survive(folder, store):
    opened, photos = open_package(folder), [jpeg("red"), jpeg("blue")]
    snapshot = with_added(opened.snapshot, 0, Incoming("a0.jpg", photos[0]), store)
    snapshot = with_added(snapshot, 1, Incoming("A0.JPG", photos[1]), store)
    save_snapshot(snapshot, opened.home, store)
    assert shown(folder) == photos
    assert contents(folder).keys() == {"index.xml", "a0.jpg", "a0-2.jpg"}


def test_the_teachers_own_file_is_never_changed(tmp_path, folder, store):
    own, opened = make_file(tmp_path / "Moja čebela #1.JPEG", phone_photo()), open_package(folder)
    snapshot = with_added(opened.snapshot, 0, Incoming(own.name, own), store)
    save_snapshot(snapshot, opened.home, store)
    assert own.read_bytes() == phone_photo()
    assert "moja-cebela-1.jpg" in contents(folder)
    assert codes_in(folder) == []


def test_an_unused_file_stays_until_it_is_removed_and_then_goes_to_the_backups(folder, user_folder):
    make_file(folder / "notes" / "plan.txt", "Monday")
    opened = open_package(folder)
    saved = save_snapshot(opened.snapshot, opened.home)
    assert (saved.backup, contents(folder)["notes/plan.txt"]) == (None, b"Monday")
    saved = save_snapshot(saved.snapshot.with_files(saved.snapshot.used_files()), saved.home)
    assert {path.name for path in folder.iterdir()} == QUIZ.keys()
    assert contents(saved.backup) == {"notes/plan.txt": b"Monday"}
    assert saved.backup.is_relative_to(user_folder)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("<title>", "<!-- Ask Ana --><title>"),
        ("<quiz ", "<!-- Ask Ana --><quiz "),
        ("<quiz ", "<?xml-stylesheet href='a.css'?><quiz "),
        ("<quiz ", "<!DOCTYPE quiz SYSTEM 'quiz.dtd'><quiz "),
        ("<text>", "<text xml:lang='en'>"),
        ("</question>", "<points>3</points></question>"),
        ("</quiz>", "<question><text>Cut off he"),
    ],
)
def test_what_saving_would_drop_is_announced_and_backed_up(tmp_path, old, new):
    text = index().replace(old, new)
    opened = open_package(make_folder(tmp_path, {"index.xml": text}))
    assert opened.home.is_hand_edited
    saved = save_snapshot(opened.snapshot, opened.home)
    assert contents(saved.backup) == {"index.xml": text.encode()}
    assert codes_in(tmp_path) == []
    assert save_snapshot(saved.snapshot, saved.home).backup is None


def test_an_index_that_changed_on_disk_is_noticed_and_backed_up(folder):
    opened = open_package(folder)
    assert not opened.home.has_changed()
    theirs = make_file(folder / "index.xml", illustrated("a.png")).read_bytes()
    assert opened.home.has_changed()
    saved = save_snapshot(with_image(opened.snapshot, 0, None), opened.home)
    assert contents(saved.backup) == {"index.xml": theirs, "a.png": RED}
    assert not saved.home.has_changed()


def test_an_index_that_cannot_be_read_just_now_is_not_overwritten(folder, monkeypatch):
    """As on Windows, while another program holds it."""

    def read_bytes(path):
        raise PermissionError(errno.EACCES, "in use", str(path))

    opened = open_package(folder)
    theirs = make_file(folder / "index.xml", illustrated("a.png")).read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "read_bytes", read_bytes)
        with pytest.raises(PermissionError):
            save_snapshot(opened.snapshot, opened.home)
    assert contents(folder)["index.xml"] == theirs


@pytest.mark.parametrize("name", ["Index.XML", "index.xml.txt", "kviz.xml"])
def test_a_misnamed_index_is_saved_as_index_xml(tmp_path, name):
    opened = open_package(make_folder(tmp_path, {name: index()}))
    save_snapshot(opened.snapshot, opened.home)
    assert contents(tmp_path).keys() == {"index.xml"}


def test_a_wrong_encoding_is_saved_with_its_letters_intact(tmp_path):
    data = index(question("Kje živi čebela?", "V panju, še vedno")).encode("cp1250")
    opened = open_package(make_folder(tmp_path, {"index.xml": data}))
    save_snapshot(opened.snapshot, opened.home)
    assert "Kje živi čebela?" in (tmp_path / "index.xml").read_text("utf-8")
    assert codes_in(tmp_path) == []


def test_a_zip_is_saved_flat_under_names_that_windows_allows(tmp_path):
    names = ["x/a.png", "y/a.png", "A.png", "what?.png", "nul.png", "../up.png"]
    pictures = [png((number, 0, 0)) for number in range(len(names))]
    files = {
        f"q/{name}".replace("q/../", ""): data for name, data in zip(names, pictures, strict=True)
    }
    files |= {"q/index.xml": illustrated(*names), "q/spare.txt": "", "q/Thumbs.db": ""}
    opened = open_package(make_zip(tmp_path / "q.zip", files))
    assert opened.home is None
    save_snapshot(opened.snapshot, Home(tmp_path / "saved"))
    assert shown(tmp_path / "saved") == pictures
    assert codes_in(tmp_path / "saved") == ["file-unused"]
    assert {path.name for path in tmp_path.iterdir()} == {"q.zip", "saved"}


def test_a_picture_that_has_vanished_is_named_and_the_rest_is_saved(tmp_path, folder):
    opened = open_package(folder)
    (folder / "a.png").unlink()
    saved = save_snapshot(opened.snapshot, Home(tmp_path / "copy"))
    assert saved.unreadable == ("a.png",)
    assert contents(tmp_path / "copy").keys() == {"index.xml", "b.png"}
    assert saved.snapshot.quiz == opened.snapshot.quiz


def test_a_cancelled_save_leaves_the_folder_as_it_was(folder, store):
    def cancel_at_the_last(done, total):
        if done == total - 1:
            raise Cancelled

    opened, before = open_package(folder), contents(folder)
    snapshot = with_image(opened.snapshot, 0, "c.png", store.put(BLUE))
    snapshot = with_image(snapshot, 1, "d.png", store.put(RED))
    with pytest.raises(Cancelled):
        save_snapshot(snapshot, opened.home, store, cancel_at_the_last)
    assert contents(folder) == before


def test_saving_over_another_quiz_backs_it_up(folder):
    make_file(folder / "notes.txt", "Stays")
    saved = save_snapshot(Snapshot(Quiz("New")), Home(folder))
    assert contents(folder).keys() == {"index.xml", "notes.txt"}
    assert shown(saved.backup) == [RED, GREEN]


@pytest.mark.parametrize("name", ["bim.mp3", "sounds/bim.mp3"])
def test_a_dialects_sound_keeps_its_name_wherever_it_is_saved(tmp_path, name):
    text = FOREIGN.replace('id="2"', f'id="2" zvok="{name}"')
    ours = make_folder(tmp_path / "ours", {**foreign_files(text), name: "ours"})
    theirs = make_folder(tmp_path / "theirs", {**foreign_files(text), name: "theirs"})
    saved = save_snapshot(open_package(ours).snapshot, Home(theirs))
    assert contents(theirs) == contents(ours)
    assert contents(saved.backup)[name] == b"theirs"


def test_a_quiz_never_shares_its_folder(tmp_path):
    assert folder_for(tmp_path / "new", "Title") == tmp_path / "new"
    make_file(tmp_path / "desktop.ini", "")
    assert folder_for(tmp_path, "Title") == tmp_path
    make_file(tmp_path / "čebele kaj", "")
    assert folder_for(tmp_path, "Čebele: kaj?") == tmp_path / "Čebele kaj 2"
    assert folder_for(tmp_path, "") == tmp_path / "Quiz"
