"""A snapshot as the editor keeps it, so that the cost of an edit does not grow with the quiz."""

from dataclasses import dataclass, field, replace

from quizeditor.model import Question
from quizeditor.model.chunks import Chunks
from quizeditor.storage.files.stored import StoredFile
from quizeditor.storage.snapshot import Snapshot


@dataclass(frozen=True, eq=False)
class Revision:
    questions: Chunks = field(default_factory=Chunks)
    # All but the questions.
    rest: Snapshot = field(default_factory=Snapshot)

    @classmethod
    def of(cls, snapshot: Snapshot, questions: Chunks | None = None) -> "Revision":
        """`questions` are those of `snapshot`, if they are in chunks already."""
        questions = Chunks.of(snapshot.quiz.questions) if questions is None else questions
        return cls(questions, _with_questions(snapshot, ()))

    def snapshot(self) -> Snapshot:
        """Takes time in proportion to the quiz."""
        return _with_questions(self.rest, tuple(self.questions))

    def abridged(self) -> Snapshot:
        """With just enough of the questions to name each picture and sound."""
        naming = {id(each): each for each in self.questions.media().values()}
        return _with_questions(self.rest, tuple(naming.values()))

    def used_files(self) -> dict[str, StoredFile]:
        """As `Snapshot.used_files`."""
        sources = [src for src, _is_sound in self.questions.media()]
        return self.rest.files_meant_by([*sources, *self.rest.companions()])

    def with_question(self, row: int, question: Question) -> "Revision":
        return Revision(self.questions.with_question(row, question), self.rest)

    def with_questions(self, questions: Chunks) -> "Revision":
        """They name no new files. A file goes with the last question that uses it."""
        revision = Revision(questions, self.rest)
        is_shorter = len(questions) < len(self.questions)
        if gone := is_shorter and self.used_files().keys() - revision.used_files().keys():
            files = {name: each for name, each in self.rest.files.items() if name not in gone}
            return Revision(questions, self.rest.with_files(files))
        return revision


def _with_questions(snapshot: Snapshot, questions: tuple[Question, ...]) -> Snapshot:
    return snapshot.with_quiz(replace(snapshot.quiz, questions=questions))
