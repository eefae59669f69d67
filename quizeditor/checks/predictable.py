"""Warns of right choices that a class could find by their place, if a server does not shuffle."""

from collections import Counter

from quizeditor.findings import Finding, found
from quizeditor.model import Kind
from quizeditor.storage.snapshot import Snapshot

_FEWEST = 8
_NEARLY_ALL = 0.85
_LAST = -1


def check_predictable(snapshot: Snapshot) -> list[Finding]:
    """For a quiz as it is written for another server. Our own shuffles the choices."""
    if snapshot.dialect and not snapshot.dialect.mapping.keeps_places:
        return []
    places, total = Counter[int](), 0
    for question in snapshot.quiz.questions:
        rights = [at for at, choice in enumerate(question.choices) if choice.correct]
        if question.kind is Kind.CHOICE and rights and len(question.choices) > 1:
            total += 1
            if len(rights) == 1:
                places.update(rights + [_LAST] * question.choices[-1].correct)
    place, count = max(places.items(), key=lambda each: each[::-1], default=(0, 0))
    if total < _FEWEST or count < _NEARLY_ALL * total:
        return []
    from quizeditor.model.kinds.arranging import letter

    case, name = ("last", "") if place == _LAST else ("", letter(place))
    file = snapshot.index_name
    return [found("answers-predictable", case, file=file, count=count, total=total, letter=name)]
