"""Writes a quiz as the XML of our own format, in the lowest version that holds it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lxml import etree

from quizeditor.index.body_writer import write_body, write_text
from quizeditor.index.element_writer import ElementWriter, add_medium, filled
from quizeditor.index.schema import format_name, language_tag, lowest_version, needs_format_2
from quizeditor.markup.xml.parsing import Element
from quizeditor.model import Question, Quiz
from quizeditor.progress import Steps

_DECLARATION = b'<?xml version="1.0" encoding="UTF-8"?>\n'
_TAIL = b"</quiz>\n"
_QUESTIONS_A_STEP = 50


def write_quiz(quiz: Quiz) -> bytes:
    """The same bytes for the same quiz, on every system."""
    return _head(quiz, lowest_version(quiz)) + b"".join(map(_lines, _batches(quiz))) + _TAIL


class _Written(NamedTuple):
    question: Question
    xml: bytes
    needs_format_2: bool


class QuizWriter:
    """Writes a quiz over and over as it is edited, each time only the changed questions."""

    def __init__(self) -> None:
        self._written: dict[int, _Written] = {}

    def in_steps(self, quiz: Quiz) -> Steps[bytes]:
        if len(self._written) > 2 * len(quiz.questions):
            self._written.clear()
        parts, version = [], 1
        for batch in _batches(quiz):
            for each in map(self._question, batch):
                parts.append(each.xml)
                version = 2 if each.needs_format_2 else version
            yield
        return b"".join([_head(quiz, version), *parts, _TAIL])

    def _question(self, question: Question) -> _Written:
        known = self._written.get(question._id)
        if known is None or known.question is not question:
            known = _Written(question, _lines([question]), needs_format_2(question))
            self._written[question._id] = known
        return known


def _head(quiz: Quiz, version: int) -> bytes:
    root = etree.Element("quiz", filled(format=format_name(version), lang=language_tag(quiz.lang)))
    write = ElementWriter()
    write.text(root, "title", str(quiz.title))
    for name, text in (("author", quiz.author), ("description", quiz.description)):
        if text:
            write.text(root, name, str(text))
    return _DECLARATION + _left_open(root, write)


def _batches(quiz: Quiz) -> Iterator[Sequence[Question]]:
    for start in range(0, len(quiz.questions), _QUESTIONS_A_STEP):
        yield quiz.questions[start : start + _QUESTIONS_A_STEP]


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
