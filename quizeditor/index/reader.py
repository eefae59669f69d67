"""Reads the tree of an index in our own format. Drafts, and faulty files, are read too."""

from functools import cached_property
from typing import TYPE_CHECKING

from lxml import etree

from quizeditor import limits
from quizeditor.errors import QuizError
from quizeditor.findings import found
from quizeditor.index.breaches import Breaches
from quizeditor.index.elements import ElementReader
from quizeditor.index.plain_reader import plain_question
from quizeditor.index.schema import NEWEST, declared_version, format_name, language_tag
from quizeditor.index.spelling import spelling_in
from quizeditor.markup.xml.parsing import Element
from quizeditor.model import Question, Quiz
from quizeditor.text.cleaning import XML_SPACE

if TYPE_CHECKING:
    from quizeditor.index.question_reader import QuestionReader

# Each child's place in the order.
_IN_QUIZ = {"title": 0, "author": 1, "description": 2, "question": 3}
# Not marks or points alone: in format 1 those are as likely to be strays from another program.
_ONLY_IN_FORMAT_2 = (
    "boolean(question[sound or number or item or pair or spot"
    " or choice/image or */math or text/gap])"
)


def read_quiz(root: Element, breaches: Breaches) -> Quiz:
    """Raises QuizError for a later format, or past the limit on questions."""
    version = declared_version(root) or 1
    if version > NEWEST:
        file, line, format_ = breaches.file, root.sourceline, root.get("format")
        raise QuizError.because(found("format-newer", file=file, line=line, format=format_))
    return _Reader(root, breaches, version).quiz()


class _Reader:
    def __init__(self, root: Element, breaches: Breaches, version: int) -> None:
        self._root, self._breaches, self._version = root, breaches, version
        self._read = ElementReader(breaches, {"question"}, version)

    def quiz(self) -> Quiz:
        self._check_root(root := self._root)
        attributes = self._read.attributes(root, "format", "lang")
        written = attributes.get("lang", "").strip(XML_SPACE)
        lang = language_tag(written)
        if "lang" in attributes and (not lang or lang != written):
            self._breaches.bad_value(root, "lang", written, "sl", "en", "it", "de")
        children = self._read.children(root, _IN_QUIZ)
        limits.QUESTIONS.check(len(children["question"]), self._breaches.file)
        if not children["title"]:
            self._breaches.note("no-title", root)
        title, author, description = (
            self._read.detail(children[name]) for name in ("title", "author", "description")
        )
        questions = tuple(map(self._question, children["question"], range(1, 2**31)))
        return Quiz(
            title,
            questions,
            author=author,
            description=description,
            lang=lang,
            _spelling=spelling_in(root),
        )

    def _check_root(self, root: Element) -> None:
        format_, name = root.get("format", ""), format_name(self._version)
        if format_ != name:
            self._breaches.bad_value(root, "format", format_, name)
        if namespace := etree.QName(root).namespace:
            self._breaches.note("namespace", root)
            for element in root.iter(f"{{{namespace}}}*"):
                element.tag = etree.QName(element).localname
        if root.tag != "quiz":
            self._breaches.note("root", root)

    def _question(self, element: Element, number: int) -> Question:
        return plain_question(element) or self._careful.question(element, number)

    @cached_property
    def _careful(self) -> "QuestionReader":
        # It loads every kind, and most quizzes never need it.
        from quizeditor.index.question_reader import QuestionReader

        if self._version == 1 and self._root.xpath(_ONLY_IN_FORMAT_2):
            # One cause, and it is read as it was meant, so that saving loses nothing.
            self._breaches.note("version", self._root, format=format_name(2))
            return QuestionReader(self._breaches, 2)
        return QuestionReader(self._breaches, self._version)
