"""How large a question and a quiz are on our server. It and the validator both measure here."""

import json
from collections.abc import Iterable, Sequence
from functools import partial

from quizeditor import limits
from quizeditor.findings import Finding, found
from quizeditor.i18n import format_size
from quizeditor.index.schema import needs_format_2
from quizeditor.model import Part, Question
from quizeditor.model.content import RichText, formulas_in
from quizeditor.model.kinds import KINDS_OF_FORMAT_1
from quizeditor.model.question import FIELDS, PICTURE_FIELDS, media_of, texts_of
from quizeditor.progress import Steps
from quizeditor.storage.files.stored import StoredFile

# For the estimate: a letter takes six bytes at most, as "\u0001", and the rest is JSON's framing.
_BYTES_A_LETTER, _BYTES_A_TEXT, _BYTES_A_QUESTION = 6, 32, 200
# A file's headers in a zip, or in a form.
_BYTES_A_FILE = 256
_BYTES_AN_ITEM = 64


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
        if each.part in PICTURE_FIELDS:
            pictures.append(value and ("", value.alt, value.credit))
        elif isinstance(value, str):
            fields[each.name] = value
    line = json.dumps({**fields, "pictures": pictures}, ensure_ascii=False) + "\n"
    return _bytes(line) + _added_by_format_2(question)


def _added_by_format_2(question: Question) -> int:
    """What the plain readings leave out: marks and TeX, items, and more files' captions."""
    if not needs_format_2(question):
        return 0
    size = 0 if question.kind in KINDS_OF_FORMAT_1 else _BYTES_AN_ITEM * len(question.body.texts())
    for part, medium in media_of(question):
        if part not in PICTURE_FIELDS:
            size += _BYTES_AN_ITEM + _bytes(medium.alt + medium.credit)
    texts = (text for _part, _item, text in texts_of(question))
    return size + sum(_marked_bytes(text) for text in texts if isinstance(text, RichText))


def _marked_bytes(text: RichText) -> int:
    formulas = "".join([each.tex for each in formulas_in(text)])
    return sum([_BYTES_A_TEXT + len(each.shift) for each in text.pieces]) + _bytes(formulas)


def _bytes(text: str) -> int:
    return len(text.encode("utf-8", "replace"))


def excess_bytes(question: Question, texts: Sequence[tuple[Part, int, str]]) -> int:
    """By how much the question, whose `texts_of` are given, is too long, or else 0."""
    # A quick upper bound spares ordinary questions the exact measure.
    most = _BYTES_A_QUESTION + len(texts) * (_BYTES_A_TEXT + _BYTES_AN_ITEM)
    for _part, _item, text in texts:
        most += len(text) * _BYTES_A_LETTER + (_marked_bytes(text) if type(text) is RichText else 0)
    if most <= limits.QUESTION_BYTES:
        return 0
    return max(0, question_bytes(question) - limits.QUESTION_BYTES)


def check_upload_size(used: Iterable[StoredFile], of_questions: Steps[int]) -> Steps[list[Finding]]:
    """Only a warning, since a server can be set up to take more."""
    most = limits.UPLOAD_MB * limits.MB
    size = sum(each.size + _BYTES_A_FILE for each in used)
    if size < most - 2 * limits.INDEX_BYTES.most:
        return []  # No index is large enough to make up the rest.
    size += yield from of_questions
    shown, allowed = partial(format_size, size), partial(format_size, most)
    return [found("image-heavy", "together", size=shown, most=allowed)] if size > most else []
