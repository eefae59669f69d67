"""Keeps what a choice holds beside its text, such as feedback or a sound, with that choice.

The places of a list stay where they are, with their numbered names. It is their contents that move.
"""

import copy
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from quizeditor.index.dialects.habits import Habits
from quizeditor.index.dialects.keys import Option
from quizeditor.index.dialects.mapping import Mark
from quizeditor.index.dialects.paths import Slot, ending_of, find
from quizeditor.index.dialects.slots import Slots
from quizeditor.markup.xml.parsing import Element
from quizeditor.model import Choice


class Entry(NamedTuple):
    """An answer or a choice, ready to be written."""

    text: str
    correct: bool = False
    source: int | None = None  # which of the element's old options it is


class _Old(NamedTuple):
    path: str  # of its list
    slot: Slot
    copy: Element | None  # None where the option is a mere attribute
    siblings: dict[str, str]  # values that share its number, such as feedback2, by their path


def match_options(new: Sequence[Choice], old: Sequence[Choice]) -> list[int | None]:
    """For each of `new`, its position in `old`, or None if it was added. None is matched twice.

    The text counts for more than the origin, since choices can be reordered by retyping them.
    """
    by_origin = {each._origin: at for at, each in enumerate(old) if each._origin}
    origins = [by_origin.get(each._origin) if each._origin else None for each in new]
    matches: list[int | None] = [None] * len(new)
    taken: set[int] = set()

    def match(position: int, at: int | None) -> None:
        if at is not None and at not in taken and matches[position] is None:
            matches[position] = at
            taken.add(at)

    for position, at in enumerate(origins):
        if at is not None and old[at].text == new[position].text:
            match(position, at)
    by_text: dict[str, list[int]] = {}
    for at in reversed(range(len(old))):
        if at not in taken:
            by_text.setdefault(old[at].text, []).append(at)
    for position, option in enumerate(new):
        if matches[position] is None and (namesakes := by_text.get(option.text.strip())):
            match(position, namesakes.pop())
    for position, at in enumerate(origins):
        match(position, at)
    for position, at in _replacements(matches, taken, len(old)):
        # An open question's answers have no origin, and nor has a Choice that a program built.
        if new[position]._origin is None:
            match(position, at)
    return matches


def _replacements(
    matches: Sequence[int | None], taken: set[int], old_count: int
) -> list[tuple[int, int]]:
    """Pairs each run of unmatched options with an equally long one that left the same place."""
    pairs: list[tuple[int, int]] = []
    start = 0
    for is_unmatched, group in groupby(range(len(matches)), lambda at: matches[at] is None):
        run = list(group)
        if not is_unmatched:
            start = (matches[run[-1]] or 0) + 1
            continue
        end = next((at for at in range(start, old_count) if at in taken), old_count)
        if end - start == len(run):
            pairs += zip(run, range(start, end), strict=True)
    return pairs


class OwnParts:
    """For one question's element. Made before any of its options is changed."""

    def __init__(
        self, record: Element, options: Sequence[Option], habits: Habits, slots: Slots
    ) -> None:
        self._record, self._habits, self._slots = record, habits, slots
        paths = (habits.answer_list, habits.mapping.choices)
        self._lists = {slot: path for path in paths for slot in find(record, path)}
        self._old = [self._remembered(option.slot) for option in options]
        self._blank = self._lists.keys() - {old.slot for old in self._old}

    def _remembered(self, inner: Slot) -> _Old:
        around = (inner, *map(Slot, (inner.element, *inner.element.iterancestors())))
        slot = next((each for each in around if each in self._lists), inner)
        path = self._lists.get(slot, "")
        siblings = {
            each: sibling.value
            for each in self._habits.numbered_like(path)
            for sibling in self._siblings(slot, each)
        }
        is_movable = not slot.attribute and slot.element is not self._record
        return _Old(path, slot, copy.deepcopy(slot.element) if is_movable else None, siblings)

    def _siblings(self, option: Slot, path: str) -> list[Slot]:
        ending = ending_of(option.name)
        return [each for each in find(self._record, path) if ending_of(each.name) == ending]

    def unwanted(self, path: str, entries: Sequence[Entry]) -> list[Slot]:
        """The places in a list whose options have left it."""
        wanted = {self._old[each.source].slot for each in entries if each.source is not None}
        return [slot for slot in find(self._record, path) if slot not in wanted]

    def arrange(self, path: str, slots: Sequence[Slot], entries: Sequence[Entry]) -> list[Slot]:
        """Gives each place of a list the parts of its entry. Returns the places as they now are."""
        if not self._old:
            return list(slots)
        arranged, added = list(slots), []
        for position, slot in enumerate(slots):
            source = entries[position].source if position < len(entries) else None
            old = None if source is None else self._old[source]
            if (old.slot == slot) if old else (slot in self._blank):
                continue
            if old and old.copy is not None and self._can_move(old.path, path):
                arranged[position] = _replaced(slot, old.copy)
            elif not slot.attribute and slot.element is not self._record:
                self._habits.make_new_option(slot.element, path)
                added.append(slot)
            for each in self._habits.numbered_like(path):
                self._write_sibling(arranged[position], each, old.siblings if old else {})
        self._slots.label_added(added, arranged, path)
        if added or arranged != list(slots):
            self._slots.relabel(arranged, path)
        return arranged

    def _can_move(self, source: str, target: str) -> bool:
        """Between right and wrong ones that stand apart too, if their elements are built alike."""
        mapping = self._habits.mapping
        inner = mapping.answers[len(self._habits.answer_list) + 1 :] or "."
        return source == target or (mapping.mark is Mark.APART and inner == mapping.choice_text)

    def _write_sibling(self, option: Slot, path: str, values: dict[str, str]) -> None:
        value, siblings = values.get(path, ""), self._siblings(option, path)
        for sibling in siblings or (self._slots.make_paired(option, path) if value else ()):
            self._slots.set(sibling, value)


def _replaced(slot: Slot, model: Element) -> Slot:
    parent = slot.element.getparent()
    if slot.attribute or parent is None:
        return slot
    new = copy.deepcopy(model)
    new.tag, new.tail = slot.element.tag, slot.element.tail
    parent.replace(slot.element, new)
    return Slot(new)
