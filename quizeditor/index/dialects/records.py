"""Finds the element of each question. Where a dialect has none, it lends one for a while."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from lxml import etree

from quizeditor.index.dialects.mapping import Mapping
from quizeditor.index.dialects.paths import matcher, name_of, strays_in
from quizeditor.markup.xml.parsing import Element

LENT = "quizeditor-record"
_LAST_SETTABLE_LINE = 65535


def outermost(root: Element, names: str) -> Iterator[Element]:
    """The elements with one of these names, but for those that are a part of such an element."""
    for element in _topmost(root, names):
        yield from _with_strays(element)


def count_of(root: Element, names: str) -> int:
    """Quick, so that a file with far too many questions is refused at once. Leaves out strays."""
    return sum(1 for _each in _topmost(root, names))


def _topmost(root: Element, names: str) -> Iterator[Element]:
    matches, is_plain = matcher(names), names.isidentifier()
    walker = etree.iterwalk(root, ("start",), tag=f"{{*}}{names}" if is_plain else etree.Element)
    for _event, element in walker:
        if element is not root and (is_plain or matches(name_of(element))):
            walker.skip_subtree()
            yield element


def _with_strays(question: Element) -> Iterator[Element]:
    yield question
    for stray in strays_in(question):
        yield from _with_strays(stray)


def runs_of(leaders: Iterable[Element], mapping: Mapping) -> Iterator[list[Element]]:
    """The siblings that make up each question of a flat dialect, with any comments among them."""
    is_leader, is_before, is_after = map(matcher, (mapping.question, mapping.before, mapping.after))
    for leader in leaders:
        run = [leader]
        for sibling in leader.itersiblings(etree.Element, preceding=True):
            if not is_before(name_of(sibling)) or is_leader(name_of(sibling)):
                break
            run.insert(0, sibling)
        passed = []
        for sibling in leader.itersiblings():
            passed.append(sibling)
            if isinstance(sibling.tag, str):
                name = name_of(sibling)
                if is_leader(name) or is_before(name) or not is_after(name):
                    break
                run += passed
                passed = []
        yield run


def records_of(root: Element, mapping: Mapping) -> list[Element]:
    """For a flat dialect this changes the tree, until `take_back` is called."""
    questions = list(outermost(root, mapping.question))
    if not mapping.is_flat:
        return questions
    return [_wrapped(run) for run in list(runs_of(questions, mapping))]


def unnest(records: Sequence[Element]) -> None:
    """Puts each question that stands inside another after it, so that either can be moved."""
    known = set(records)
    for previous, record in pairwise(records):
        if any(map(known.__contains__, record.iterancestors())):
            previous.addnext(record)


def _wrapped(run: Sequence[Element]) -> Element:
    record = run[0].makeelement(LENT)
    run[0].addprevious(record)
    record.sourceline = min(run[0].sourceline or 0, _LAST_SETTABLE_LINE)  # type: ignore[misc]
    record.tail, run[-1].tail = run[-1].tail, None
    record.extend(run)
    return record


def take_back(root: Element) -> None:
    etree.strip_tags(root, LENT)
