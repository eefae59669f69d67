"""The rules that need one question and nothing else."""

import math
from collections.abc import Hashable, Iterator
from functools import partial
from typing import Any

from quizeditor import limits
from quizeditor.checks.length import excess_bytes
from quizeditor.checks.revealing import reveals
from quizeditor.findings import Finding, found
from quizeditor.i18n import format_number
from quizeditor.model import (
    Kind,
    Part,
    Question,
    Quiz,
    is_blank,
    line_of,
    options_of,
    pictures_of,
    texts_of,
)
from quizeditor.text.cleaning import comparable, one_line
from quizeditor.text.garbling import find_garbling

_LONGEST_FOLDED = 100_000
_PICTURE_LINES = {
    Part.IMAGE_ALT: Part.IMAGE,
    Part.IMAGE_CREDIT: Part.IMAGE,
    Part.ANSWER_IMAGE_ALT: Part.ANSWER_IMAGE,
    Part.ANSWER_IMAGE_CREDIT: Part.ANSWER_IMAGE,
}


class Place:
    """Makes findings about one question."""

    def __init__(self, question: Question, number: int, file: str) -> None:
        self.question, self.number, self.file = question, number, file

    def found(
        self,
        code: str,
        case: str,
        part: Part,
        item: int = 0,
        /,
        *,
        fixable: bool = False,
        **details: Any,
    ) -> Finding:
        line = line_of(self.question, _PICTURE_LINES.get(part, part), item)
        at = partial(found, file=self.file, line=line, question=self.number, part=part, item=item)
        return at(code, case, fixable=fixable, **details)


def check_question(place: Place) -> Iterator[Finding]:
    question = place.question
    if is_blank(question.text):
        yield place.found("text-missing", "", Part.TEXT)
    if question.kind is Kind.OPEN:
        yield from _check_answers(place)
    else:
        yield from _check_choices(place)
    if excess := excess_bytes(question):
        yield _too_long(place, excess)
    for part, item, text in texts_of(question):
        if garbling := find_garbling(text):
            word, meant = garbling
            case, fixable = ("lost", False) if meant is None else ("", True)
            yield place.found(
                "text-garbled", case, part, item, fixable=fixable, text=word, meant=meant
            )
            break
    for part, picture in pictures_of(question):
        if is_blank(picture.alt):
            if part is Part.IMAGE:
                yield place.found("alt-missing", "", Part.IMAGE_ALT)
            else:
                yield place.found("alt-missing", "answer", Part.ANSWER_IMAGE_ALT)


def _too_long(place: Place, excess: int) -> Finding:
    part, item, text = max(
        texts_of(place.question), key=lambda each: len(each[2].encode("utf-8", "replace"))
    )
    percent = partial(format_number, math.ceil(100 * excess / limits.QUESTION_BYTES))
    return place.found(
        "question-too-long", "", part, item, percent=percent, text=one_line(text, 30)
    )


def _check_answers(place: Place) -> Iterator[Finding]:
    question = place.question
    answers = question.right_answers
    if not answers:
        yield place.found("answer-missing", "", Part.ANSWERS)
    elif len(answers) < len(question.answers):
        item = next(item for item, text in enumerate(question.answers) if is_blank(text))
        yield place.found("answer-missing", "blank-answer", Part.ANSWERS, item)
    for answer in answers[:20]:
        if reveals(question.text, answer):
            yield place.found("answer-revealed", "", Part.TEXT, text=one_line(answer))
            return
        if question.image and reveals(question.image.alt, answer, is_question=False):
            yield place.found(
                "answer-revealed", "description", Part.IMAGE_ALT, text=one_line(answer)
            )
            return


def _check_choices(place: Place) -> Iterator[Finding]:
    question = place.question
    blank = [item for item, choice in enumerate(question.choices) if is_blank(choice.text)]
    filled = len(question.choices) - len(blank)
    if filled < 2:
        yield place.found("choices-too-few", "", Part.ANSWERS, blank[0] if blank else filled)
    elif blank:
        yield place.found("answer-missing", "blank-choice", Part.ANSWERS, blank[0])
    if filled and not any(choice.correct for choice in question.choices):
        case = "true-false" if question.kind is Kind.TRUE_FALSE else "none-correct"
        yield place.found("answer-missing", case, Part.ANSWERS)
    # Capitals count: "Which is spelt right: ljubljana or Ljubljana?" is a fair question.
    seen = set()
    for item, choice in enumerate(question.choices):
        text = comparable(choice.text)
        if text in seen and not is_blank(text):
            yield place.found("choice-duplicate", "", Part.ANSWERS, item, text=text)
            return
        seen.add(text)


def duplicate_key(question: Question) -> Hashable | None:
    """Equal for questions that a class would take for the same one."""
    if is_blank(question.text):
        return None
    # Sorted tuples, since a set for each of 100,000 questions takes hundreds of megabytes.
    options = options_of(question)
    right = tuple(sorted({comparable(each.text) for each in options if each.correct}))
    wrong = tuple(sorted({comparable(each.text) for each in options if not each.correct}))
    text = comparable(question.text)
    # Folding takes twelve bytes a letter while it works.
    text = text.casefold() if len(text) <= _LONGEST_FOLDED else text
    return text, question.image and question.image.src, right, wrong


def check_details(quiz: Quiz, file: str) -> Iterator[Finding]:
    details = {Part.TITLE: quiz.title, Part.AUTHOR: quiz.author, Part.DESCRIPTION: quiz.description}
    for part, text in details.items():
        if garbling := find_garbling(text):
            word, meant = garbling
            case, fixable = ("details-lost", False) if meant is None else ("details", True)
            yield found(
                "text-garbled", case, file=file, part=part, fixable=fixable, text=word, meant=meant
            )
            return
