"""Reads the tree of an index in our own format. Drafts, and faulty files, are read too."""

import re

from lxml import etree

from quizeditor import limits
from quizeditor.errors import QuizError
from quizeditor.findings import found
from quizeditor.index.bodies import BODY_TAGS, read_body
from quizeditor.index.breaches import Breaches
from quizeditor.index.elements import ElementReader
from quizeditor.index.plain_reader import IN_QUESTION, PLACES, plain_question
from quizeditor.index.schema import FORMAT, language_tag
from quizeditor.markup.xml.parsing import Element
from quizeditor.model import Question, Quiz
from quizeditor.model.question import Origin, new_id, with_body
from quizeditor.text.cleaning import XML_SPACE

_FORMAT_VERSION = re.compile(r"\s*quizeditor/?(\d{0,9})", re.IGNORECASE)

# Each child's place in the order.
_IN_QUIZ = {"title": 0, "author": 1, "description": 2, "question": 3}


def is_our_format(root: Element) -> bool:
    return bool(_FORMAT_VERSION.match(root.get("format", "")))


def read_quiz(root: Element, breaches: Breaches) -> Quiz:
    """Raises QuizError for a later format, or past the limit on questions."""
    return _Reader(breaches).quiz(root)


class _Reader:
    def __init__(self, breaches: Breaches) -> None:
        self._breaches = breaches
        self._read = ElementReader(breaches, repeatable={"question", *BODY_TAGS})

    def quiz(self, root: Element) -> Quiz:
        self._check_root(root)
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
            self._read.joined(children[name]) for name in ("title", "author", "description")
        )
        questions = tuple(map(self._question, children["question"], range(1, 2**31)))
        return Quiz(title, questions, author=author, description=description, lang=lang)

    def _check_root(self, root: Element) -> None:
        format_ = root.get("format", "")
        version = _FORMAT_VERSION.match(format_)
        if version and int(version[1] or 0) > 1:
            file, line = self._breaches.file, root.sourceline
            raise QuizError.because(found("format-newer", file=file, line=line, format=format_))
        if format_ != FORMAT:
            self._breaches.bad_value(root, "format", format_, FORMAT)
        if namespace := etree.QName(root).namespace:
            self._breaches.note("namespace", root)
            for element in root.iter(f"{{{namespace}}}*"):
                element.tag = etree.QName(element).localname
        if root.tag != "quiz":
            self._breaches.note("root", root)

    def _question(self, element: Element, number: int) -> Question:
        if plain := plain_question(element):
            return plain
        identity, read = new_id(), self._read
        self._breaches.enter_question(number, identity)
        attributes = read.attributes(element, "topic", "kind")
        children = read.children(element, IN_QUESTION)
        lines = {
            place: child.sourceline
            for name, places in PLACES.items()
            if name in children
            for place, child in zip(places, children[name], strict=False)
        }
        body = read_body(read, element, attributes.get("kind"), children)
        question = Question(
            read.joined(children["text"]),
            topic=attributes.get("topic", ""),
            image=read.picture(children["image"]),
            answer_image=read.picture(children["answer-image"]),
            explanation=read.joined(children["explanation"]),
            _id=identity,
            _origin=Origin(element.sourceline, lines),
        )
        return with_body(question, body)
