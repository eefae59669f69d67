"""Puts the questions' elements in the quiz's order, each in the group of its topic."""

import copy
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import pairwise, zip_longest

from lxml import etree

from quizeditor.index.dialects import tree_edits
from quizeditor.index.dialects.mapping import Mapping
from quizeditor.index.dialects.paths import children_of, find, is_family, matcher, name_of
from quizeditor.index.dialects.reading import Reading
from quizeditor.index.dialects.record_writer import RecordWriter
from quizeditor.index.dialects.slots import counted_on
from quizeditor.markup.xml.parsing import Element

_PLACEHOLDER = "quizeditor-place"


def arrange(
    old: Sequence[Element],
    new: Sequence[tuple[Element, str]],
    mapping: Mapping,
    writer: RecordWriter,
) -> None:
    """`old` are in the tree. `new` pairs each element that is to be there with its topic."""
    reading = Reading(mapping, ())
    topics = {_parent(record): reading.topic(record) for record in old}
    by_topic = mapping.topic.startswith("../")
    records = [record for record, _topic in new]
    regrouped = (topics[_parent(record)] != topic.strip() for record, topic in new)
    if list(old) == records and not (by_topic and any(regrouped)):
        return
    first_name = name_of(_numbered(old[0], mapping)[0])
    groups = _Groups(topics, old[-1], mapping, writer)
    members: dict[Element, list[Element]] = defaultdict(list)
    for (record, topic), following in zip_longest(new, records[1:]):
        if by_topic:
            members[groups.for_topic(record, topic.strip())].append(record)
        else:
            members[groups.in_order(record, following)].append(record)

    staying = {record for group, own in members.items() for record in _unmoved(group, own)}
    anchors = dict(groups.anchors)
    for record in old:
        group = _parent(record)
        if group not in anchors:
            tree_edits.insert_before(record, anchors.setdefault(group, etree.Element(_PLACEHOLDER)))
        if record not in staying:
            tree_edits.remove(record)
    for group, own in members.items():
        for previous, record in pairwise([anchors[group], *own]):
            if record not in staying:
                tree_edits.insert_after(previous, record)
    for anchor in anchors.values():
        tree_edits.remove(anchor)
    if by_topic:
        groups.settle(members)
    if is_family(mapping.question):
        for position, record in enumerate(records):
            _renumber(record, mapping, counted_on(first_name, position))


def _parent(record: Element) -> Element:
    parent = record.getparent()
    assert parent is not None, "a question is never the root"
    return parent


class _Groups:
    def __init__(
        self, topics: dict[Element, str], model: Element, mapping: Mapping, writer: RecordWriter
    ) -> None:
        self._topics, self._mapping, self._writer = topics, mapping, writer
        self._rank: dict[Element | None, int] = {group: rank for rank, group in enumerate(topics)}
        self._named = {topic: group for group, topic in reversed(topics.items())}
        self._current = next(iter(topics))
        self._model = model
        self._levels = mapping.topic.count("../")
        # Where the first question of a new group goes.
        self.anchors: dict[Element, Element] = {}

    def in_order(self, record: Element, following: Element | None) -> Element:
        """A question keeps its group unless it was moved out of that group's stretch."""
        own, rank = record.getparent(), self._rank
        after = None if following is None else following.getparent()
        latest = max(rank[self._current], rank.get(after, len(rank)))
        if own is not None and rank[self._current] <= rank.get(own, -1) <= latest:
            self._current = own
        return self._current

    def for_topic(self, record: Element, topic: str) -> Element:
        own = record.getparent()
        if own is not None and self._topics.get(own) == topic:
            self._current = own
        elif self._topics[self._current] != topic:
            named = self._named.get(topic)
            self._current = self._new_group(topic) if named is None else named
        return self._current

    def _named_group(self, group: Element) -> Element | None:
        """The element that bears the topic of the questions in `group`, unless it is the root."""
        chain = [group, *group.iterancestors()]
        return chain[self._levels - 1] if self._levels < len(chain) else None

    @cached_property
    def _blank(self) -> Element:
        """A group with a placeholder for its questions, and with no words of its own."""
        is_question = matcher(self._mapping.question)
        path = [self._model, *self._model.iterancestors()][: self._levels + 1]
        inner = etree.Element(_PLACEHOLDER)
        for child, level in pairwise(path):
            outer = level.makeelement(level.tag, dict(level.items()), level.nsmap)
            outer.text = level.text
            for each in children_of(level):
                if each is child:
                    inner.tail = level[-1].tail
                    outer.append(inner)
                elif not any(is_question(name_of(below)) for below in each.iter(etree.Element)):
                    outer.append(copied := tree_edits.clone(each))
                    copied.tail = each.tail
            inner = outer
        return inner

    def _new_group(self, topic: str) -> Element:
        model = self._named_group(_parent(self._model))
        if model is None:
            return self._current
        new, after = copy.deepcopy(self._blank), self._named_group(self._current)
        tree_edits.insert_after(model if after is None else after, new)
        anchor = next(new.iter(_PLACEHOLDER))
        for slot in find(anchor, self._mapping.topic)[:1]:
            self._writer.slots.set(slot, self._writer.marked_up(topic))
        group = _parent(anchor)
        self.anchors[group], self._topics[group], self._named[topic] = anchor, topic, group
        return group

    def settle(self, used: Collection[Element]) -> None:
        """Drops the groups that lost all their questions, and puts the rest in this order."""
        needed = {each for group in used for each in (group, *group.iterancestors())}
        for group in self._topics:
            named = self._named_group(group)
            if named is not None and named not in needed:
                tree_edits.remove(named)
        siblings: dict[Element, dict[Element, None]] = defaultdict(dict)
        for named in map(self._named_group, used):
            if named is not None:
                siblings[_parent(named)][named] = None
        for parent, ordered in siblings.items():
            standing = [child for child in parent if child in ordered]
            if standing != list(ordered):
                _exchange(standing, list(ordered))


def _exchange(standing: Sequence[Element], wanted: Sequence[Element]) -> None:
    """The same elements in another order. Whatever stands between them stays."""
    places = [etree.Element(_PLACEHOLDER) for _each in standing]
    for element, place in zip(standing, places, strict=True):
        place.tail = element.tail
        _parent(element).replace(element, place)
    for element, place in zip(wanted, places, strict=True):
        element.tail = place.tail
        _parent(place).replace(place, element)


def _unmoved(group: Element, records: Sequence[Element]) -> list[Element]:
    """The most that are already in order. Leaving them be keeps comments beside their questions."""
    position = {child: index for index, child in enumerate(group)}
    ends: list[int] = []  # of the best run of each length
    previous: dict[int, int] = {}
    for at in (position[record] for record in records if record in position):
        length = bisect_left(ends, at)
        ends[length : length + 1] = [at]
        previous[at] = ends[length - 1] if length else -1
    for length in reversed(range(1, len(ends))):
        ends[length - 1] = previous[ends[length]]
    kept = set(ends)
    return [record for record in records if position.get(record) in kept]


def _numbered(record: Element, mapping: Mapping) -> list[Element]:
    """The elements whose names carry the question's number, the question's own first."""
    if not mapping.is_flat:
        return [record]
    is_leader = matcher(mapping.question)
    numbered = [child for child in children_of(record) if name_of(child)[-1].isdecimal()]
    return sorted(numbered, key=lambda child: not is_leader(name_of(child))) or [record]


def _renumber(record: Element, mapping: Mapping, name: str) -> None:
    ending = name[len(name.rstrip("0123456789")) :]
    for element in _numbered(record, mapping) if ending else ():
        tree_edits.rename(element, name_of(element).rstrip("0123456789") + ending)
