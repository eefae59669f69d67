"""Makes and removes the places that values are written into, as the dialect's own questions do."""

import re
from collections.abc import Collection, Sequence
from functools import cached_property

from lxml import etree

from quizeditor.index.dialects import tree_edits
from quizeditor.index.dialects.habits import Habits
from quizeditor.index.dialects.keys import flags_of, letter_at
from quizeditor.index.dialects.paths import (
    MOST_ATTRIBUTES,
    Slot,
    children_of,
    ending_of,
    find,
    is_family,
    joined,
    last_step,
    name_of,
    parent_of,
    spelt_out,
    value_at,
)
from quizeditor.index.dialects.survey import HALF, Column
from quizeditor.markup.xml.parsing import Element

_ENDING = re.compile(r"\d{1,9}\Z|[A-Za-z]\Z")
_MOST_LETTERS = 8
_LONGEST_LABEL = 20
_SETTING = re.compile(r"[a-z_]{1,12}")


def counted_on(name: str, steps: int) -> str:
    """One step makes "answer2" of "answer1", and "B" of "A"."""
    if not (ending := _ENDING.search(name)):
        return name
    stem, last = name[: ending.start()], ending[0]
    if last.isdecimal():
        return f"{stem}{int(last) + steps:0{len(last)}}"
    return stem + chr(ord(last) + steps)


class Slots:
    def __init__(self, habits: Habits) -> None:
        self._habits = habits

    def set(self, slot: Slot, value: str) -> None:
        if slot.value != value:
            self._habits.set_value(slot, value)

    def put(self, record: Element, path: str, value: str) -> None:
        """Writes one value."""
        if not path:
            return
        for position, slot in enumerate(self.make(record, path) if value else find(record, path)):
            self.set(slot, "" if position else value)
        if not value:
            self._prune(record, path)

    def _prune(self, record: Element, path: str) -> None:
        """Removes empty places, where other questions do without them too."""
        while path != "." and not path.startswith(".."):
            if self._habits.is_optional(path):
                for slot in find(record, path):
                    if not slot.value and (slot.attribute or not _holds_words(slot.element)):
                        self._habits.drop(slot)
            path = parent_of(path)

    def make(self, start: Element, path: str, *, base: str = ".") -> list[Slot]:
        """The places at `path`, or else a new one, if that can be. `base` leads to `start`."""
        if existing := find(start, path):
            return existing
        step = last_step(path)
        holders = self.make(start, parent_of(path), base=base) if step not in (".", "..") else []
        if not holders or holders[0].attribute:
            return []
        holder, model = holders[0].element, self._habits.model(joined(base, path))
        name = step.lstrip("@").partition("|")[0].replace("#", "1").replace("$", "a")
        try:
            if step.startswith("@"):
                holder.set(key := (model and model.attribute) or name, "")
                return [Slot(holder, key)]
            new = self._emptied(model.element) if model else _new_child(holder, name)
        except ValueError:
            return []  # A mapping noted by hand may hold anything.
        later = self._habits.later_names(joined(base, path))
        following = next((each for each in children_of(holder) if name_of(each) in later), None)
        if following is None:
            tree_edits.append(holder, new)
        else:
            tree_edits.insert_before(following, new)
        return [Slot(new)]

    def _emptied(self, model: Element) -> Element:
        new = model.makeelement(model.tag, nsmap=model.nsmap)
        for key, value in model.items()[:MOST_ATTRIBUTES]:
            # Such as format="html". What is the model's own, such as its picture, stays behind.
            if _SETTING.fullmatch(value) and not self._is_varied(model, key):
                new.set(key, value)
        return new

    def _is_varied(self, model: Element, key: str) -> bool:
        varied = (column for column in self._habits.survey if column.variety > HALF)
        return any(Slot(model, key) in row for column in varied for row in column.slots)

    def resize(self, record: Element, path: str, count: int) -> list[Slot]:
        """A list's places: `count` of them if the dialect allows, and the spare ones left blank."""
        slots = find(record, path) or (self.make(record, path) if count else [])
        wanted = self._habits.fixed_width(path) or count
        if "$" in path:
            wanted = min(wanted, _MOST_LETTERS)
        if not wanted and not self._habits.is_optional(path):
            wanted = 1
        while slots and len(slots) < wanted and (new := self._one_more(slots[-1], path)):
            slots.append(new)
        for spare in slots[wanted:] if path != "." else ():
            self._habits.drop(spare)
        if not wanted:
            self._prune(record, parent_of(path))
        return slots[:wanted]

    def _one_more(self, last: Slot, path: str) -> Slot | None:
        is_counted = is_family(last_step(path))
        if path == "." or (last.attribute and not is_counted):
            return None
        if last.attribute:
            last.element.set(name := self._after(last.attribute), "")
            return Slot(last.element, name)
        new = tree_edits.clone(last.element)
        if is_counted:
            tree_edits.rename(new, self._after(last.name))
        flags = flags_of(last, self._habits.mapping) if self._habits.paired_flags else []
        is_flag_next = flags and flags[0].element is last.element.getnext()
        tree_edits.insert_after(flags[0].element if is_flag_next else last.element, new)
        return Slot(new)

    def _after(self, name: str) -> str:
        mapping = self._habits.mapping
        ending = ending_of(name)
        if ending.isdecimal():
            return spelt_out(name, int(ending) + 1) or counted_on(name, 1)
        index = mapping.letters.find(name[-1])
        return counted_on(name, 1) if index < 0 else name[:-1] + letter_at(index + 1, mapping)

    def make_paired(self, choice: Slot, path: str) -> list[Slot]:
        """A new flag with the choice's number or letter. `path` leads to it from the question."""
        holder = choice.element if choice.attribute else choice.element.getparent()
        step, model = last_step(path), self._habits.model(path)
        if holder is None:
            return []
        ending = ending_of(choice.name)
        is_upper = (model or choice).name[-1].isupper()
        name = step.lstrip("@")[:-1] + (ending.upper() if is_upper else ending)
        if model and ending.isdecimal():
            name = spelt_out(model.name, int(ending)) or name
        try:
            if step.startswith("@"):
                holder.set(name, "")
                return [Slot(holder, name)]
            new = _new_child(holder, name)
        except ValueError:
            return []  # A mapping noted by hand may hold anything.
        if choice.attribute:
            tree_edits.append(holder, new)
        else:
            tree_edits.insert_after(choice.element, new)
        return [Slot(new)]

    @cached_property
    def _labels(self) -> list[Column]:
        return [column for column in self._habits.survey.filled() if _are_labels(column.rows)]

    def label_added(self, added: Sequence[Slot], slots: Sequence[Slot], path: str) -> None:
        """Gives added choices ids of their own, where a key names choices by their id."""
        mapping = self._habits.mapping
        inner = mapping.label if path == mapping.choices else ""
        taken = {value_at(slot.element, inner) for slot in slots if slot not in added}
        for label in (label for slot in added for label in find(slot.element, inner)):
            self.set(label, _free_label(label.value, taken))
            taken.add(label.value)

    def relabel(self, slots: Sequence[Slot], path: str) -> None:
        """Keeps ids such as a, b, c in step, after choices were added or moved."""
        for column in self._labels:
            if not column.path.startswith(f"{path}/"):
                continue
            inner = column.path[len(path) + 1 :]
            labels = [label for slot in slots for label in find(slot.element, inner)[:1]]
            first = column.values[0]
            begin_alike = all(row[0] == first for row in column.rows if row)
            seen: set[str] = set()
            for position, label in enumerate(labels):
                wish = counted_on(first, position) if begin_alike else label.value or first
                seen.add(value := _free_label(wish, seen))
                self.set(label, value)


def _free_label(wish: str, taken: Collection[str]) -> str:
    while wish in taken:
        wish = counted_on(wish, 1) if wish[-1:].isdecimal() else f"{wish}1"
    return wish


def _are_labels(rows: Sequence[Sequence[str]]) -> bool:
    lists = [row for row in rows if len(row) > 1]
    return bool(lists) and all(
        len(row[0]) < _LONGEST_LABEL
        and row[1] != row[0]
        and list(row) == [counted_on(row[0], step) for step in range(len(row))]
        for row in lists
    )


def _holds_words(element: Element) -> bool:
    values = "".join(value for each in element.iter(etree.Element) for value in each.values())
    return " " in values or "." in values or any(text.strip() for text in element.itertext())


def _new_child(holder: Element, name: str) -> Element:
    sibling = next(holder.iterchildren(etree.Element), holder)
    return holder.makeelement(etree.QName(etree.QName(sibling).namespace, name).text)
