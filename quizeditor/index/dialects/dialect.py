"""One document in a dialect: what it says, and how to write a quiz the way that it does."""

import codecs
import copy
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cached_property

from quizeditor import limits
from quizeditor.errors import QuizError
from quizeditor.findings import found
from quizeditor.guessing.lexicon import Sense
from quizeditor.guessing.self_checks import with_doubts
from quizeditor.i18n import _
from quizeditor.index import INDEX
from quizeditor.index.dialects import mapping as mappings
from quizeditor.index.dialects.arranging import arrange
from quizeditor.index.dialects.companions import companions_of
from quizeditor.index.dialects.describing import describe
from quizeditor.index.dialects.details import clear_sample, write_details
from quizeditor.index.dialects.habits import Habits
from quizeditor.index.dialects.inference import complete, question_in
from quizeditor.index.dialects.mapping import Mapping
from quizeditor.index.dialects.named_fields import NamedFields, lend_names, place_of_names
from quizeditor.index.dialects.noting import has_notes, notes_for
from quizeditor.index.dialects.paths import name_of
from quizeditor.index.dialects.reading import PictureNames, Reading, Source
from quizeditor.index.dialects.record_writer import RecordWriter
from quizeditor.index.dialects.records import count_of, records_of, take_back, unnest
from quizeditor.index.dialects.tree_edits import remove
from quizeditor.index.dialects.vocabulary import senses_of
from quizeditor.index.schema import lowest_version
from quizeditor.markup.xml.parsing import Element, ParsedIndex, parse_index
from quizeditor.markup.xml.writing import Spelling, serialised, spelling_of
from quizeditor.model import Kind, Question, Quiz
from quizeditor.model.confirming import has_note, without_notes

# An empty quiz may still hold a title, an author and a description.
_MOST_DETAILS = 3


@dataclass(frozen=True, eq=False)
class Dialect:
    mapping: Mapping
    document: bytes  # well-formed, and with at least one question
    spelling: Spelling
    files: Collection[str]  # those that were beside it
    is_corrected: bool = False  # the mapping is the teacher's, and must be noted in the file
    # Questions read from this document point back at it through this.
    token: object = field(default_factory=object)
    is_sample: bool = False  # only its form is wanted, and none of its words
    is_mended: bool = False  # what remains of a damaged file may not show the mapping any more

    def root(self) -> Element:
        return _tree_of(self.document, self.mapping)[0]

    def read(self) -> Quiz:
        return _read(self.document, self.mapping, self.files, self.token)

    @cached_property
    def companions(self) -> tuple[str, ...]:
        """The files that the document names, other than as a question's picture."""
        if not self.files:
            return ()
        return companions_of(self.root(), self.spelling.doctype, self.mapping, self.files)

    def describe(self) -> str:
        return describe(self.mapping)

    def as_sample(self) -> "Dialect":
        """For writing another quiz: none of the sample's questions is kept."""
        return replace(self, token=object(), is_sample=True)

    def corrected(self, mapping: Mapping) -> "Dialect":
        mapping = replace(mapping, field_names=self.mapping.field_names)
        return replace(self, mapping=mapping, is_corrected=True, token=object())

    def write(self, quiz: Quiz, files: Collection[str], *, keeps_notes: bool = True) -> bytes:
        """The document with only those values changed that differ from the quiz.

        Raises QuizError for a quiz that has not been flattened, rather than drop part of it.
        """
        if lowest_version(quiz) > 1:
            raise QuizError(_("This quiz holds more than the other program's format can."))
        root, named = _tree_of(self.document, self.mapping)
        records = records_of(root, self.mapping)
        before = Reading(self.mapping, self.files).quiz(root, records)
        sources = list(map(self.position_of, quiz.questions))
        # Those too that the next opening would raise about what the teacher wrote or confirmed.
        checked = (*with_doubts(quiz.questions), *before.questions)
        needs_notes = has_notes(root) or any(map(has_note, checked))
        are_notes_right = quiz == before if keeps_notes else not has_notes(root)
        questions, decided = quiz.questions, quiz._spelling
        quiz, before = without_notes(quiz), without_notes(before)
        is_unchanged = quiz == before and sources == list(range(len(records)))
        is_noted = mappings.noted_mapping(root, INDEX) == self.mapping
        if (
            is_unchanged
            and are_notes_right
            and (is_noted or not (self.is_corrected or self.is_mended))
        ):
            return self.document
        if not is_unchanged:
            records = self._edit(root, records, before, quiz, PictureNames(files))
        # Groups may have put them in another order.
        placed = dict(zip(records, questions, strict=False)) if needs_notes and keeps_notes else {}
        in_order = [placed[each] for each in root.iter() if each in placed] if placed else []
        _take_back(root, named)
        above, below = mappings.around_root(root, with_comments=not self.is_sample)
        plain = serialised(root, self.spelling, above, below)
        as_read = _read(plain, self.mapping, files).questions if in_order else ()
        notes = notes_for(decided, in_order, as_read) if keeps_notes else []
        if self.is_corrected or not _is_understood_alike(plain, self.mapping, files):
            notes.insert(0, mappings.note_of(self.mapping))
        return serialised(root, self.spelling, [*above, *notes], below) if notes else plain

    def holding(self, quiz: Quiz, files: Collection[str]) -> "Dialect":
        """The document that `write` gives, as if it had been opened beside its companions."""
        return replace(
            self,
            document=self.write(quiz, files),
            files=tuple(dict.fromkeys((*files, *self.companions))),
            token=object(),
            is_sample=False,
            is_mended=False,
        )

    def position_of(self, question: Question) -> int | None:
        source = question._origin and question._origin.source
        if isinstance(source, Source) and source.document is self.token:
            return source.index_in_document
        return None

    def _edit(
        self, root: Element, records: list[Element], before: Quiz, quiz: Quiz, names: PictureNames
    ) -> list[Element]:
        """Returns the element of each question."""
        mapping, encoding = self.mapping, self.spelling.encoding
        unnest(records)
        if self.is_sample:
            clear_sample(root, records, before, encoding)
            before = replace(before, title="", author="", description="")
        habits = Habits(mapping, records, before.questions, encoding)
        writer = RecordWriter(habits, names)
        # A quiz keeps one question, if only a blank one: nothing else shows how to write more.
        questions = list(quiz.questions) or [Question(topic=before.questions[0].topic)]
        sources = list(map(self.position_of, questions))
        # All copies are made before any element is changed.
        elements, taken = [], set()
        for question, index in zip(questions, sources, strict=True):
            if index is None:
                elements.append(copy.deepcopy(habits.template(is_open=question.kind is Kind.OPEN)))
            elif index in taken:
                elements.append(copy.deepcopy(records[index]))
                habits.count_on(elements[-1])
            else:
                elements.append(records[index])
                taken.add(index)
        for element, question, index in zip(elements, questions, sources, strict=True):
            old = None if index is None else before.questions[index]
            if question != old:
                writer.write(element, question, old)
        topics = (question.topic for question in questions)
        arrange(records, list(zip(elements, topics, strict=True)), mapping, writer)
        write_details(root, mapping, writer, before, quiz)
        return elements


def _tree_of(document: bytes, mapping: Mapping) -> tuple[Element, NamedFields | None]:
    root = parse_index(document, INDEX).root
    return root, lend_names(root, mapping.field_names)


def _read(document: bytes, mapping: Mapping, files: Collection[str], token: object = None) -> Quiz:
    root, _named = _tree_of(document, mapping)
    return Reading(mapping, files, token).quiz(root, records_of(root, mapping))


def _question_of(
    root: Element, noted: Mapping | None, files: Collection[str]
) -> tuple[Mapping | None, NamedFields | None]:
    """`noted` itself, if it finds questions. Fields keep the names that the result needs."""
    if noted:
        named = lend_names(root, noted.field_names)
        if count_of(root, noted.question):
            return noted, named
        _take_back(root, named)
    if named := lend_names(root, place := place_of_names(root)):
        if question := question_in(root, files):
            return replace(question, field_names=place), named
        named.restore(root)
    return question_in(root, files), None


def _take_back(root: Element, named: NamedFields | None) -> None:
    """Whatever was lent to the tree for reading it."""
    take_back(root)
    if named:
        named.restore(root)


def _is_understood_alike(written: bytes, mapping: Mapping, files: Collection[str]) -> bool:
    root = parse_index(written, INDEX).root
    question, _named = _question_of(root, None, files)
    inferred = question and complete(root, question, files)
    if inferred is None or inferred == mapping:
        return inferred is not None
    return _read(written, inferred, files) == _read(written, mapping, files)


def read_dialect(
    index: ParsedIndex, data: bytes, file: str, files: Collection[str]
) -> tuple[Quiz, Dialect]:
    """Raises QuizError where no questions can be found. Changes the index's tree."""
    root = index.root
    noted = mappings.noted_mapping(root, file)
    mapping, named = _question_of(root, noted, files)
    is_noted, records = mapping is noted, []
    if mapping:
        limits.QUESTIONS.check(count_of(root, mapping.question), file)
        mapping = mapping if is_noted else complete(root, mapping, files)
        records = records_of(root, mapping)
    if records and _is_cut_into(records[-1], index):
        remove(records.pop())
    if mapping is None or not records:
        is_quiz = Sense.QUIZ in senses_of(name_of(root)) and len(root) <= _MOST_DETAILS
        refusal = ("quiz-empty", "") if is_quiz else ("schema-invalid", "not-a-quiz")
        raise QuizError.because(
            *index.findings or [found(*refusal, file=file, line=root.sourceline)]
        )
    token = object()
    quiz = Reading(mapping, files, token).quiz(root, records)
    _take_back(root, named)
    spelling = spelling_of(index, data)
    # A parser that believes an old declaration behind UTF-8's mark would garble the letters.
    is_mislabelled = data.startswith(codecs.BOM_UTF8) and not spelling.has_mark
    is_mended = bool(index.findings)
    if is_mended or is_mislabelled:
        data = serialised(root, spelling, *mappings.around_root(root))
    return quiz, Dialect(
        mapping, data, spelling, tuple(files), is_noted, token, is_mended=is_mended
    )


def _is_cut_into(record: Element, index: ParsedIndex) -> bool:
    """With no end tag of its own, the last question of a flat file may lack any of its parts."""
    return bool(index.unfinished) and any(
        each in index.unfinished for each in (record, *record.iterchildren())
    )
