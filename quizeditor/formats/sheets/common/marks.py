"""Gathers all that names a question's right choices. Where it disagrees, none is marked."""

import re
from collections import defaultdict
from typing import NamedTuple

from quizeditor.formats.sheets.common import claims
from quizeditor.formats.sheets.common.grid import letter_of
from quizeditor.formats.sheets.common.keys import Keys, is_label
from quizeditor.formats.sheets.common.layout import Layout
from quizeditor.formats.sheets.common.words import words_of
from quizeditor.formats.source import Role
from quizeditor.guessing.keys import Choices, Way, unclear
from quizeditor.guessing.lexicon import Sense
from quizeditor.i18n import _
from quizeditor.text.cleaning import one_line

Given = list[tuple[int, str]]  # the keys and right answers of one question, with their columns
_QUOTED = 80


class Marks(NamedTuple):
    right: frozenset[int] = frozenset()
    apart: tuple[str, ...] = ()  # right answers that are not among the choices
    doubt: str = ""  # for the teacher


class Marker:
    def __init__(self, layout: Layout, sample: list[tuple[Given, Choices]]) -> None:
        header, choices = layout.header, layout.columns(Role.CHOICE)
        self._layout = layout
        self._added: set[int] = set()  # columns whose texts were none of the choices
        places = claims.places_of(header, choices)
        self.called_right = frozenset(places[at] for at in claims.called_right(header, choices))
        has_c_caron = "Č" in claims.labels_of(header, choices).values()
        keyed = defaultdict(list)
        for given, offered in sample:
            for column, text in given:
                keyed[column].append((text, offered))
        self._keys = {
            at: Keys(keyed[at], claims.stated_ways(header, at, choices), has_c_caron=has_c_caron)
            for at in layout.columns(Role.KEY, Role.ANSWER)
        }
        # "Correct 1", "Correct 2" and "Also right" add up. Other columns must say the same.
        self._series: dict[int, str] = {}
        series = ""
        for column in self._keys:
            heading = header.get(column, "")
            if heading and not words_of(heading) & {Sense.ALSO, Sense.OTHER}:
                series = re.sub(r"[\W\d_]", "", heading).lower()
            self._series[column] = series

    def remarks(self) -> list[str]:
        """What was assumed about whole columns, once all questions are read."""
        counted = _("In the column “{heading}”, {number} was taken for the first choice. Check it.")
        added = _("What the column “{heading}” holds was added as the right choice. Check it.")
        remarks = []
        for at, keys in self._keys.items():
            heading = one_line(self._layout.header.get(at) or letter_of(at), _QUOTED)
            if keys.unexpected:
                number = int(keys.unexpected is Way.FROM_ONE)
                remarks.append(counted.format(heading=heading, number=number))
            if at in self._added:
                remarks.append(added.format(heading=heading))
        return remarks

    def marks(
        self, given: Given, choices: Choices, ticked: frozenset[int], wrong: list[str]
    ) -> Marks:
        if twice := [text for _column, text in given if text in wrong]:
            reason = _("The sheet gives “{text}” both as right and as wrong, so none is marked.")
            return Marks(doubt=reason.format(text=one_line(twice[0], _QUOTED)))
        called = self.called_right.intersection(choices)
        if not choices or (not (ticked or called) and self._stand_apart(given, choices)):
            places = {text: at for at, text in choices.items()}
            texts = [text for _column, text in given]
            right = frozenset(places[text] for text in texts if text in places)
            self._added.update(at for at, text in given if choices and text not in places)
            return Marks(right, tuple(text for text in texts if text not in places))
        by_series: dict[str, frozenset[int]] = defaultdict(frozenset)
        unread = []
        for column, text in given:
            if named := self._keys[column].named(text, choices):
                by_series[self._series[column]] |= named
            else:
                unread.append(text)
        said = {each for each in (called, ticked, *by_series.values()) if each}
        if len(said) > 1:
            return Marks(doubt=_disagreement(said, choices))
        right, key = next(iter(said), frozenset[int]()), ", ".join(unread)
        if key and right:
            reason = _("“{key}” names none of the choices. Check which one is right.")
            return Marks(right, doubt=reason.format(key=one_line(key, _QUOTED)))
        return Marks(right, doubt=key and unclear(key))

    def _stand_apart(self, given: Given, choices: Choices) -> bool:
        """The right answer may have a column of its own, with only the others as "options"."""
        return all(
            self._may_hold_answers(column) and not is_label(text, choices) for column, text in given
        )

    def _may_hold_answers(self, column: int) -> bool:
        keys = self._keys[column]
        is_key = self._layout.roles[column] is Role.KEY and (keys.share or keys.stated)
        return not (is_key or keys.looks_like_keys)


def _disagreement(said: set[frozenset[int]], choices: Choices) -> str:
    first, second, *_others = (
        one_line(", ".join(choices[at] for at in places), _QUOTED)
        for places in sorted(map(sorted, said))
    )
    reason = _("The sheet gives both “{first}” and “{second}” as right, so none is marked.")
    return reason.format(first=first, second=second)
