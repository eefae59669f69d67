"""Keeps notes in a dialect: before the root, since its questions stay as their server wants them.

A note names a question by its number, and overrules whatever reading the file makes of it.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from lxml import etree

from quizeditor.index import doubts, spelling
from quizeditor.index.notes import DOUBT, SPELLING, is_note, note, notes_among
from quizeditor.markup.xml.parsing import Element
from quizeditor.model import Question, Quiz
from quizeditor.model.quiz import Spelling


def has_notes(root: Element) -> bool:
    return any(map(is_note, root.itersiblings(preceding=True)))


def as_noted(root: Element, quiz: Quiz) -> Quiz:
    """With the doubts that are noted, or confirmed, and with what is noted about spelling."""
    questions, above = list(quiz.questions), list(root.itersiblings(preceding=True))
    for row, attributes in _by_row(notes_among(above, DOUBT), len(questions)):
        is_confirmed = attributes.get("confirmed") == "true"
        doubt = None if is_confirmed else doubts.from_attributes(attributes)
        questions[row] = replace(questions[row], doubt=doubt)
    on_spelling = notes_among(above, SPELLING)
    for row, attributes in _by_row(on_spelling, len(questions)):
        is_off = spelling.from_notes([attributes]).is_off
        questions[row] = replace(questions[row], _is_spelling_off=is_off)
    of_quiz = spelling.from_notes(each for each in on_spelling if "question" not in each)
    return replace(quiz, questions=tuple(questions), _spelling=of_quiz)


def _by_row(notes: list[dict[str, str]], count: int) -> Iterator[tuple[int, Mapping[str, str]]]:
    for attributes in notes:
        number = attributes.get("question", "")[:9]
        if number.isdecimal() and 0 <= (row := int(number) - 1) < count:
            yield row, attributes


def notes_for(
    of_quiz: Spelling, wanted: Sequence[Question], as_read: Sequence[Question]
) -> list[str]:
    """Those that make a document's questions like `wanted`."""
    nodes = [note(SPELLING, said)] if (said := spelling.as_attributes(of_quiz)) else []
    for number, (question, read) in enumerate(zip(wanted, as_read, strict=False), 1):
        which = {"question": str(number)}
        if question.doubt != read.doubt:
            said = doubts.as_attributes(question.doubt) if question.doubt else {"confirmed": "true"}
            nodes.append(note(DOUBT, which | said))
        if question._is_spelling_off:
            nodes.append(note(SPELLING, which | spelling.OFF))
    return [etree.tostring(node, encoding="unicode") for node in nodes]
