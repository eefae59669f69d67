"""Ends the doubt that an import has left on a question."""

from collections.abc import Iterable
from dataclasses import replace

from quizeditor.model.kinds import Kind
from quizeditor.model.question import Question
from quizeditor.model.quiz import Quiz, Spelling


def confirmed(question: Question) -> Question:
    return replace(question, doubt=None) if question.doubt else question


def resolved(question: Question) -> Question:
    """Confirmed, and with its likely answer if it has one."""
    return with_likely_answer(question) or confirmed(question)


def has_note(question: Question) -> bool:
    return bool(question.doubt) or question._is_spelling_off


def without_notes(quiz: Quiz) -> Quiz:
    """Without what only the editor wants: doubts, and the teacher's decisions about spelling."""
    bare = (
        replace(each, doubt=None, _is_spelling_off=False) if has_note(each) else each
        for each in quiz.questions
    )
    return replace(quiz, questions=tuple(bare), _spelling=Spelling())


def unconfirmed_rows(questions: Iterable[Question]) -> list[int]:
    return [row for row, question in enumerate(questions) if question.doubt]


def with_likely_answer(question: Question) -> Question | None:
    """Confirmed. None unless it is a draft whose likely answer fits it in exactly one way."""
    likely = question.doubt.likely if question.doubt else ()
    if not likely or question.right_answers:
        return None
    if question.kind is Kind.OPEN:
        return replace(question, answers=likely, doubt=None)
    choices = [replace(each, correct=each.reading in likely) for each in question.choices]
    if sorted(each.reading for each in choices if each.correct) != sorted(set(likely)):
        return None
    return replace(question, choices=tuple(choices), doubt=None)
