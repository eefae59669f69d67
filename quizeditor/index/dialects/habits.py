"""What a dialect's own questions show of how to write more of them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import count

from quizeditor.guessing.keys import labels_in
from quizeditor.guessing.lexicon import Sense
from quizeditor.index.dialects import tree_edits
from quizeditor.index.dialects.keys import Wording, flags_of, is_paired, read_options, wording_of
from quizeditor.index.dialects.mapping import FLAGGED, KEYED, Mapping, Mark
from quizeditor.index.dialects.paths import (
    Slot,
    children_of,
    find,
    is_family,
    joined,
    last_step,
    matcher,
    name_of,
    parent_of,
    value_at,
    walk,
)
from quizeditor.index.dialects.records import LENT
from quizeditor.index.dialects.survey import HALF, Column, Survey, spread
from quizeditor.index.dialects.vocabulary import opposite_of, truth_of
from quizeditor.markup.xml.parsing import Element
from quizeditor.model import Kind, Question

_SAMPLE = 200
# Fewer values than this cannot show by repeating, or by differing, what they are.
_TELLING = 3
_OPTION_DEPTH = 20
_SHORT_WORD = r"\A[\w-]{1,16}\Z"
_COUNTED = re.compile(r"(\D{0,20})(\d{1,9})")


class Habits:
    """Learnt from copies, so the document may change afterwards."""

    def __init__(
        self,
        mapping: Mapping,
        records: Sequence[Element],
        questions: Sequence[Question],
        encoding: str,
    ) -> None:
        self.mapping, self._encoding = mapping, encoding
        pairs = spread(list(zip(records, questions, strict=True)), _SAMPLE)
        self._samples = [(tree_edits.clone(record), q.kind is Kind.OPEN) for record, q in pairs]
        self.survey = Survey([record for record, _is_open in self._samples])
        self.most_answers = max(1, *(len(question.answers) for question in questions))
        self.has_several_right = any(len(q.right_answers) > 1 for q in questions if q.choices)
        # Each is asked for once per question written, and looks through the whole sample.
        self.template, self.later_names = cache(self._template), cache(self._later_names)
        self.fixed_width, self._usual = cache(self._fixed_width), cache(self._commonest)
        self.numbered_like = cache(self._numbered_like)
        self._settings = set(filter(_is_setting, self._unmapped))
        self._ids = {
            each.path: _next_ids(each, records) for each in self._unmapped if _counts(each)
        }

    def column(self, path: str) -> Column | None:
        return self.survey.columns.get(path)

    def set_value(self, slot: Slot, value: str) -> None:
        tree_edits.set_value(slot, value, self._encoding)

    def drop(self, slot: Slot) -> None:
        """The element that makes a question of its siblings is only emptied."""
        parent = slot.element.getparent()
        is_in_run = parent is not None and parent.tag == LENT
        if is_in_run and not slot.attribute and matcher(self.mapping.question)(slot.name):
            slot.element.text = None
        else:
            tree_edits.drop(slot)

    def is_optional(self, path: str) -> bool:
        column = self.column(path)
        return column is None or not all(column.slots)

    def _fixed_width(self, path: str) -> int:
        """How many slots every question has, as with answer1 to answer4; 0 where that varies."""
        column = self.column(path)
        widths = {len(row) for row in column.slots} if column and is_family(path) else set()
        return widths.pop() if len(widths) == 1 else 0

    def model(self, path: str) -> Slot | None:
        column = self.column(path)
        return next((row[0] for row in column.slots if row), None) if column else None

    def _template(self, *, is_open: bool) -> Element:
        alike = [record for record, kind in self._samples if kind == is_open]
        if is_open and "|" in self.mapping.question:  # <open> rather than <truefalse>
            path = self.mapping.answers
            alike = [each for each in alike if truth_of(value_at(each, path)) is None] or alike
        return max(alike or self.survey.elements, key=lambda record: sum(1 for _ in record.iter()))

    def _later_names(self, path: str) -> set[str]:
        """The names of the siblings that usually come after the element at `path`."""
        holder, matches = self.column(parent_of(path)), matcher(path.rpartition("/")[2])
        later: set[str] = set()
        for row in holder.slots if holder else ():
            names = [name_of(child) for slot in row[:1] for child in children_of(slot.element)]
            last = max((index for index, name in enumerate(names) if matches(name)), default=None)
            if last is not None:
                later.update(set(names[last + 1 :]) - set(names[:last]))
        return later

    @cached_property
    def flag_words(self) -> dict[bool, str | None]:
        """How a flag is spelt; None where it is left out."""
        mapping = self.mapping
        seen: dict[bool, Counter[str | None]] = {True: Counter(), False: Counter()}
        for record in self.survey.elements if mapping.mark in FLAGGED else ():
            options = read_options(record, mapping)
            for option in options if len(options) > 1 else ():
                flags = flags_of(option.slot, mapping)
                seen[bool(option.is_right)][flags[0].value if flags else None] += 1
        raised = mapping.mark is not Mark.WRONG_FLAG
        words = {truth: counts.most_common(1)[0][0] for truth, counts in seen.items() if counts}
        yes = words.setdefault(raised, "true")
        words.setdefault(not raised, opposite_of(yes or "") or None)
        if yes and truth_of(yes) is not True:
            words[raised] = "true"
        return words

    @cached_property
    def keys(self) -> list[str]:
        column = self.column(self.mapping.key) if self.mapping.mark in KEYED else None
        return column.values if column else []

    @cached_property
    def key_wording(self) -> Wording | None:
        """How keys are worded, where most say more than a label."""
        keys = [] if self.mapping.mark is Mark.TEXT else self.keys
        worded = [wording for key in keys if (wording := wording_of(key))]
        is_label = self.mapping.mark is Mark.LABEL and any(" " not in key for key in keys)
        return worded[0] if len(worded) > HALF * len(keys) and not is_label else None

    @property
    def paired_flags(self) -> str:
        """The path from a question to the flags that stand beside its choices, if they do."""
        mapping = self.mapping
        step = mapping.key.removeprefix("../")
        return joined(parent_of(mapping.choices), step) if is_paired(mapping) else ""

    @cached_property
    def answer_list(self) -> str:
        """The part of the answers' path that repeats: of "answer/text", it is "answer"."""
        path = self.mapping.answers
        holder = self.column(parent_of(path))
        repeats = holder is not None and holder.path != "." and holder.widest > 1
        return parent_of(path) if repeats else path

    def _numbered_like(self, path: str) -> list[str]:
        """The unread siblings that are counted with a list, as feedback2 is with answer2."""
        if not is_family(last_step(path)):
            return []
        return [
            column.path
            for column in self._unmapped
            if (parent_of(column.path), column.path[-1]) == (parent_of(path), path[-1])
            and not column.means(Sense.REMARK)  # hint1 and hint2 are about the question
        ]

    @cached_property
    def key_separator(self) -> str:
        """What stands between the keys of a question with several right choices."""
        if self.mapping.mark is Mark.TEXT:
            signs = ["; ", ";", "|", ", ", ","]
        else:
            # Not Italian "e": beside the letter e, it could not be read again.
            words = [f" {word} " for word in Sense.AND.value.listed("prose") if len(word) > 1]
            signs = [", ", ",", ";", "|", *words, " "]
        used = (sign for sign in signs if any(sign in key for key in self.keys))
        return next(used, "" if self.mapping.mark is Mark.LETTER else ",")

    @cached_property
    def has_capital_keys(self) -> bool:
        keys = [self.key_wording.label] if self.key_wording else self.keys
        return any(label.isupper() for key in keys for label in labels_in(key)[:1])

    @cached_property
    def truth_keys(self) -> list[str]:
        """Such as T and F, where the keys do not repeat the choices True and False."""
        texts = self.column(joined(self.mapping.choices, self.mapping.choice_text))
        repeated = {text.lower() for text in texts.values} if texts else set()
        keys = [key for key in dict.fromkeys(self.keys) if key.lower() not in repeated]
        truths = (key for key in keys if truth_of(key) is not None)
        return [each for key in truths for each in (key, opposite_of(key))]

    @cached_property
    def _unmapped(self) -> list[Column]:
        mapping = self.mapping
        mapped = {
            *(mapping.text, mapping.image, mapping.alt, mapping.credit, mapping.answer_image),
            *(mapping.explanation, mapping.topic, mapping.answers, mapping.key, mapping.choices),
            self.paired_flags,
        }
        if mapping.choices:
            inside = (mapping.choice_text, mapping.key, mapping.label)
            mapped |= {joined(mapping.choices, path) for path in inside if path}
        return [column for column in self.survey.filled() if column.path not in mapped]

    def make_new(self, record: Element, *, is_open: bool) -> None:
        """What we do not understand in a copied question: settings stay, and its own words go."""
        for column in self._unmapped:
            for slot in find(record, column.path):
                if column not in self._settings:
                    self.set_value(slot, "")
                    is_leaf = slot.attribute or (not len(slot.element) and column.path != ".")
                    if is_leaf and self.is_optional(column.path):
                        self.drop(slot)
                elif column.most == 1:
                    self.set_value(slot, self._usual(column, is_open=is_open))
        self.count_on(record)

    def count_on(self, record: Element) -> None:
        """Gives a new question the next number, or id, where the questions have them."""
        for path, ids in self._ids.items():
            for slot in find(record, path):
                self.set_value(slot, next(ids))

    def make_new_option(self, option: Element, path: str) -> None:
        """As `make_new`, for a copied answer or choice. `path` leads to its list."""
        mapping = self.mapping
        inside = (mapping.choice_text, mapping.key, mapping.label)
        read = [mapping.answers, *(joined(path, each) for each in inside if each)]
        for place, slot in reversed(list(walk(option, _OPTION_DEPTH, path))):
            if place == path or any(f"{each}/".startswith(f"{place}/") for each in read):
                continue
            column, holder = self.column(place), self.column(parent_of(place))
            if place in self._ids:
                self.set_value(slot, next(self._ids[place]))
            elif not (column and holder) or _count(column) < _count(holder):
                tree_edits.drop(slot)  # Others do without it.
            else:
                usual = self._usual(column, is_open=False) if column in self._settings else ""
                self.set_value(slot, usual)

    def mark_kind(self, record: Element, *, is_open: bool) -> None:
        """Sets what tells the kinds apart, such as type="open" or the element's name."""
        if "|" in self.mapping.question and not is_family(self.mapping.question):
            tags = {each.tag for each, kind in self._samples if kind == is_open}
            if tags and record.tag not in tags:
                record.tag = self.template(is_open=is_open).tag
        for column in self._unmapped:
            ours = set(self._values(column, is_open=is_open))
            others = set(self._values(column, is_open=not is_open))
            if len(ours) == 1 and others and not ours & others and column.means(Sense.BOOKKEEPING):
                for slot in find(record, column.path):
                    self.set_value(slot, self._usual(column, is_open=is_open))

    def _values(self, column: Column, *, is_open: bool) -> list[str]:
        rows = zip(column.rows, self._samples, strict=True)
        return [value for row, (_record, kind) in rows if kind == is_open for value in row]

    def _commonest(self, column: Column, *, is_open: bool) -> str:
        return Counter(self._values(column, is_open=is_open) or column.values).most_common(1)[0][0]


def _count(column: Column) -> int:
    return sum(map(len, column.slots))


def _is_setting(column: Column) -> bool:
    """Such as points="2", and unlike a hint, which is about its own question."""
    if column.is_numeric or (column.means(Sense.LABEL) and column.share(_SHORT_WORD) == 1):
        return True
    if column.means(Sense.REMARK, Sense.EXPLANATION, Sense.PICTURE, Sense.FILE, Sense.NAME):
        return False
    is_word = column.share(_SHORT_WORD) == 1
    is_known = column.means(Sense.BOOKKEEPING, Sense.LANGUAGE) or column.is_yes_or_no
    return is_word and (is_known or column.variety <= HALF)


def _counts(column: Column) -> bool:
    is_telling = not column.own_senses and len(column.values) >= _TELLING
    is_named = column.means(Sense.LABEL) or is_telling
    return is_named and column.variety == 1 and all(map(_COUNTED.fullmatch, column.values))


def _next_ids(column: Column, records: Sequence[Element]) -> Iterator[str]:
    values = (slot.value for record in records for slot in find(record, column.path))
    counted = [match for value in values if (match := _COUNTED.fullmatch(value))]
    prefix, digits = counted[0].groups()
    width = len(digits) if digits.startswith("0") else 1
    highest = max(int(match[2]) for match in counted)
    return (f"{prefix}{number:0{width}}" for number in count(highest + 1))
