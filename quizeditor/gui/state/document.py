"""The open quiz: its current revision, its one undo history, and what is selected in it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from quizeditor.gui.widgets.slices import Slices
from quizeditor.i18n import _, language
from quizeditor.jobs.outside_changes import OutsideChanges, Replacements, home_with, snapshot_with
from quizeditor.model import Part, Question, Quiz, edits
from quizeditor.model.chunks import Chunks
from quizeditor.storage.files.stored import Store, StoredFile
from quizeditor.storage.home import Home
from quizeditor.storage.revision import Revision
from quizeditor.storage.saving import Saved
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.cleaning import one_line
from quizeditor.text.names import NamePool


@dataclass(frozen=True)
class Spot:
    """Questions by id, the current one first, and perhaps a field."""

    ids: tuple[int, ...] = ()
    part: Part | None = None
    item: int = 0


class Document(QObject):
    was_reset = Signal()
    changed = Signal()
    selected = Signal()
    # The teacher should be shown this Spot: after undo, or on the way to a problem.
    pointed = Signal(object)
    saved = Signal()

    def __init__(self, store: Store, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.store = store
        self.history = QUndoStack(self)
        # Prepares the recovery data. The checks give way to it.
        self.urgent_work = Slices(self)
        self.is_open = False
        self._current: tuple[Chunks | None, tuple[int, ...], Question | None] = (None, (), None)
        # Whether this is only the start of a quiz, shown while the rest is being read.
        self.is_partial = False
        self._start(Snapshot(), None, None)

    def _start(self, snapshot: Snapshot, home: Home | None, source: Path | None) -> None:
        self.revision, self.home = Revision.of(snapshot), home
        self._whole = self.revision, snapshot
        self._topics: tuple[set[str], list[str]] = (set(), [])
        # The zip or loose file that was opened. It is only ever read.
        self.source = source
        # Undo can bring any picture back, so no name is ever given out twice.
        self.names = NamePool([*snapshot.files, *(use[0] for use in self.questions.media())])
        self.selection = tuple(question._id for question in snapshot.quiz.questions[:1])
        # A question that was just added, and is not scolded before the teacher has left it.
        self.fresh_id: int | None = None
        # While `changed` is being emitted: the row, if one question alone has changed.
        self.edited_row: int | None = None
        self._as_saved: dict[Revision, Revision] = {}
        self._left_behind: set[StoredFile] = set()
        self._replacements: dict[StoredFile, StoredFile] = {}
        # The folder's unused files at each loading. Undoing a load must not remove them.
        self._loaded_files: list[dict[str, StoredFile]] = []
        # What was last seen of the folder, or of the zip, since it was read or written.
        self.outside = OutsideChanges()
        # The names of the pictures that the last save could not read, and so left out.
        self.unsaved_pictures: tuple[str, ...] = ()

    def reset(
        self,
        snapshot: Snapshot | None,
        home: Home | None = None,
        source: Path | None = None,
        *,
        is_unsaved: bool = False,
        is_partial: bool = False,
    ) -> None:
        """Opens another quiz, or with None closes this one."""
        self.is_open, self.is_partial = snapshot is not None, is_partial
        self._start(snapshot or Snapshot(), home, source)
        self.history.clear()
        if is_unsaved:
            self.history.resetClean()
        else:
            self.history.setClean()  # Qt's `clear` leaves an empty history as it is.
        self.was_reset.emit()

    def start_new(self) -> None:
        self.reset(Snapshot(Quiz(questions=(Question(),), lang=language())))
        self.fresh_id = self.selection[0]
        self.point_at(Spot(part=Part.TEXT))

    @property
    def snapshot(self) -> Snapshot:
        """After an edit this takes time in proportion to the quiz, so not for every key."""
        if self._whole[0] is not self.revision:
            self._whole = self.revision, self.revision.snapshot()
        return self._whole[1]

    @property
    def quiz(self) -> Quiz:
        """As slow as `snapshot`, unlike `questions`, `details` and `files`."""
        return self.snapshot.quiz

    @property
    def questions(self) -> Chunks:
        return self.revision.questions

    @property
    def details(self) -> Quiz:
        """The quiz's title, language and so on, without its questions."""
        return self.revision.rest.quiz

    @property
    def language(self) -> str:
        """The quiz's, or the window's if it states none."""
        return self.details.lang or language()

    @property
    def files(self) -> Mapping[str, StoredFile]:
        return self.revision.rest.files

    def topics(self) -> list[str]:
        """Those that questions have, in the order in which they are offered."""
        if (topics := self.questions.topics() - {""}) != self._topics[0]:
            self._topics = topics, edits.sorted_topics(topics)
        return self._topics[1]

    @property
    def is_modified(self) -> bool:
        return not self.history.isClean() or bool(self.unsaved_pictures)

    @property
    def lost_on_disk(self) -> list[str]:
        """The files of this quiz that have been deleted or damaged in its folder."""
        index, files = self.home and self.home.index_name, self.files
        return [name for name in self.outside.spoilt if name in files or name == index]

    @property
    def may_be_only_copy(self) -> bool:
        """Whether closing could lose something, with or without an edit."""
        return self.is_modified or self.outside.may_be_deleted or bool(self.lost_on_disk)

    @property
    def place(self) -> Path | None:
        return self.home.folder if self.home else self.source

    @property
    def name(self) -> str:
        place = self.home.folder.name if self.home else self.source.stem if self.source else ""
        return one_line(self.details.title, 80) or place or _("Untitled quiz")

    def row_of(self, question_id: int) -> int | None:
        return self.questions.row_of(question_id)

    @property
    def row(self) -> int | None:
        return self.row_of(self.selection[0]) if self.selection else None

    @property
    def question(self) -> Question | None:
        """Dozens of commands ask for it after each key."""
        questions, selection, question = self._current
        if questions is not self.questions or selection is not self.selection:
            question = None if (row := self.row) is None else self.questions[row]
            self._current = self.questions, self.selection, question
        return question

    def selected_rows(self) -> list[int]:
        return self.questions.rows_of(self.selection)

    def select(self, ids: Sequence[int]) -> None:
        if self._set_selection(ids):
            self.selected.emit()

    def _set_selection(self, ids: Sequence[int]) -> bool:
        is_other, self.selection = tuple(ids) != self.selection, tuple(ids)
        if self.fresh_id not in self.selection[:1]:
            self.fresh_id = None
        return is_other

    def point_at(self, spot: Spot) -> None:
        if spot.ids:
            self.select(spot.ids)
        self.pointed.emit(spot)

    def apply(
        self, label: str, snapshot: Snapshot, spot: Spot | None = None, *, is_typing: bool = False
    ) -> None:
        """Makes `snapshot` current, as one undo step. `spot` is where the change is."""
        spot = spot or Spot(self.selection)
        self.history.push(_Swap(self, label, self._revision_of(snapshot), spot, is_typing))

    def arrange(self, label: str, questions: Chunks, spot: Spot | None = None) -> None:
        """As `apply`, and quick in any quiz, for adding, removing and moving questions."""
        revision = self.revision.with_questions(questions)
        self.history.push(_Swap(self, label, revision, spot or Spot(self.selection), False))

    def _revision_of(self, snapshot: Snapshot) -> Revision:
        """It shares what it can with the current one."""
        (last, whole), questions = self._whole, snapshot.quiz.questions
        is_known = questions is whole.quiz.questions
        chunks = last.questions if is_known else Chunks.of(questions, self.questions)
        self._whole = Revision.of(snapshot, chunks), snapshot
        return self._whole[0]

    def edit_question(
        self,
        label: str,
        change: Callable[[Question], Question],
        part: Part,
        item: int = 0,
        *,
        is_typing: bool = False,
    ) -> None:
        """Changes the current question, but not which pictures it has."""
        row, old = self.row, self.question
        if row is not None and old is not None and (new := change(old)) != old:
            revision, spot = self.revision.with_question(row, new), Spot((old._id,), part, item)
            self.history.push(_Swap(self, label, revision, spot, is_typing, row))

    def replace_files(self, new: Replacements) -> None:
        """Swaps files in the whole history, with no undo step: the change was not made here."""
        self._note_replacements(new)
        self.home = self.home and home_with(self.home, new)
        self._install(self.revision, self.selection)

    def _note_replacements(self, new: Replacements) -> None:
        earlier = {old: new.get(each, each) for old, each in self._replacements.items()}
        self._replacements = {**earlier, **new}

    def mark_saved(self, saved: Saved, retouched: Replacements) -> None:
        self._note_replacements(retouched)
        before = snapshot_with(self.revision.rest, retouched).files.values()
        self._left_behind |= set(before) - set(saved.snapshot.files.values())
        self._as_saved[self.revision] = revision = self._revision_of(saved.snapshot)
        self.home, self.unsaved_pictures = saved.home, saved.unreadable
        self.outside = OutsideChanges()
        self.names.reserve(saved.snapshot.files)
        self.history.setClean()
        self._install(revision, self.selection)
        self.saved.emit()

    def mark_loaded(self, home: Home) -> None:
        """The current snapshot was just read from `home`."""
        self.home, self.unsaved_pictures, self.outside = home, (), OutsideChanges()
        self._loaded_files.append({k: v for k, v in home.files.items() if k not in home.used})
        self.names.reserve(home.files)
        self.history.setClean()
        self.saved.emit()

    def _install(
        self,
        revision: Revision,
        ids: Sequence[int],
        row: int | None = None,
        loads: int | None = None,
    ) -> None:
        """`loads` is how often the folder had been loaded when the revision was made."""
        self.revision = self._after_saving(revision, loads)
        if not ids or self.row_of(ids[0]) is None:
            ids = [question._id for question in self.questions[:1]]
        is_other_selection = self._set_selection(ids)
        self.edited_row = row
        self.changed.emit()
        self.edited_row = None
        if is_other_selection:
            self.selected.emit()

    def _after_saving(self, revision: Revision, loads: int | None) -> Revision:
        """Undo brings back the teacher's content, but not the faults of a file that is gone."""
        while revision in self._as_saved:
            revision = self._as_saved[revision]
        rest = revision.rest
        for unused in filter(None, self._loaded_files[loads:]) if loads is not None else ():
            abridged = replace(revision, rest=rest).abridged()
            rest = rest.with_files(abridged.with_unused_files(unused).files)
        rest = snapshot_with(rest, self._replacements)
        if self._as_saved and rest.flaws:
            rest = rest.settled()
        if self._left_behind and not self._left_behind.isdisjoint(rest.files.values()):
            used, gone = replace(revision, rest=rest).used_files(), self._left_behind
            files = {k: v for k, v in rest.files.items() if k in used or v not in gone}
            rest = rest.with_files(files)
        return revision if rest is revision.rest else replace(revision, rest=rest)


class _Swap(QUndoCommand):
    """Every edit is worked out before it becomes a command, so that redo cannot fail."""

    def __init__(
        self,
        document: Document,
        label: str,
        after: Revision,
        spot: Spot,
        is_typing: bool,
        row: int | None = None,
    ) -> None:
        super().__init__(label)
        self._document, self._is_typing = document, is_typing
        self._before, self._after = document.revision, after
        self._selection_before, self._spot = document.selection, spot
        self._row, self._was_done = row, False
        self._loads = len(document._loaded_files)

    def id(self) -> int:
        return 1 if self._is_typing else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Swap) or other._spot != self._spot:
            return False
        self._after = other._after
        return True

    def redo(self) -> None:
        ids = self._spot.ids or self._document.selection
        self._document._install(self._after, ids, self._row, self._loads)
        if self._was_done:
            self._document.pointed.emit(self._spot)
        self._was_done = True

    def undo(self) -> None:
        self._document._install(self._before, self._selection_before, self._row, self._loads)
        self._document.pointed.emit(Spot(self._selection_before, self._spot.part, self._spot.item))
