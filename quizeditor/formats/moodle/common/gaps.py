"""Gaps in a question's text, and Moodle's "cloze" way of writing them: {1:MC:=right~wrong}."""

import re
from collections.abc import Sequence

from quizeditor.formats.moodle.common import kinds
from quizeditor.formats.moodle.common.gathering import FEEDBACK, Gatherer
from quizeditor.formats.moodle.common.kinds import FULL, Answer, Graded
from quizeditor.formats.moodle.common.rich_text import TextFormat, unescaped
from quizeditor.model import Kind

_GAP = "_____"
# Stands for a gap while the text around it is converted: Markdown would take _____ for a rule.
PLACE = "\ufdd4"
CLOZE_START = r"[\d.]*+:(?P<kind>[A-Z_]{2,20}):"
# A brace may open inside, as in TeX, but then the gap's own next "}" is an escaped one.
CLOZE = re.compile(rf"\{{{CLOZE_START}(?P<options>(?:[^\\{{}}]++|\\.|\{{(?![\d.]*+:))*+)\}}", re.S)
_OPTION = re.compile(r"\s*(?:(=)|%(-?[\d.,]+)%)?((?:[^\\#]++|\\.?|(?<=&)#)*+)#?(.*)", re.S)


def cloze_gap(kind: str, written: str, into: Gatherer) -> Answer:
    is_choice = kind.startswith(("MULTI", "MC", "MR"))
    options = []
    for part in re.split(r"(?<!\\)~", written):
        if not (option := _OPTION.match(part)) or not option[3].strip():
            continue
        if option[4].strip():
            into.note_once(FEEDBACK)
        text = re.sub(r'\\([}#~/"])', r"\1", option[3]).strip()
        text = into.text(text, TextFormat.AUTO) if is_choice else unescaped(text)
        options.append(Graded(text, FULL if option[1] else kinds.percent_of(option[2])))
    if is_choice:
        return kinds.choices(options, not kind.startswith(("MULTIRESPONSE", "MR")), into)
    if kind in ("NUMERICAL", "NM"):
        numbers = [Graded(kinds.written_number(text), percent) for text, percent in options]
        return kinds.typed_answers(numbers, into)
    return kinds.short_answers(options, into)


def with_gaps(text: str, gaps: Sequence[Answer]) -> str:
    """Where there are several, each has its number and the choices that it offers."""
    if len(gaps) < 2:
        return text.replace(PLACE, _GAP)
    marks = (f"({count}) {_GAP}{_hint(gap)}" for count, gap in enumerate(gaps, 1))
    return re.sub(PLACE, lambda _match: next(marks, _GAP), text)


def _hint(gap: Answer) -> str:
    offered = sorted((each.text for each in gap.options), key=str.casefold)
    return "" if gap.kind is Kind.OPEN else f" ({' / '.join(offered)})"


def filled_gaps(gaps: Sequence[Answer]) -> Answer:
    """Several gaps make one open question, which is a draft unless each has its answer."""
    if len(gaps) == 1:
        return gaps[0]
    rights = [" / ".join(each.text for each in gap.options if each.correct) for gap in gaps]
    answer = "; ".join(f"({count}) {right}" for count, right in enumerate(rights, 1))
    return kinds.open_answer([answer] if all(rights) else [])
