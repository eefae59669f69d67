"""What the kinds with several options share: mixing them, naming them, and reading positions."""

import string
from collections.abc import Iterable, Sequence
from random import Random

from quizeditor.model.content import Content, is_blank, joined
from quizeditor.model.item import Item

ARROW = " → "  # Not a dash or a comma, which would change the value of "5 – 3" or "1, 5".


def mixed(items: Sequence[Item], seed: int | None) -> tuple[Item, ...]:
    """In an order that tells nothing of the given one. With no `seed`, it is the same each time.

    Three or more never stay as they were given. Two may, or the answer would always be to swap.
    """
    order = sorted(items, key=lambda item: repr(item.likeness))
    random = Random(repr([item.likeness for item in order]) if seed is None else seed)
    given = [item.likeness for item in items]
    random.shuffle(order)
    while len(given) > 2 and len(set(given)) > 1 and [item.likeness for item in order] == given:
        random.shuffle(order)
    return tuple(order)


def distinct(items: Iterable[Item]) -> list[Item]:
    """Without empty ones, and without those that look like an earlier one."""
    first: dict[object, Item] = {}
    for item in items:
        if not item.is_empty:
            first.setdefault(item.likeness, item)
    return list(first.values())


def letter(position: int) -> str:
    """A for 0, Z for 25, and then AA."""
    rounds, rest = divmod(position, 26)
    return (letter(rounds - 1) if rounds else "") + string.ascii_uppercase[rest]


def lettered(items: Iterable[Item]) -> list[Content]:
    return [joined([f"{letter(at)}) ", item.reading]) for at, item in enumerate(items)]


def keyed(key: str, words: Content, items: Iterable[Item]) -> Content:
    """An answer by letters, and then in `words` unless one of the `items` is only a picture."""
    return key if any(is_blank(each.text) for each in items) else joined([f"{key} (", words, ")"])


def positions(response: object, count: int, among: int) -> list[int | None]:
    """Raises ValueError unless it is a list of `count` positions. None is a part left undone."""
    if not isinstance(response, list) or len(response) != count:
        raise ValueError(f"a response must be a list of {count}")
    if not all(each is None or (type(each) is int and 0 <= each < among) for each in response):
        raise ValueError("there is no such option")
    return response
