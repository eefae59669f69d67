"""Reads GIFT and Moodle XML from text, and puts questions in a shape that is short to compare."""

from quizeditor.formats.source import Options, Source
from quizeditor.model import Kind
from quizeditor.storage.files.stored import StoredFile


def source_of(content, folder=None, **options):
    data = content if isinstance(content, bytes) else content.encode()
    return Source("questions", StoredFile.in_memory(data), folder, Options(**options))


def brief(question):
    """The text, then the answers; or the choices, with + before a right one and - otherwise."""
    if question.kind is Kind.OPEN:
        return [question.text, *question.answers]
    return [question.text, *("-+"[each.correct] + each.text for each in question.choices)]


def notes_of(imported):
    return "\n".join(map(str, imported.notes))
