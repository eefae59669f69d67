"""Draws questions at random from those that a search finds."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import chain, islice, zip_longest
from random import Random

from quizeditor.library.searching import Hit
from quizeditor.library.words import topic_key


def draw(
    hits: Iterable[Hit], count: int, random: Random, *, is_even: bool, known: Collection[int] = ()
) -> list[Hit]:
    """Only ready questions, no two alike, and none with a `known` likeness. There may be too few.

    If `is_even`, each topic gives as many as any other, for as long as it has them.
    """
    ready = [hit for hit in hits if not hit.entry.problem and hit.entry.likeness not in known]
    random.shuffle(ready)
    # A question that stands in ten quizzes is no likelier than any other.
    different = list({hit.entry.likeness: hit for hit in ready}.values())
    random.shuffle(different)
    piles = defaultdict(list)
    for hit in different:
        piles[topic_key(hit.entry.topic) if is_even else ""].append(hit)
    in_turn = filter(None, chain.from_iterable(zip_longest(*piles.values())))
    return sorted(islice(in_turn, count), key=lambda hit: topic_key(hit.entry.topic))
