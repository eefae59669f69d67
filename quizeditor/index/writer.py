"""Writes a quiz as the XML of our own format, in the lowest version that holds it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lxml import etree

from quizeditor.index import doubts, spelling
from quizeditor.index.body_writer import write_body, write_text
from quizeditor.index.element_writer import ElementWriter, add_medium, filled
from quizeditor.index.notes import DOUBT, SPELLING, note
from quizeditor.index.schema import format_name, language_tag, lowest_version, needs_format_2
from quizeditor.markup.xml.parsing import Element
from quizeditor.model import Question, Quiz
from quizeditor.model.chunks import Chunk, Chunks
from quizeditor.progress import Steps

_DECLARATION = b'<?xml version="1.0" encoding="UTF-8"?>\n'
_TAIL = b"</quiz>\n"
_QUESTIONS_AT_ONCE, _QUESTIONS_A_STEP = 50, 8


def write_quiz(quiz: Quiz) -> bytes:
    """The same bytes for the same quiz, on every system."""
    batches = _batches(quiz.questions, _QUESTIONS_AT_ONCE)
    return _head(quiz, lowest_version(quiz)) + b"".join(map(_lines, batches)) + _TAIL


class AsRead(NamedTuple):
    """The XML of each question in a faultless index, and that index's version."""

    questions: Sequence[bytes]
    version: int


class _Written(NamedTuple):
    xml: bytes
    needs_format_2: bool


class QuizWriter:
    """Writes a quiz over and over as it is edited, each time only the changed chunks."""

    def __init__(self) -> None:
        self._written: dict[Chunk, _Written] = {}

    def adopt(self, questions: Chunks, as_read: AsRead) -> None:
        """Spares writing those that were just read, which takes seconds for 100,000."""
        for start, chunk in questions.placed():
            xml = b"".join(as_read.questions[start : start + len(chunk.questions)])
            self._written[chunk] = _Written(xml, as_read.version > 1)

    def in_steps(self, details: Quiz, questions: Chunks) -> Steps[list[bytes]]:
        """The index, in parts. The questions of `details` do not count."""
        for chunk in self._written.keys() - questions.chunks:
            del self._written[chunk]
        for chunk in questions.chunks:
            if chunk not in self._written:
                parts, is_newer = [], False
                for batch in _batches(chunk.questions, _QUESTIONS_A_STEP):
                    parts.append(_lines(batch))
                    is_newer = is_newer or any(map(needs_format_2, batch))
                    yield
                self._written[chunk] = _Written(b"".join(parts), is_newer)
        written = [self._written[chunk] for chunk in questions.chunks]
        version = 2 if any(each.needs_format_2 for each in written) else 1
        return [_head(details, version), *(each.xml for each in written), _TAIL]


def _head(quiz: Quiz, version: int) -> bytes:
    root = etree.Element("quiz", filled(format=format_name(version), lang=language_tag(quiz.lang)))
    if decided := spelling.as_attributes(quiz._spelling):
        root.append(note(SPELLING, decided))
    write = ElementWriter()
    write.text(root, "title", str(quiz.title))
    for name, text in (("author", quiz.author), ("description", quiz.description)):
        if text:
            write.text(root, name, str(text))
    return _DECLARATION + _left_open(root, write)


def _batches(questions: Sequence[Question], size: int) -> Iterator[Sequence[Question]]:
    for start in range(0, len(questions), size):
        yield questions[start : start + size]


def _lines(questions: Sequence[Question]) -> bytes:
    # Many at once: lxml lets go of the interpreter for an instant whenever it serialises, and
    # Python never makes a thread that does so all the time give way to the window's.
    root, write = etree.Element("quiz"), ElementWriter()
    for question in questions:
        _add_question(write, root, question)
    return _left_open(root, write).removeprefix(b"<quiz>\n")


def _left_open(root: Element, write: ElementWriter) -> bytes:
    write.finish(root)
    return etree.tostring(root, encoding="utf-8", xml_declaration=False).removesuffix(b"</quiz>")


def _add_question(write: ElementWriter, root: Element, question: Question) -> None:
    element = etree.SubElement(root, "question", filled(topic=question.topic))
    if question.doubt:
        element.append(note(DOUBT, doubts.as_attributes(question.doubt)))
    if question._is_spelling_off:
        element.append(note(SPELLING, spelling.OFF))
    write_text(write, element, question.text, question.body)
    if question._has_media:
        add_medium(element, "image", question.image)
        add_medium(element, "sound", question.sound)
    write_body(write, element, question.body)
    add_medium(element, "answer-image", question.answer_image)
    if question.explanation or type(question.explanation) is not str:
        write.text(element, "explanation", question.explanation)
    if question.points != 1:
        from quizeditor.model.decimals import written

        element.set("points", written(question.points))
    if question.keep_order:
        element.set("keep-order", "true")
