"""Finds where each question begins and ends, also where its blank lines are amiss."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from quizeditor.formats.moodle.common.cloze import CLOZE_START
from quizeditor.formats.moodle.gift.escapes import COMMENT

CATEGORY = re.compile(r"\$CATEGORY:", re.I)
TRUE_OR_FALSE = r"(?i:T|F|TRUE|FALSE)\s*+"
MARKED = re.compile(rf"\{{[\s{COMMENT}]*+(?:[=~#]|>\d|{TRUE_OR_FALSE}[#}}]|{CLOZE_START})")

_BRACE = re.compile("[{}]")
_EMPTY_AT_END = re.compile(r"\{\s*+\}[^\S\n]*+(?:\n|\Z)")
# A blank line, unless only the answers follow it; or a line that can only begin something new.
_BREAK = re.compile(r"\n[^\S\n]*+(?:\n\s*+|(?=::|\$CATEGORY:))|^\$CATEGORY:.*+\n", re.I | re.M)
_START = re.compile(rf"[\s{COMMENT}]*+")
_NAME = re.compile(r"::[^:\n]++::")

Span = tuple[int, int]


class Entry(NamedTuple):
    """A question, a category or a description."""

    line: int
    texts: list[str]  # around the blocks, so one more than those
    blocks: list[str]  # what stands between braces
    is_unclosed: bool = False


def entries(text: str) -> Iterator[Entry]:
    """`text` has its escapes hidden."""
    line, counted = 1, 0
    for start, end, groups in _paragraphs(text):
        for first, last, blocks in _questions(text, start, end, groups):
            first = _skipped(text, first)
            if first >= last:
                continue
            line, counted = line + text.count("\n", counted, first), first
            unclosed = MARKED.search(text, blocks[-1][1] if blocks else first, last)
            if unclosed:
                blocks = [*blocks, (unclosed.start(), last + 1)]
            edges = [first, *(edge for block in blocks for edge in block), last]
            texts = [_bare(text[a:b]) for a, b in zip(edges[::2], edges[1::2], strict=True)]
            yield Entry(
                line, texts, [_bare(text[a + 1 : b - 1]) for a, b in blocks], bool(unclosed)
            )


def _skipped(text: str, at: int) -> int:
    start = _START.match(text, at)
    return start.end() if start else at


def _bare(text: str) -> str:
    return text.replace(f"{COMMENT}\n", "").replace(COMMENT, "") if COMMENT in text else text


def _groups(text: str) -> list[Span]:
    """The outermost pairs of braces."""
    groups: list[Span] = []
    opened: list[int] = []
    previous = 0
    for brace in _BRACE.finditer(text):
        at = brace.start()
        if brace[0] == "{":
            # The brace before was never closed if new answers, or a new paragraph's, begin.
            if opened and (MARKED.match(text, at) or _BREAK.search(text, previous, at)):
                opened.clear()
            opened.append(at)
        elif opened:
            start = opened.pop()
            while groups and groups[-1][0] > start:
                groups.pop()
            groups.append((start, at + 1))
        previous = at
    return groups


def _paragraphs(text: str) -> Iterator[tuple[int, int, list[Span]]]:
    start = at = 0
    inside: list[Span] = []
    for group in (*_groups(text), (len(text), len(text))):
        while gap := _BREAK.search(text, at, group[0]):
            at = gap.end()
            only_answers_follow = at == group[0] < len(text) and not inside
            if gap[0][0] != "\n" or not only_answers_follow or CATEGORY.search(text, start, at):
                yield start, at, inside
                start, inside = at, []
        at = group[1]
        if group[0] < len(text):
            inside.append(group)
    yield start, len(text), inside


def _questions(
    text: str, start: int, end: int, groups: list[Span]
) -> Iterator[tuple[int, int, list[Span]]]:
    """Blocks on one line are one question's gaps. Beside real answers, other braces are text."""
    if len(groups) > 1:
        real = [g for g in groups if MARKED.match(text, g[0]) or _EMPTY_AT_END.match(text, g[0])]
        groups = real or groups
    blocks: list[Span] = []
    for group in groups:
        if blocks:
            cut = text.find("\n", blocks[-1][1], group[0])
            if cut < 0 and (name := _NAME.search(text, blocks[-1][1], group[0])):
                cut = name.start()
            if cut >= 0:
                yield start, cut, blocks
                start, blocks = cut, []
        blocks.append(group)
    yield start, end, blocks
