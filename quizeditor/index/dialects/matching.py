"""Matches the answers or choices of an edited question with those that its element holds."""

from collections.abc import Sequence
from itertools import groupby

from quizeditor.model import Choice


def match_options(new: Sequence[Choice], old: Sequence[Choice]) -> list[int | None]:
    """For each of `new`, its position in `old`, or None if it was added. None is matched twice.

    The text counts for more than the origin, since retyping is how the window reorders choices.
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
    for is_unmatched, group in groupby(enumerate(matches), lambda each: each[1] is None):
        run = list(group)
        if not is_unmatched:
            start = (run[-1][1] or 0) + 1
            continue
        end = next((at for at in range(start, old_count) if at in taken), old_count)
        if end - start == len(run):
            pairs += zip((position for position, _at in run), range(start, end), strict=True)
    return pairs
