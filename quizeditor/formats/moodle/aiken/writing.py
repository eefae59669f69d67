"""Writes Aiken: choice questions with one right answer. It is read as typed text."""

import re
from string import ascii_uppercase

from quizeditor.findings import loss
from quizeditor.formats.documents.typed.building import kind_of
from quizeditor.formats.documents.typed.strict import without_numbers
from quizeditor.formats.results import Exported
from quizeditor.i18n import N_
from quizeditor.model import Kind, Question, is_blank
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.cleaning import clean

OPEN = N_("Open questions")
UNFINISHED = N_("Unfinished questions")
SEVERAL_RIGHT = N_("Questions with several right choices")
TOO_MANY = N_("Questions with more than 26 choices")
EMPTY_CHOICES = N_("Empty choices")
LINE_BREAKS = N_("Line breaks")
KINDS = N_("The difference between true/false and choice questions")
NUMBERS = N_("Numbers at the start of questions")

_LIKE_A_LABEL = re.compile(r"[A-Z][.)]|ANSWER:|\ufeff")


def write(snapshot: Snapshot) -> Exported:
    quiz, losses = snapshot.quiz, loss.Losses()
    about = {loss.TITLE: quiz.title, loss.AUTHOR: quiz.author, loss.DESCRIPTION: quiz.description}
    for what, text in about.items():
        if text:
            losses.note(what)
    blocks, stems = [], []
    for number, question in enumerate(quiz.questions, 1):
        obstacle = _obstacle(question)
        for what in [obstacle] if obstacle else _lost_parts(question):
            losses.note(what, number)
        if not obstacle:
            blocks.append(_block(question))
            stems.append(_on_one_line(question.text))
    if without_numbers(stems) != stems:
        losses.note(NUMBERS)
    return Exported("\n".join(blocks).encode(), losses.all(), len(blocks))


def _obstacle(question: Question) -> str:
    """Why the whole question is left out, if it is."""
    if question.kind is Kind.OPEN:
        return OPEN
    filled = sum(not is_blank(choice.text) for choice in question.choices)
    if is_blank(question.text) or filled < 2 or not question.right_answers:
        return UNFINISHED
    if len(question.right_answers) > 1:
        return SEVERAL_RIGHT
    return TOO_MANY if filled > len(ascii_uppercase) else ""


def _lost_parts(question: Question) -> list[str]:
    texts = [choice.text for choice in question.choices if not is_blank(choice.text)]
    is_lost = {
        loss.PICTURES: question.image,
        loss.ANSWER_PICTURES: question.answer_image,
        loss.EXPLANATIONS: question.explanation,
        loss.TOPICS: question.topic,
        EMPTY_CHOICES: len(texts) < len(question.choices),
        LINE_BREAKS: any("\n" in clean(text).strip() for text in (question.text, *texts)),
        KINDS: kind_of([_on_one_line(text) for text in texts]) is not question.kind,
    }
    return [what for what, lost in is_lost.items() if lost]


def _block(question: Question) -> str:
    stem = _on_one_line(question.text)
    # Behind a no-break space, Moodle does not take "A. Einstein …" for a choice.
    lines = [f"\xa0{stem}" if _LIKE_A_LABEL.match(stem) else stem]
    choices = [choice for choice in question.choices if not is_blank(choice.text)]
    lettered = list(zip(ascii_uppercase, choices, strict=False))
    lines += [f"{letter}. {_on_one_line(choice.text)}" for letter, choice in lettered]
    lines += [f"ANSWER: {letter}" for letter, choice in lettered if choice.correct]
    return "\n".join(lines) + "\n"


def _on_one_line(text: str) -> str:
    return " ".join(filter(None, map(str.strip, clean(text).split("\n"))))
