"""A teacher edits and saves at random among accidents, and a model says what she must see."""

import itertools
import os
import random
import shutil
from dataclasses import dataclass

import pytest

import quizeditor
from quizeditor import Package, Picture, Question, Quiz
from quizeditor.gui.files.restore_quiz import reload
from tests.support.accidents import (
    crash,
    shown_by,
    shown_in,
    shown_in_versions,
    wait_for_a_look_at_the_disk,
    wait_for_copies,
)
from tests.support.packages import codes_in, make_file, png
from tests.support.teacher import action_of, files_mime

IS_LONG = os.environ.get("QUIZEDITOR_FUZZ") == "long"
SEEDS = range(200 if IS_LONG else 8)
STEPS = 40


@dataclass(eq=False)
class Drawing:
    """One picture through the whole undo history. A retouch changes it everywhere."""

    data: bytes


def drawings(shown):
    """Questions that show the same bytes share one file."""
    files = {data: Drawing(data) for data in shown if data}
    return [files.get(data) for data in shown]


class Lesson:
    """Each step does something to the real window, and the same to the model."""

    def __init__(self, teacher, root, seed):
        self.teacher, self.chance = teacher, random.Random(seed)
        self.places = (root / f"place-{number}" for number in itertools.count())
        # Of one size in pixels, so that many are of one size in bytes too.
        self.pictures = (png((number % 256, number // 256, 9)) for number in itertools.count())
        self.folder = next(self.places)
        self.open(self.folder, self.write_another_quiz())

    # The model

    @property
    def now(self):
        return self.history[self.position]

    @property
    def expected(self):
        return [each and each.data for each in self.now]

    def start_history(self, shown, is_saved):
        self.history, self.position = [drawings(shown)], 0
        self.saved_at = 0 if is_saved else None

    def record(self, state):
        if self.saved_at is not None and self.saved_at > self.position:
            self.saved_at = None
        self.history[self.position + 1 :] = [state]
        self.position += 1

    def open(self, path, shown):
        self.teacher.open(path)
        self.start_history(shown, is_saved=True)
        # What the folder holds in place of our last save, and whether it is still there.
        self.theirs, self.renamed_to, self.is_gone = None, None, False
        self.is_as_saved = True

    def write_another_quiz(self):
        """Its pictures have the names that ours are likely to have."""
        shutil.rmtree(self.folder, ignore_errors=True)
        pictures = {name: next(self.pictures) for name in ("a.png", "b.png", "a-2.png")}
        questions = [Question(name, ["x"], image=Picture(name, "Alt")) for name in pictures]
        quizeditor.save(Package(Quiz(next(self.places).name, questions), pictures), self.folder)
        return list(pictures.values())

    @property
    def has_folder(self):
        return self.folder is not None and not self.is_gone

    def some_picture_on_disk(self):
        """Its path, if the folder holds what we saved last."""
        if self.has_folder and self.theirs is None and self.is_as_saved:
            paths = sorted(self.folder.glob("*.png"))
            return paths and self.chance.choice(paths)
        return None

    # The teacher's steps

    def select_some(self):
        row = self.chance.randrange(len(self.now))
        self.teacher.select(row + 1)
        return row

    def add_a_picture(self):
        row, state, data = self.select_some(), list(self.now), next(self.pictures)
        self.teacher.drop(files_mime(make_file(next(self.places) / "a.png", data)))
        state[row] = Drawing(data)
        self.record(state)

    def delete_a_question(self):
        if len(self.now) > 1:
            row = self.select_some()
            self.teacher.press("Delete")
            self.record(self.now[:row] + self.now[row + 1 :])

    def duplicate_a_question(self):
        row = self.select_some()
        self.teacher.press("Ctrl+D")
        self.record(self.now[: row + 1] + self.now[row:])

    def undo(self):
        for _step in range(min(self.position, self.chance.randint(1, 3))):
            self.teacher.press("Ctrl+Z")
            self.position -= 1

    def redo(self):
        if self.position + 1 < len(self.history):
            self.teacher.press("Ctrl+Y")
            self.position += 1

    def pick_a_new_folder(self):
        self.folder = next(self.places)
        self.teacher.will_save_in(self.folder)

    def answer_a_save(self):
        if self.folder is None:
            self.pick_a_new_folder()
        elif self.renamed_to and self.theirs is None and self.chance.random() < 0.7:
            self.teacher.will_click(f"Save in “{self.renamed_to.name}”")
            self.folder = self.renamed_to
        elif self.is_gone or (self.theirs and self.chance.random() < 0.3):
            self.teacher.will_click("Save elsewhere…")
            self.pick_a_new_folder()
        elif self.theirs:
            self.teacher.will_click("Overwrite")

    def check_the_save(self):
        self.saved_at, self.is_as_saved = self.position, True
        self.theirs, self.renamed_to, self.is_gone = None, None, False
        assert shown_in(self.folder) == self.expected
        assert set(codes_in(self.folder)) <= {"question-duplicate"}
        assert shown_in_versions(self.folder, self.teacher.document.store, 1) == [self.expected]

    def save(self):
        self.answer_a_save()
        self.teacher.press("Ctrl+S")
        self.check_the_save()

    def save_as(self):
        self.pick_a_new_folder()
        self.teacher.press("Ctrl+Shift+S")
        self.check_the_save()

    def close_and_open_again(self):
        self.duplicate_a_question()
        self.teacher.will_click("Save")
        self.answer_a_save()
        self.teacher.press("Ctrl+W")
        assert not self.teacher.document.is_open
        self.check_the_save()
        self.open(self.folder, self.expected)

    def go_on_in_a_zip_that_is_then_deleted(self):
        self.save()
        path = next(self.places).with_suffix(".zip")
        quizeditor.pack(self.folder, path)
        self.open(path, self.expected)
        wait_for_copies(self.teacher)
        path.unlink()
        self.folder = None

    def load_their_version(self):
        if self.has_folder and self.theirs:
            reload(self.teacher.window)
            self.record(drawings(self.theirs))
            self.saved_at, self.theirs, self.is_as_saved = self.position, None, True

    def restore_the_last_version(self):
        self.save()
        saved = self.expected
        self.delete_a_question()
        menu = action_of(self.teacher.window, "Earlier versions").menu()
        menu.aboutToShow.emit()
        menu.actions()[0].trigger()
        self.record(drawings(saved))

    # Accidents

    def the_folder_is_renamed(self):
        if self.has_folder:
            self.renamed_to, self.is_gone = self.folder.rename(next(self.places)), True

    def the_stick_is_pulled_out(self):
        if self.has_folder:
            shutil.rmtree(self.folder)
            self.is_gone = True

    def another_window_saves(self):
        if self.has_folder:
            self.theirs = self.write_another_quiz()

    def a_picture_is_deleted_or_cut(self):
        if path := self.some_picture_on_disk():
            path.unlink() if self.chance.random() < 0.5 else path.write_bytes(png()[:30])
            self.is_as_saved = False

    def a_picture_is_retouched(self):
        if self.saved_at == self.position and (path := self.some_picture_on_disk()):
            old, new = path.read_bytes(), next(self.pictures)
            path.write_bytes(new)
            for each in self.now:
                if each and each.data == old:
                    each.data = new
            wait_for_a_look_at_the_disk(self.teacher)

    def the_editor_crashes(self):
        self.duplicate_a_question()
        crash(self.teacher)
        self.start_history(self.expected, is_saved=False)
        if self.is_gone:
            self.folder, self.renamed_to, self.is_gone = None, None, False


WEIGHTS = {
    Lesson.add_a_picture: 4,
    Lesson.delete_a_question: 3,
    Lesson.duplicate_a_question: 1,
    Lesson.undo: 4,
    Lesson.redo: 2,
    Lesson.save: 5,
    Lesson.save_as: 1,
    Lesson.close_and_open_again: 1,
    Lesson.go_on_in_a_zip_that_is_then_deleted: 1,
    Lesson.load_their_version: 4,
    Lesson.restore_the_last_version: 1,
    Lesson.the_folder_is_renamed: 1,
    Lesson.the_stick_is_pulled_out: 1,
    Lesson.another_window_saves: 3,
    Lesson.a_picture_is_deleted_or_cut: 2,
    Lesson.a_picture_is_retouched: 4,
    Lesson.the_editor_crashes: 1,
}


@pytest.mark.parametrize("seed", SEEDS)
def test_no_edit_save_or_accident_loses_a_picture(teacher, tmp_path, seed):
    # Not in SEEDS: parallel workers must collect the same tests.
    seed = random.randrange(2**32) if IS_LONG else seed
    print("seed", seed)
    lesson = Lesson(teacher, tmp_path, seed)
    steps = lesson.chance.choices(list(WEIGHTS), list(WEIGHTS.values()), k=STEPS)
    for step in [*steps, Lesson.save]:
        print(step.__name__)
        wait_for_copies(teacher)
        if lesson.chance.random() < 0.3:
            wait_for_a_look_at_the_disk(teacher)
        step(lesson)
        assert shown_by(teacher.document.snapshot) == lesson.expected
