"""Skips the rows that only pad a sheet, without parsing them. There may be a million.

A row is padding if it shows nothing, or only its number in a long run of numbered rows.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import chain, count, islice
from operator import eq

# Fewer are parsed like any row, and the layout decides whether their numbers mean something.
_FEWEST_NUMBERED = 200
_NUMBER = re.compile(r"[0-9]{1,7}")


def is_padding(texts: Iterable[str], rows: int) -> bool:
    """`texts` are those of all the cells in so many rows."""
    shown = filter(None, map(str.strip, texts))
    first = list(islice(shown, 2))  # For nearly all rows of questions, these tell.
    if not all(_NUMBER.fullmatch(text.rstrip(".)")) for text in first):
        return False
    numbers = [text.rstrip(".)") for text in chain(first, shown)]
    return not numbers or (len(numbers) <= rows and _is_long_count(numbers))


def _is_long_count(numbers: list[str]) -> bool:
    expected = map(str, count(int(numbers[0])))
    written = (number.lstrip("0") or "0" for number in numbers) if numbers[0][0] == "0" else numbers
    return len(numbers) >= _FEWEST_NUMBERED and all(map(eq, written, expected))


def end_of_padding(text: str, start: int, separator: str) -> tuple[int, int]:
    """In CSV or TSV, from a row's start: where the padding ends, and where more may begin."""
    empty, numbered = _padding_rows(separator)
    after_empty = empty.match(text, start)
    start = after_empty.end() if after_empty else start
    run = numbered.match(text, start)
    if run is None:
        return start, start
    is_numbering = _is_long_count(_NUMBER.findall(text, start, run.end()))
    return run.end() if is_numbering else start, run.end()


@cache
def _padding_rows(separator: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    gap = f"[ {re.escape(separator)}]*+"
    blank = f'{gap}(?:" *"(?!"){gap})*+'
    number = f'(?:{_NUMBER.pattern}[.)]?|"{_NUMBER.pattern}[.)]?")'
    empty = rf"(?:{blank}(?:\n|\Z))*+"
    return re.compile(empty), re.compile(rf"(?:{empty}{blank}{number}{blank}(?:\n|\Z))++")


def in_whole_rows(
    pieces: Iterable[bytes], row_start: re.Pattern[bytes], check_size: Callable[[int], None]
) -> Iterator[bytes]:
    """The same XML, cut anew: what precedes the first row, and then runs that begin with a row."""
    waiting: list[bytes] = []
    size = 0
    for piece in pieces:
        if start := row_start.search(piece):
            yield b"".join([*waiting, piece[: start.start()]])
            waiting, size, piece = [], 0, piece[start.start() :]
        waiting.append(piece)
        check_size(size := size + len(piece))
    yield b"".join(waiting)
