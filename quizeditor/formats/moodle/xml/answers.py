"""Reads the answer of each type of question."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from quizeditor.formats.moodle.common import kinds
from quizeditor.formats.moodle.common.gaps import CLOZE, PLACE, cloze_gap, filled_gaps
from quizeditor.formats.moodle.common.gathering import Gatherer
from quizeditor.formats.moodle.common.kinds import Answer, Graded
from quizeditor.formats.moodle.common.rich_text import TextFormat
from quizeditor.formats.moodle.xml.calculated import Numbers
from quizeditor.formats.moodle.xml.elements import content, field, format_of, grade_of
from quizeditor.i18n import N_
from quizeditor.markup.xml.parsing import Element
from quizeditor.model import Choice, Kind

_NUMBERED_GAP = re.compile(r"\[\[(\d{1,6})\]\]")
_ONE_SET = N_("Moodle varies the numbers of this question. The first set of them was taken.")


@dataclass
class Asked:
    """A question being read. A reader may change its texts, and list its gaps."""

    element: Element
    into: Gatherer
    text_format: TextFormat
    markup: str
    feedback: str
    gaps: tuple[Answer, ...] = ()

    def all(self, name: str = "answer") -> list[Element]:
        return list(self.element.iterchildren(name))

    def text_of(self, part: Element) -> str:
        return self.into.text(content(part), format_of(part, self.text_format))

    def choices(self, *, is_single: bool) -> Answer:
        options = [Graded(self.text_of(each), grade_of(each)) for each in self.all()]
        return kinds.choices(options, is_single, self.into)


def _choice(asked: Asked) -> Answer:
    return asked.choices(is_single=field(asked.element, "single").lower() not in ("false", "0"))


def _true_or_false(asked: Asked) -> Answer:
    grades = {content(each).lower(): grade_of(each) for each in asked.all()}
    if grades.keys() <= {"true", "false"}:
        rights = [word for word, grade in grades.items() if grade > 0]
        return kinds.true_or_false(rights == ["true"] if len(rights) == 1 else None)
    # Old files have the words of their own language.
    answer = _choice(asked)
    return answer._replace(kind=Kind.TRUE_FALSE) if len(answer.options) == 2 else answer


def _short(asked: Asked) -> Answer:
    return kinds.short_answers([Graded(content(a), grade_of(a)) for a in asked.all()], asked.into)


def _numbers(asked: Asked, read: Callable[[Element], tuple[str, str]]) -> Answer:
    unit = (asked.element.findtext("units/unit/unit_name") or "").strip()
    options = [Graded(kinds.number(*read(each), unit), grade_of(each)) for each in asked.all()]
    most = max((each.percent for each in options), default=0)
    if not any(each.text for each in options if each.percent == most):
        return Answer()
    return kinds.typed_answers(options, asked.into)


def _numerical(asked: Asked) -> Answer:
    return _numbers(asked, lambda answer: (content(answer), field(answer, "tolerance")))


def _filled_in(asked: Asked) -> Numbers:
    numbers = Numbers(asked.element)
    before = asked.markup
    asked.markup, asked.feedback = numbers.filled(asked.markup), numbers.filled(asked.feedback)
    if asked.markup != before:
        asked.into.note(_ONE_SET)
    return numbers


def _calculated(asked: Asked) -> Answer:
    return _numbers(asked, _filled_in(asked).answer)


def _calculated_choice(asked: Asked) -> Answer:
    numbers, answer = _filled_in(asked), _choice(asked)
    options = (
        Choice(numbers.filled(each.text), each.correct and numbers.is_known(each.text))
        for each in answer.options
    )
    return answer._replace(options=tuple(options))


def _matching(asked: Asked) -> Answer:
    pairs = [
        (asked.text_of(each), asked.into.text(field(each, "answer"), TextFormat.AUTO))
        for each in asked.all("subquestion")
    ]
    return kinds.matching(pairs)


def _ordering(asked: Asked) -> Answer:
    """The order in the file is the right one; its "fractions" only count the places."""
    return kinds.ordering([asked.text_of(each) for each in asked.all()])


def _cloze(asked: Asked) -> Answer:
    found = CLOZE.finditer(asked.markup)
    asked.gaps = tuple(cloze_gap(gap["kind"], gap["options"], asked.into) for gap in found)
    asked.markup = CLOZE.sub(PLACE, asked.markup)
    return filled_gaps(asked.gaps)


def _missing_words(asked: Asked) -> Answer:
    """[[2]] is a gap for the second word, which competes with the others of its group."""
    offered = asked.all("selectoption") + asked.all("dragbox")
    words = [asked.into.text(content(each), TextFormat.AUTO) for each in offered]
    places = [int(number) - 1 for number in _NUMBERED_GAP.findall(asked.markup)]
    asked.markup = _NUMBERED_GAP.sub(PLACE, asked.markup)
    asked.gaps = tuple(kinds.open_answer(words[at : at + 1]) for at in places)
    if len(places) != 1 or not asked.gaps[0].options:
        return filled_gaps(asked.gaps)._replace(prompt=kinds.jumbled(words))
    groups, right = [field(each, "group") for each in offered], places[0]
    options = [Choice(w, at == right) for at, w in enumerate(words) if groups[at] == groups[right]]
    return Answer(Kind.CHOICE, tuple(options)) if len(options) > 1 else asked.gaps[0]


READERS: dict[str, Callable[[Asked], Answer]] = {
    "multichoice": _choice,
    "multichoiceset": lambda asked: asked.choices(is_single=False),
    "oumultiresponse": lambda asked: asked.choices(is_single=False),
    "truefalse": _true_or_false,
    "shortanswer": _short,
    "numerical": _numerical,
    "calculated": _calculated,
    "calculatedsimple": _calculated,
    "calculatedmulti": _calculated_choice,
    "matching": _matching,
    "match": _matching,
    "ddmatch": _matching,
    "ordering": _ordering,
    "cloze": _cloze,
    "multianswer": _cloze,
    "gapselect": _missing_words,
    "ddwtos": _missing_words,
    "essay": lambda _asked: Answer(),
}
