"""How large a question and a quiz are on our server. It and the validator both measure here."""

import json
from functools import partial

from quizeditor import limits
from quizeditor.findings import Finding, found
from quizeditor.i18n import format_size
from quizeditor.model import Picture, Question
from quizeditor.progress import Steps
from quizeditor.storage.snapshot import Snapshot

# For the estimate: a letter takes six bytes at most, as "\u0001", and the rest is JSON's framing.
_BYTES_A_LETTER, _BYTES_AN_OPTION, _BYTES_A_QUESTION = 6, 16, 200
# A file's headers in a zip, or in a form.
_BYTES_A_FILE = 256
_QUESTIONS_A_STEP = 50


def stored_line(question: Question, sources: tuple[str, str] = ("", "")) -> bytes:
    """The question as the server stores it. `sources` are its two pictures' files there."""
    pictures = zip((question.image, question.answer_image), sources, strict=True)
    fields = {
        "text": question.text,
        "answers": question.answers,
        "choices": [(choice.text, choice.correct) for choice in question.choices],
        "kind": question.kind,
        "topic": question.topic,
        "explanation": question.explanation,
        "pictures": [each and (src, each.alt, each.credit) for each, src in pictures],
    }
    return json.dumps(fields, ensure_ascii=False).encode("utf-8", "replace") + b"\n"


def excess_bytes(question: Question) -> int:
    """By how much the question is too long, or 0. The names of its pictures do not count."""
    if _most_bytes(question) <= limits.QUESTION_BYTES:
        return 0
    return max(0, len(stored_line(question)) - limits.QUESTION_BYTES)


def check_upload_size(snapshot: Snapshot) -> Steps[list[Finding]]:
    """Only a warning, since a server can be set up to take more."""
    most = limits.UPLOAD_MB * limits.MB
    size = sum(each.size + _BYTES_A_FILE for each in snapshot.used_files().values())
    if size < most - 2 * limits.INDEX_BYTES.most:
        return []  # No index is large enough to make up the rest.
    for number, question in enumerate(snapshot.quiz.questions, 1):
        size += len(stored_line(question))
        if not number % _QUESTIONS_A_STEP:
            yield
    shown, allowed = partial(format_size, size), partial(format_size, most)
    return [found("image-heavy", "together", size=shown, most=allowed)] if size > most else []


def _most_bytes(question: Question) -> int:
    """A quick upper bound, which spares ordinary questions the exact measure."""
    letters = len(question.text) + len(question.topic) + len(question.explanation)
    letters += _letters_of(question.image) + _letters_of(question.answer_image)
    for answer in question.answers:
        letters += len(answer)
    for choice in question.choices:
        letters += len(choice.text)
    options = len(question.answers) + len(question.choices)
    return letters * _BYTES_A_LETTER + options * _BYTES_AN_OPTION + _BYTES_A_QUESTION


def _letters_of(picture: Picture | None) -> int:
    return len(picture.alt) + len(picture.credit) if picture else 0
