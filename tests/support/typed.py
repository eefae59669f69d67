"""Reads typed text, and puts questions into one short line each."""

from quizeditor.formats.documents.typed import reading as typed
from quizeditor.formats.source import Options, Source
from quizeditor.storage.files.stored import StoredFile


def pasted(text, **options):
    data = text if isinstance(text, bytes) else text.encode()
    return Source("typed.txt", StoredFile.in_memory(data), None, Options(**options))


def read_text(text, **options):
    return typed.read(pasted(text, **options))


def brief(imported):
    """Such as "Question? = answer" and "Question? [wrong|*right]"."""
    lines = []
    for question in imported.questions:
        choices = "|".join("*" * each.correct + each.text for each in question.choices)
        answers = "".join(f" = {answer}" for answer in question.answers)
        lines.append(question.text + (f" [{choices}]" if choices else answers))
    return lines
