"""Skips the rows that only pad a sheet, without parsing them. There may be a million.

A row is padding if it shows nothing, or only its number in a long run of numbered rows.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache

# Fewer are parsed like any row, and the layout decides whether their numbers mean something.
_FEWEST_NUMBERED = 200
_NUMBER = re.compile(r"[0-9]{1,7}")


def is_padding(texts: Iterable[str], rows: int) -> bool:
    """`texts` are those of all the cells in so many rows. It stops at the first that matters."""
    count = expected = 0
    for text in texts:
        if digits := text.strip():
            digits = digits.rstrip(".)")
            if not _NUMBER.fullmatch(digits) or (count and int(digits) != expected):
                return False
            count, expected = count + 1, int(digits) + 1
    return not count or _FEWEST_NUMBERED <= count <= rows


def end_of_padding(text: str, start: int, separator: str) -> tuple[int, int]:
    """In CSV or TSV, from a row's start: where the padding ends, and where more may begin."""
    empty, numbered = _padding_rows(separator)
    after_empty = empty.match(text, start)
    start = after_empty.end() if after_empty else start
    run = numbered.match(text, start)
    if run is None:
        return start, start
    numbers = list(map(int, _NUMBER.findall(text, start, run.end())))
    is_count = numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    return run.end() if is_count and len(numbers) >= _FEWEST_NUMBERED else start, run.end()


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
