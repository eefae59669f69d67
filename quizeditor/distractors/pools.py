"""Finds the answers of like questions, and deals them out evenly."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Collection, Hashable, Iterator
from itertools import islice
from random import Random

from quizeditor.distractors.entries import Entry
from quizeditor.distractors.words import (
    ASKING,
    SAME_SUBJECT,
    is_telling,
    stem,
    translates_either_way,
    words_of,
)
from quizeditor.guessing.truth import truth_of
from quizeditor.model.kinds.choice_order import keeps_its_place, names_positions
from quizeditor.progress import Progress, tracked

# Of a long list, so many are looked at for one question. That keeps the work linear.
_HAND = 20
# So many selected questions, or questions of one wording, are a list of their own.
_A_LIST = 6
_SURE_DIRECTION = 0.5
_MOST_YEARS_APART, _MOST_TIMES_AS_LARGE, _MOST_TIMES_AS_LONG = 30, 1.6, 3
_FULL_STOP = re.compile(r"(?<=[^\W\d]{3})[.!]\s")


def is_yes_or_no(entry: Entry) -> bool:
    is_word = entry.is_listed and len(entry.term.split()) < 3
    return not (is_word or entry.figure) and truth_of(entry.answer.text) is not None


def names_other_choices(entry: Entry) -> bool:
    choices = [each.text for each in entry.question.choices]
    return len(choices) > 1 and (keeps_its_place(entry.answer.text) or names_positions(choices))


class Pools:
    def __init__(
        self, entries: Collection[Entry], selected: Collection[int], progress: Progress
    ) -> None:
        self._selected = set(selected) if len(selected) >= _A_LIST else set()
        self._worded = Counter(each.wording for each in entries)
        self._uses: Counter[Hashable] = Counter()
        answers: dict[Hashable, dict[Hashable, Entry]] = defaultdict(dict)
        for entry in tracked(list(entries), progress):
            is_tied = keeps_its_place(entry.answer.text) or is_yes_or_no(entry)
            is_unsure = entry.question.doubt or abs(entry.direction) < _SURE_DIRECTION
            if not (is_tied or is_unsure or entry.has_many_answers):
                for key in self._keys(entry):
                    answers[key].setdefault(entry.likeness, entry)
        random = Random(0)
        self._pools = {
            key: deque(random.sample(list(each.values()), len(each)))
            for key, each in answers.items()
        }

    def like(self, entry: Entry, random: Random) -> Iterator[Entry]:
        """The most alike first, and among those the least used. Some come twice."""
        length = len(entry.answer.text) + 4

        def rank(other: Entry) -> float:
            unlike = abs(len(other.answer.text) + 4 - length) / length
            return self._uses[other.likeness] + min(2 * unlike, 1) + random.random() / 2

        for key in self._keys(entry):
            if pool := self._pools.get(key):
                hand = [each for each in islice(pool, _HAND) if _is_near(entry, each)]
                pool.rotate(-_HAND)
                yield from sorted(hand, key=rank)

    def count_use(self, entry: Entry) -> None:
        self._uses[entry.likeness] += 1

    def _keys(self, entry: Entry) -> Iterator[Hashable]:
        """The pools that it belongs to. The looser the likeness, the closer the form must be."""
        form, topic, wording = entry.form, entry.question.topic, entry.wording
        is_worded = bool(wording and (wording.is_telling or not entry.term))
        lists: list[Hashable] = []
        if is_worded:
            lists += [(wording, topic, entry.row in self._selected), (wording, topic)]
        # "Translate" may lead into another language under another topic.
        if is_worded and not translates_either_way(str(wording)):
            lists.append(wording)
        is_alone = not (is_worded and self._worded[wording] >= _A_LIST)
        if entry.is_listed and is_alone:
            lists += [(topic, entry.row in self._selected), (topic,)]
        for each in lists:
            for shape in dict.fromkeys((form.exact, form.rough, form.sort)):
                yield each, entry.is_forward, shape
        if is_alone and not entry.is_listed:
            for each in _subjects(entry):
                for shape in dict.fromkeys((form.exact, form.rough)):
                    yield each, shape


def _subjects(entry: Entry) -> Iterator[Hashable]:
    """What a question asks for: the "river" of "Which river…?", and the "who" of "Who…?"."""
    text, topic = entry.question.text, entry.question.topic
    words = words_of(_FULL_STOP.split(text[: text.find("?") + 1] or text)[-1])
    at = next((at for at, word in enumerate(words) if word in ASKING), None)
    if at is None:
        return
    asking = ASKING[words[at]]
    if subject := next(filter(is_telling, words[at:]), None):
        yield asking, stem(subject), topic
        yield asking, stem(subject)
        yield asking, "akin", stem(SAME_SUBJECT.get(subject, subject)), topic
    if asking in ("who", "where", "when", "why") or entry.form.is_sentence:
        yield asking, None, topic


def _is_near(entry: Entry, other: Entry) -> bool:
    if entry.figure and other.figure:
        small, large = sorted((float(entry.figure.size), float(other.figure.size)))
        if entry.figure.is_year:
            return large - small <= _MOST_YEARS_APART
        return large <= small * _MOST_TIMES_AS_LARGE
    short, long = sorted(len(each.answer.text) + 4 for each in (entry, other))
    return long <= short * _MOST_TIMES_AS_LONG
