"""Learns a dialect from its file: tries each element as the question, and keeps the best."""

import copy
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice

from lxml import etree

from quizeditor.guessing.lexicon import Sense
from quizeditor.index.dialects.infer_fields import with_details, with_fields
from quizeditor.index.dialects.mapping import Mapping, Mark
from quizeditor.index.dialects.paths import (
    MOST_ATTRIBUTES,
    MOST_CHILDREN,
    families,
    joined,
    name_of,
    value_at,
    walk,
)
from quizeditor.index.dialects.reading import PictureNames
from quizeditor.index.dialects.records import LENT, outermost, runs_of
from quizeditor.index.dialects.survey import HALF, Column, Survey, spread
from quizeditor.index.dialects.vocabulary import ANSWERING, OTHER_XML, senses_of
from quizeditor.markup.xml.parsing import Element

# Bounds on the work, so that a huge or odd file is judged as quickly as a small one.
_MOST_CANDIDATES = 16
_MOST_VISITED = 20_000
_MOST_SIBLINGS = 2000
_MOST_PARTS = 20  # kinds of sibling that make up a question with no wrapper
_MOST_KINDS = 10  # names of elements that are all questions
_TRIAL_SAMPLE, _FINAL_SAMPLE = 24, 400
_GROUP_LEVELS, _GROUP_HEADS = 4, 3  # how far up, and how far in, a group's name may stand
# Points for and against a reading. A sign that is only partly there earns its share.
_HINT, _SIGN, _STRONG_SIGN, _DECISIVE = 0.4, 1, 2, 4
# Any one sign of a quiz, such as an <option> or a <query>, is common in other XML too.
_SIGNS_NEEDED = 2
# A few answers may end in a question mark; more than this share, and they are questions.
_ASKING_ANSWERS = 0.3
# In characters. Short values such as "56" must count for something too.
_WORTH_OF_A_VALUE = 5


def question_in(root: Element, files: Collection[str]) -> Mapping | None:
    """What a question is in this file, judged by its beginning. None if it is no quiz."""
    if name_of(root) in OTHER_XML:
        return None
    names, beginning = PictureNames(files), _beginning_of(root)
    tried = (_try(beginning, each, names) for each in candidates(beginning))
    trials = [trial for trial in tried if trial and trial.is_quiz(root)]
    if not trials:
        return None
    most = max(trial.explained for trial in trials)
    return _with_other_kinds(beginning, max(trials, key=lambda trial: trial.merit(most)).mapping)


def _beginning_of(root: Element) -> Element:
    """The tree itself, or a copy of the first elements of a large one."""
    elements = list(islice(root.iter(etree.Element), _MOST_VISITED))
    if len(elements) < _MOST_VISITED:
        return root
    copies: dict[Element | None, Element] = {}
    for element in elements:
        copied = copies[element] = _bare_copy(element)
        copied.text, copied.tail = element.text, element.tail
        if element is not root:
            copies[element.getparent()].append(copied)
    return copies[root]


def _bare_copy(element: Element) -> Element:
    keys = element.keys()[:MOST_ATTRIBUTES]
    return etree.Element(element.tag, {key: element.get(key, "") for key in keys})


def complete(root: Element, question: Mapping, files: Collection[str]) -> Mapping:
    """The rest of a mapping, given what a question is."""
    bare = Mapping(question.question, question.after, question.before)
    sample, _count = sample_of(root, bare, _FINAL_SAMPLE)
    mapping = with_fields(bare, Survey(sample), PictureNames(files)) if sample else bare
    return replace(with_details(mapping, root), field_names=question.field_names)


def candidates(root: Element) -> list[Mapping]:
    """Each kind of element as a question: by itself, and together with the siblings after it."""
    counts: Counter[str] = Counter()
    flat: dict[str, Mapping] = {}
    kinds: dict[str, None] = {}
    for parent in islice(root.iter(etree.Element), _MOST_VISITED):
        if len(parent):
            children, family = _children_of(parent)
            siblings = [family[name_of(child)] for child in children]
            counts.update(siblings)
            if len(family) > 1:
                kinds.update(dict.fromkeys(_kinds_of_question(children, family)))
            for mapping in _flat_readings(siblings, is_root=parent is root):
                flat[mapping.question] = _merged(flat.get(mapping.question), mapping)

    def rank(mapping: Mapping) -> tuple[bool, int]:
        is_named = not senses_of(mapping.question).isdisjoint((Sense.QUESTION, Sense.ITEM))
        return is_named, counts[mapping.question]

    everything = [*map(Mapping, counts), *flat.values()]
    together = [Mapping("|".join(list(kinds)[:_MOST_KINDS]))] if len(kinds) > 1 else []
    return sorted(everything, key=rank, reverse=True)[:_MOST_CANDIDATES] + together


def _children_of(parent: Element) -> tuple[list[Element], dict[str, str]]:
    """The first ones, and the family of each of their names."""
    children = list(islice(parent.iterchildren(etree.Element), _MOST_SIBLINGS))
    return children, families(tuple(dict.fromkeys(map(name_of, children))))


def _kinds_of_question(children: list[Element], family: dict[str, str]) -> Iterator[str]:
    """The children, such as <truefalse> and <open>, that hold both a text and an answer."""
    for name, child in {name_of(each): each for each in children}.items():
        if family[name] == name and (len(child) or child.keys()):
            parts = [senses_of(path) for path, _slot in walk(child, 1)]
            texts = [each for each in parts if each & {Sense.TEXT, Sense.QUESTION}]
            has_text = any(each.isdisjoint(ANSWERING) for each in texts)
            if has_text and any(each & {Sense.ANSWER, Sense.CHOICE} for each in parts):
                yield name


def _flat_readings(siblings: Sequence[str], *, is_root: bool) -> Iterator[Mapping]:
    counts = Counter(siblings)
    if not 1 < len(counts) <= _MOST_PARTS:
        return
    for leader, count in counts.items():
        senses = senses_of(leader)
        is_asking = Sense.QUESTION in senses and senses.isdisjoint(ANSWERING)
        if not senses.isdisjoint({*ANSWERING, Sense.PICTURE}) or "$" in leader:
            continue
        if count == 1 and not (is_asking or (is_root and Sense.TEXT in senses)):
            continue
        first = siblings.index(leader)
        last = len(siblings) - 1 - siblings[::-1].index(leader)
        members = set(siblings[first:last])
        parts = {*ANSWERING, Sense.PICTURE, Sense.EXPLANATION}
        members.update(name for name in siblings[last:] if senses_of(name) & parts or count == 1)
        before = []
        for name in reversed(siblings[:first]):
            if name not in members and Sense.PICTURE not in senses_of(name):
                break
            before.append(name)
        if after := members - {leader, *before}:
            yield Mapping(leader, "|".join(sorted(after)), "|".join(sorted(set(before))))


def _merged(first: Mapping | None, second: Mapping) -> Mapping:
    if first is None:
        return second
    before = {*first.before.split("|"), *second.before.split("|")} - {""}
    after = {*first.after.split("|"), *second.after.split("|")} - before
    following, preceding = ("|".join(sorted(names)[:_MOST_PARTS]) for names in (after, before))
    return Mapping(first.question, following, preceding)


def sample_of(root: Element, mapping: Mapping, most: int) -> tuple[Sequence[Element], int]:
    """Some of the questions' elements, and how many there are."""
    questions = list(outermost(root, mapping.question))
    sample = spread(questions, most)
    if mapping.is_flat:
        sample = [_copied(run) for run in runs_of(sample, mapping)]
    return sample, len(questions)


def _copied(run: Sequence[Element]) -> Element:
    """A run in an element of its own, below bare copies of the groups around it."""
    record = etree.Element(LENT)
    record.extend(copy.deepcopy(element) for element in run[:MOST_CHILDREN])
    inner = record
    for group in islice(run[0].iterancestors(), _GROUP_LEVELS):
        outer = _bare_copy(group)
        heads = islice(group.iterchildren(etree.Element), _GROUP_HEADS)
        outer.extend(copy.deepcopy(each) for each in heads if not len(each))
        outer.append(inner)
        inner = outer
    return record


class _Trial:
    """One guess at the question, with `mapping` inferred from a `survey` of `count` questions."""

    def __init__(self, mapping: Mapping, survey: Survey, count: int) -> None:
        self.mapping, self._survey, self._count = mapping, survey, count
        self._text = survey.columns[mapping.text]
        paths = (mapping.answers, mapping.choices and joined(mapping.choices, mapping.choice_text))
        self._options = [survey.columns[path] for path in paths if path]
        senses = senses_of(mapping.question)
        self._is_item = Sense.ITEM in senses
        self._is_answered = any(column.is_within(*ANSWERING) for column in self._options)
        # <multiplechoice> and <truefalse> are kinds of question, and no answers.
        is_kind = self._is_answered and ("|" in mapping.question or self._text.asking >= HALF)
        self._is_called_answer = not senses.isdisjoint(ANSWERING) and not is_kind
        is_question = Sense.QUESTION in senses | self._text.senses
        self._is_called_question = is_question and not self._is_called_answer

    def is_quiz(self, root: Element) -> bool:
        asks = self._text.asking >= HALF
        is_shown = self._text.means(Sense.TEXT) or bool(self.mapping.image)
        signs = (
            not senses_of(name_of(root)).isdisjoint((Sense.QUIZ, Sense.QUESTION)),
            self._is_called_question,
            self._is_answered,
            is_shown and any(column.is_within(Sense.ANSWER) for column in self._options),
            self.mapping.mark is not Mark.NONE,
            asks,
        )
        # In a language that we do not know, questions with something beside them must do.
        return sum(signs) >= _SIGNS_NEEDED or (asks and bool(self._options))

    @cached_property
    def explained(self) -> float:
        """About how many characters of the file the mapping accounts for."""
        mapping = self.mapping
        paths = {mapping.text, mapping.image, mapping.explanation}
        paths.update(column.path for column in self._options)
        columns = (column for column in self._survey if column.path in paths)
        size = sum(column.size + _WORTH_OF_A_VALUE * len(column.values) for column in columns)
        return size * self._count / len(self._survey.elements)

    def merit(self, most_explained: float) -> float:
        return (
            _DECISIVE * self.explained / max(1, most_explained)
            + _STRONG_SIGN * self._text.asking
            + _SIGN * self._is_called_question
            + _SIGN * self._is_item
            + _SIGN * self._is_answered
            + _SIGN * bool(self._options)
            + _SIGN * self._text.filled
            + _HINT * (self.mapping.mark is not Mark.NONE)
            + _HINT * (self._count > 1)
            - _HINT * self.mapping.is_flat
            - _STRONG_SIGN * (self._text.most > 1)
            - _DECISIVE * self._is_called_answer
            - _DECISIVE * self._is_group()
        )

    def _is_group(self) -> bool:
        """A group of questions can pass for one question, with the real ones as its choices."""
        asking = max(self._text.asking, _ASKING_ANSWERS)
        return (
            any(column.asking > asking for column in self._options)
            or any(map(_lists_questions, (self._text, *self._options)))
            or any(each.means(Sense.QUESTION) and _lists_questions(each) for each in self._survey)
        )


def _lists_questions(column: Column) -> bool:
    repeats = column.widest > 1 if column.means(Sense.QUESTION) else column.most > 1
    return repeats and column.is_within(Sense.QUESTION) and not column.is_within(*ANSWERING)


def _try(root: Element, candidate: Mapping, names: PictureNames) -> _Trial | None:
    sample, count = sample_of(root, candidate, _TRIAL_SAMPLE)
    if not sample:
        return None
    survey = Survey(sample)
    mapping = with_fields(candidate, survey, names)
    return _Trial(mapping, survey, count) if mapping.text else None


def _with_other_kinds(root: Element, mapping: Mapping) -> Mapping:
    """<open> and <multiple> side by side are both questions, if they hold their text alike."""
    parent = next(outermost(root, mapping.question)).getparent()
    if mapping.is_flat or parent is None:
        return mapping
    siblings, family = _children_of(parent)
    kinds = dict.fromkeys(mapping.question.split("|"))
    for sibling in siblings:
        name = family[name_of(sibling)]
        is_alike = value_at(sibling, mapping.text) and (len(sibling) or sibling.keys())
        is_detail = senses_of(name) & {Sense.NAME, Sense.AUTHOR, Sense.DESCRIPTION, Sense.TOPIC}
        may_ask = mapping.text != "." or Sense.QUESTION in senses_of(name)
        if is_alike and may_ask and not is_detail:
            kinds[name] = None
    return replace(mapping, question="|".join(list(kinds)[:_MOST_KINDS]))
