"""Moodle's kinds of answer, as something that a leader can judge by ear."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import NamedTuple

from quizeditor.formats.moodle.common.gathering import Gatherer
from quizeditor.i18n import N_
from quizeditor.model import Choice, Kind, Picture, Question
from quizeditor.model.kinds.true_false import true_and_false

FULL = 100.0

_NUMBER = re.compile(r"[-+]?\d{1,30}(?:\.\d{0,30})?(?:[eE][-+]?\d{1,2})?")
_WILDCARD = re.compile(r"(?<!\\)\*+")


class Graded(NamedTuple):
    text: str
    percent: float


class Answer(NamedTuple):
    kind: Kind = Kind.OPEN
    options: tuple[Choice, ...] = ()
    prompt: str = ""  # what Moodle shows under the question, and the class must hear too

    def asked(
        self, text: tuple[str, Picture | None], feedback: tuple[str, Picture | None]
    ) -> Question:
        is_open = self.kind is Kind.OPEN
        return Question(
            f"{text[0]}\n{self.prompt}".strip(),
            tuple(option.text for option in self.options) if is_open else (),
            () if is_open else self.options,
            kind=self.kind,
            image=text[1],
            explanation=feedback[0],
            answer_image=feedback[1],
        )


def percent_of(written: str | None) -> float:
    number = _NUMBER.match((written or "").strip().replace(",", "."))
    return float(number[0]) if number else 0.0


def open_answer(texts: Iterable[str], prompt: str = "") -> Answer:
    return Answer(Kind.OPEN, tuple(Choice(text, True) for text in texts if text), prompt)


def true_or_false(is_true: bool | None) -> Answer:
    yes, no = true_and_false("")
    return Answer(Kind.TRUE_FALSE, (Choice(yes, is_true is True), Choice(no, is_true is False)))


def choices(options: Sequence[Graded], is_single: bool, into: Gatherer) -> Answer:
    """Where several may be ticked, each that earns marks is right."""
    rights = _best(options, into) if is_single else [each.percent > 0 for each in options]
    if options and not any(rights):
        into.imported.has_unmarked_choices = True
        rights[0] = into.source.options.first_is_right
    return Answer(Kind.CHOICE, tuple(map(Choice, (each.text for each in options), rights)))


def short_answers(options: Sequence[Graded], into: Gatherer) -> Answer:
    literal = [Graded(_without_wildcards(text), percent) for text, percent in options]
    return typed_answers(literal, into)


def typed_answers(options: Sequence[Graded], into: Gatherer) -> Answer:
    options = [each for each in options if each.text]
    rights = _best(options, into)
    return open_answer(each.text for each, right in zip(options, rights, strict=True) if right)


def _best(options: Sequence[Graded], into: Gatherer) -> list[bool]:
    most = max((each.percent for each in options), default=0)
    for text, percent in options:
        if 0 < percent < most:
            into.note(
                N_("“{text}” earns only part of the marks, so it counts as wrong."), text=text
            )
    return [0 < each.percent == most for each in options]


def _without_wildcards(pattern: str) -> str:
    """A star stands for any text. One in the middle is more often meant as "times"."""
    if "*" not in pattern:
        return pattern
    parts = [part.replace("\\*", "*") for part in _WILDCARD.split(pattern)]
    if parts[0] and parts[-1]:
        return "*".join(parts)
    return "…".join(parts if parts[0] or parts[-1] else parts[1:-1]).strip()


def number(value: str, tolerance: str = "", unit: str = "") -> str:
    """Empty for the star that stands for any other number."""
    value, tolerance = value.strip(), tolerance.strip()
    if value in ("", "*"):
        return ""
    margin = f" ± {_tidy(tolerance)}" if re.search("[1-9]", tolerance) else ""
    return f"{value}{margin} {unit}".strip()


def written_number(written: str) -> str:
    """From GIFT's "1822:5" or "1..5"."""
    low, dots, high = written.partition("..")
    if dots:
        return f"{low.strip()} … {high.strip()}"
    value, _colon, tolerance = written.partition(":")
    return number(value, tolerance)


def _tidy(digits: str) -> str:
    """Moodle's database writes 0.00005 as 5.0E-5."""
    return f"{Decimal(digits).normalize():f}" if _NUMBER.fullmatch(digits) else digits


def matching(pairs: Sequence[tuple[str, str]]) -> Answer:
    """A pair without a left side is a decoy."""
    answer = "; ".join(f"{left} → {right}" for left, right in pairs if left)
    lefts = "; ".join(left for left, _right in pairs if left)
    return open_answer([answer], f"{lefts}\n{jumbled([right for _left, right in pairs])}".strip())


def ordering(items: Sequence[str]) -> Answer:
    return open_answer([" → ".join(items)], jumbled(items))


def jumbled(items: Sequence[str]) -> str:
    """In an order that does not give the answer away."""
    distinct = list(dict.fromkeys(filter(None, items)))
    ordered = sorted(distinct, key=str.casefold)
    return "; ".join(ordered[1:] + ordered[:1] if ordered == distinct else ordered)
