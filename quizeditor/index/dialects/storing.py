"""A dialect as JSON, for the user's data: the remembered sample, and unsaved work."""

import base64
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from lxml import etree

from quizeditor.index import INDEX
from quizeditor.index.dialects.dialect import Dialect, read_dialect
from quizeditor.index.dialects.mapping import note_of, noted_mapping
from quizeditor.index.dialects.own_parts import match_options
from quizeditor.markup.xml.parsing import parse_index
from quizeditor.model import Question, Quiz


def dialect_to_json(dialect: Dialect) -> dict[str, object]:
    """With the mapping written out, since a later release may infer another."""
    return {
        "document": base64.b64encode(dialect.document).decode(),
        "files": list(dialect.files),
        "mapping": note_of(dialect.mapping),
        "corrected": dialect.is_corrected,
    }


def dialect_from_json(stored: Mapping[str, Any]) -> Dialect:
    """Raises QuizError, ValueError, LookupError or TypeError if it is damaged."""
    data, files = base64.b64decode(stored["document"]), list(map(str, stored["files"]))
    _quiz, dialect = read_dialect(parse_index(data, INDEX), data, INDEX, files)
    try:
        mapping = noted_mapping(etree.fromstring(f"{stored['mapping']}<quiz/>"), INDEX)
    except etree.XMLSyntaxError as error:
        raise ValueError("the mapping is damaged") from error
    return replace(
        dialect, mapping=mapping or dialect.mapping, is_corrected=bool(stored["corrected"])
    )


def origins_to_json(dialect: Dialect, quiz: Quiz) -> list[object]:
    """For each question its position in the document, with its choices' origins if they changed."""
    entries: list[object] = []
    for question in quiz.questions:
        position = dialect.position_of(question)
        origins = [choice._origin for choice in question.choices]
        is_as_read = origins == list(enumerate(choice.text for choice in question.choices))
        entries.append(position if position is None or is_as_read else [position, origins])
    return entries


def with_origins(dialect: Dialect, quiz: Quiz, entries: Sequence[Any]) -> Quiz:
    """Undoes `origins_to_json`. Raises ValueError, LookupError or TypeError if it is damaged."""
    models = dialect.read().questions

    def restored(question: Question, entry: Any) -> Question:
        if entry is None:
            return question
        if isinstance(entry, int):
            model = models[entry]
            # Version 1 of the recovery data has no more than this, even for choices that moved.
            matches = match_options(question.choices, model.choices)
            origins = [None if at is None else model.choices[at]._origin for at in matches]
        else:
            model = models[entry[0]]
            origins = [each and (int(each[0]), str(each[1])) for each in entry[1]]
        pairs = zip(question.choices, origins, strict=True)
        choices = tuple(replace(choice, _origin=origin) for choice, origin in pairs)
        return replace(question, choices=choices, _origin=model._origin)

    pairs = zip(quiz.questions, entries, strict=True)
    return replace(quiz, questions=tuple(restored(*pair) for pair in pairs))
