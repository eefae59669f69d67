"""Writes a quiz as the XML of our own format."""

from collections.abc import Iterator, Sequence

from lxml import etree

from quizeditor.index.bodies import write_body
from quizeditor.index.elements import add_picture, add_text, filled
from quizeditor.index.schema import FORMAT, language_tag
from quizeditor.markup.xml.parsing import Element
from quizeditor.model import Question, Quiz
from quizeditor.progress import Steps

_DECLARATION = b'<?xml version="1.0" encoding="UTF-8"?>\n'
_TAIL = b"</quiz>\n"
_QUESTIONS_A_STEP = 50


def write_quiz(quiz: Quiz) -> bytes:
    """The same bytes for the same quiz, on every system."""
    return _head(quiz) + b"".join(map(_lines, _batches(quiz))) + _TAIL


class QuizWriter:
    """Writes a quiz over and over as it is edited, each time only the changed questions."""

    def __init__(self) -> None:
        self._written: dict[int, tuple[Question, bytes]] = {}

    def in_steps(self, quiz: Quiz) -> Steps[bytes]:
        if len(self._written) > 2 * len(quiz.questions):
            self._written.clear()
        parts = [_head(quiz)]
        for batch in _batches(quiz):
            parts += map(self._question, batch)
            yield
        return b"".join([*parts, _TAIL])

    def _question(self, question: Question) -> bytes:
        known = self._written.get(question._id)
        if known is None or known[0] is not question:
            known = self._written[question._id] = (question, _lines([question]))
        return known[1]


def _head(quiz: Quiz) -> bytes:
    root = etree.Element("quiz", filled(format=FORMAT, lang=language_tag(quiz.lang)))
    add_text(root, "title", quiz.title)
    for name, text in (("author", quiz.author), ("description", quiz.description)):
        if text:
            add_text(root, name, text)
    return _DECLARATION + _left_open(root)


def _batches(quiz: Quiz) -> Iterator[Sequence[Question]]:
    for start in range(0, len(quiz.questions), _QUESTIONS_A_STEP):
        yield quiz.questions[start : start + _QUESTIONS_A_STEP]


def _lines(questions: Sequence[Question]) -> bytes:
    # Many at once: lxml lets go of the interpreter for an instant whenever it serialises, and
    # Python never makes a thread that does so all the time give way to the window's.
    root = etree.Element("quiz")
    for question in questions:
        _add_question(root, question)
    return _left_open(root).removeprefix(b"<quiz>\n")


def _left_open(root: Element) -> bytes:
    etree.indent(root)
    return etree.tostring(root, encoding="utf-8", xml_declaration=False).removesuffix(b"</quiz>")


def _add_question(root: Element, question: Question) -> None:
    element = etree.SubElement(root, "question", filled(topic=question.topic))
    add_text(element, "text", question.text)
    add_picture(element, "image", question.image)
    write_body(element, question.body)
    add_picture(element, "answer-image", question.answer_image)
    if question.explanation:
        add_text(element, "explanation", question.explanation)
