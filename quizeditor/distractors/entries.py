"""Reads what each question of a quiz asks and accepts, and so which answers may be right for it."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, cached_property

from quizeditor.distractors.directions import directions_of
from quizeditor.distractors.figures import Figure, figure_in
from quizeditor.distractors.forms import Form, form_of
from quizeditor.distractors.meanings import Meaning, meaning_of, meaning_of_answer, united
from quizeditor.distractors.reasons import Note
from quizeditor.distractors.wordings import Wording, asks, wordings_of
from quizeditor.distractors.words import has_many_answers, has_many_numbers, translates_either_way
from quizeditor.errors import QuizError
from quizeditor.media.lookup import Lookup
from quizeditor.model import Kind, Question, is_blank
from quizeditor.model.content import Content, RichText, stripped
from quizeditor.model.item import Item
from quizeditor.model.kinds.number import Number
from quizeditor.model.typed_answers import spellings_of
from quizeditor.progress import Progress, silent, tracked
from quizeditor.storage.snapshot import Snapshot

_KINDS = (Kind.OPEN, Kind.NUMBER, Kind.CHOICE)
# An answer that more questions share is a class, such as "mammal", and reveals no synonyms.
_MOST_SYNONYMS = 5
# The answer that a second photo of a thing gets from its file's name: "bee 2".
_NUMBERED_FILE = re.compile(r"(\D*[^\W\d]{3})[ _-]?\(?\d\d?\)?")

_Asked = tuple[str, ...]  # a spelling of a text, and the contents of its picture and its sound


@dataclass(eq=False)
class Entry:
    """A question that has a right answer."""

    row: int
    question: Question
    answers: Sequence[Item]
    wording: Wording | None
    term: Content  # what fills the wording, or else the whole text
    media: tuple[str, str]  # what its picture and its sound are, whatever their names
    figure: Figure | None  # in its first answer
    meaning: Meaning  # of all its answers
    is_listed: bool  # Its text is a word or a phrase, and asks nothing.
    direction: float = 1  # in a list that is asked both ways; see `directions_of`
    asked: set[_Asked] = field(default_factory=set)

    @property
    def is_forward(self) -> bool:
        return self.direction >= 0

    @cached_property
    def answer(self) -> Item:
        """The first, without a tolerance."""
        first = self.answers[0]
        return Item(self.figure.content, first.image) if self.figure else first

    @cached_property
    def likeness(self) -> Hashable:
        """Of its answer."""
        return self.answer.likeness

    @cached_property
    def form(self) -> Form:
        return form_of(self.answer, self.figure, self.term if self.has_term else "")

    @cached_property
    def term_meaning(self) -> Meaning:
        return meaning_of(self.term) if self.has_term else Meaning()

    @property
    def has_term(self) -> bool:
        return bool(self.term and (self.is_listed or self.wording))

    @cached_property
    def has_many_answers(self) -> bool:
        is_short = self.is_listed and len(self.question.text.split()) < 3
        is_any_number = self.figure is not None and has_many_numbers(self.question.text)
        return is_any_number or (not is_short and has_many_answers(self.question.text))

    @property
    def has_other_answers(self) -> bool:
        """Whether it accepts one that the first does not list, as "big, large" lists "big"."""
        listed = {each.strip() for each in re.split("[,;/]", self.answers[0].text)}
        return any(each.image or each.text not in listed for each in self.answers[1:])


class Entries:
    """All the quiz's questions are read, since any may show an answer to be right."""

    def __init__(self, snapshot: Snapshot, lang: str, progress: Progress = silent) -> None:
        self.questions, self.lang = snapshot.quiz.questions, lang
        self._content_of = _contents(snapshot)
        texts = (each.text for each in self.questions if each.kind in _KINDS)
        self._wordings = wordings_of(texts)
        self._pictured = Counter(each.text for each in self.questions if each.image or each.sound)
        self._accepted: dict[_Asked, Meaning] = defaultdict(Meaning)
        self._answering: dict[str, list[Entry]] = defaultdict(list)
        self.at: dict[int, Entry] = {}
        for row, question in enumerate(tracked(self.questions, progress)):
            if entry := self._read(row, question):
                self.at[row] = entry
                self._enter(entry)
        self._find_directions(progress)

    def meaning_of(self, answer: Item) -> Meaning:
        meaning = Meaning() if is_blank(answer.text) else meaning_of_answer(answer.text)
        if answer.image:
            content = {self._content_of(answer.image.src)}
            meaning.add(Meaning(content, content))
        return meaning

    def maybe_right(self, entry: Entry) -> list[Meaning]:
        """The answers of all questions that ask the same, or that ask about a synonym."""
        asked = set(entry.asked)
        for key in () if entry.figure else entry.meaning.keys:
            if len(sharing := self._answering[key]) <= _MOST_SYNONYMS:
                asked.update(*(other.asked for other in sharing))
        return [self._accepted[each] for each in asked]

    def obstacle(self, row: int) -> Note | None:
        """What keeps any use from being made of a question."""
        question = self.questions[row]
        if question.kind not in _KINDS:
            return Note.OTHER_KIND
        rights = [each for each in question.choices if each.correct]
        has_blank = any(each.is_empty for each in rights) or any(map(is_blank, question.answers))
        if row not in self.at or has_blank or is_blank(question.text):
            return Note.UNFINISHED
        return None if question.right_answers else Note.UNFINISHED

    def _read(self, row: int, question: Question) -> Entry | None:
        answers = list(self._answers(question))
        if not answers:
            return None
        text, figure = question.text, figure_in(answers[0].text)
        wording = self._wordings.get(text)
        if (question.image or question.sound) and self._pictured[text] > 1:
            wording = Wording(str(text), "")
        elif wording and type(text) is RichText and wording.cuts_a_formula(text):
            wording = None
        term = wording.term_in(text) if wording else stripped(text)
        image, sound = (
            self._content_of(each.src) if each else "" for each in (question.image, question.sound)
        )
        is_listed = bool(term) and not (wording and (wording.is_marked or wording.is_linked))
        is_listed = is_listed and not asks(text, answers[0].text)
        meaning = united(map(self.meaning_of, [*answers, *_set_aside(question)]))
        if (image or sound) and (copy := _NUMBERED_FILE.fullmatch(answers[0].text)):
            figure, meaning.span = None, None
            meaning.add(meaning_of(copy[1]))
        if isinstance(body := question.body, Number) and body.value is not None:
            value, tolerance = Fraction(body.value), Fraction(body.tolerance)
            meaning.span = value - tolerance, value + tolerance  # whatever its unit looks like
        return Entry(
            row, question, answers, wording, term, (image, sound), figure, meaning, is_listed
        )

    def _answers(self, question: Question) -> Iterator[Item]:
        if question.kind is Kind.CHOICE:
            rights = (each for each in question.choices if each.correct and not each.is_empty)
            yield from (Item(stripped(each.text), each.image) for each in rights)
        elif question.kind in _KINDS:
            yield from (Item(stripped(each)) for each in question.body.right_answers_in(self.lang))
        if question.doubt and not question.right_answers:
            yield from map(Item, question.doubt.likely)

    def _enter(self, entry: Entry) -> None:
        # A word is the same in any wording and with any picture, but "A" or "12" is not.
        terms = {each for each in entry.term_meaning.keys if len(each) > 2 or not entry.wording}
        entry.asked = {(each, *entry.media) for each in spellings_of(entry.question.text) | terms}
        entry.asked |= {(each, "", "") for each in terms if entry.is_listed}
        for each in entry.asked:
            self._accepted[each].add(entry.meaning)
        for key in entry.meaning.keys:
            self._answering[key].append(entry)
            if entry.has_term:
                self._accepted[key, "", ""].add(entry.term_meaning)

    def _find_directions(self, progress: Progress) -> None:
        lists: dict[object, list[Entry]] = defaultdict(list)
        for entry in self.at.values():
            wording = None if entry.is_listed else entry.wording
            # Any other wording, such as "What is … in German?", has its direction in it.
            may_turn = not wording or wording.is_marked or translates_either_way(str(wording))
            if may_turn and entry.has_term and not entry.figure:
                lists[entry.question.topic, wording].append(entry)
        for entries in tracked(list(lists.values()), progress):
            pairs = [(str(each.term), str(each.answer.text)) for each in entries]
            for entry, direction in zip(entries, directions_of(pairs), strict=True):
                entry.direction = direction


def _set_aside(question: Question) -> list[Item]:
    """The answers that it accepted before it was given choices."""
    shelf = question._shelf if question.kind is Kind.CHOICE else None
    earlier = shelf and shelf.bodies.get(Kind.OPEN)
    return [Item(each) for each in earlier.right_texts() if not is_blank(each)] if earlier else []


def _contents(snapshot: Snapshot) -> Callable[[str], str]:
    """Gives the digest of the file that a `src` means, or else its name."""
    lookup = Lookup(snapshot.files)

    @cache
    def content_of(src: str) -> str:
        name = lookup.find(src).name
        with suppress(QuizError):
            return snapshot.files[name].digest(name) if name else src
        return src

    return content_of
