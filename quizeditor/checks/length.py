"""How large a question and a quiz are on our server. It and the validator both measure here."""

import json
from collections.abc import Sequence
from functools import partial

from quizeditor import limits
from quizeditor.findings import Finding, found
from quizeditor.i18n import format_size
from quizeditor.model import Part, Question
from quizeditor.model.question import FIELDS
from quizeditor.progress import Steps
from quizeditor.storage.snapshot import Snapshot

# For the estimate: a letter takes six bytes at most, as "\u0001", and the rest is JSON's framing.
_BYTES_A_LETTER, _BYTES_A_TEXT, _BYTES_A_QUESTION = 6, 32, 200
# A file's headers in a zip, or in a form.
_BYTES_A_FILE = 256
_QUESTIONS_A_STEP = 50


def question_bytes(question: Question) -> int:
    """The size of the question as a line of JSON, without the names of its pictures."""
    fields: dict[str, object] = {
        "text": question.text,
        "answers": () if question.choices else question.body.texts(),
        "choices": [(choice.text, choice.correct) for choice in question.choices],
        "kind": question.kind,
    }
    pictures = []
    for each in FIELDS:
        value = getattr(question, each.name)
        if each.captions:
            pictures.append(value and ("", value.alt, value.credit))
        elif isinstance(value, str):
            fields[each.name] = value
    line = json.dumps({**fields, "pictures": pictures}, ensure_ascii=False) + "\n"
    return len(line.encode("utf-8", "replace"))


def excess_bytes(question: Question, texts: Sequence[tuple[Part, int, str]]) -> int:
    """By how much the question, whose `texts_of` are given, is too long, or else 0."""
    # A quick upper bound spares ordinary questions the exact measure.
    letters = sum([len(text) for _part, _item, text in texts])
    most = letters * _BYTES_A_LETTER + len(texts) * _BYTES_A_TEXT + _BYTES_A_QUESTION
    if most <= limits.QUESTION_BYTES:
        return 0
    return max(0, question_bytes(question) - limits.QUESTION_BYTES)


def check_upload_size(snapshot: Snapshot) -> Steps[list[Finding]]:
    """Only a warning, since a server can be set up to take more."""
    most = limits.UPLOAD_MB * limits.MB
    size = sum(each.size + _BYTES_A_FILE for each in snapshot.used_files().values())
    if size < most - 2 * limits.INDEX_BYTES.most:
        return []  # No index is large enough to make up the rest.
    for number, question in enumerate(snapshot.quiz.questions, 1):
        size += question_bytes(question)
        if not number % _QUESTIONS_A_STEP:
            yield
    shown, allowed = partial(format_size, size), partial(format_size, most)
    return [found("image-heavy", "together", size=shown, most=allowed)] if size > most else []
