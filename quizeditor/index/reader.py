"""Reads the tree of an index in our own format. Drafts, and faulty files, are read too."""

from lxml import etree

from quizeditor import limits
from quizeditor.errors import QuizError
from quizeditor.findings import found
from quizeditor.index.body_reader import BODY_TAGS, read_body
from quizeditor.index.breaches import Breaches
from quizeditor.index.elements import ElementReader
from quizeditor.index.plain_reader import IN_QUESTION, PLACES, plain_question
from quizeditor.index.schema import NEWEST, declared_version, format_name, language_tag
from quizeditor.markup.xml.parsing import Element
from quizeditor.model import Kind, Part, Picture, Question, Quiz, Sound
from quizeditor.model.decimals import as_points
from quizeditor.model.question import ONE_POINT, Origin, new_id
from quizeditor.text.cleaning import XML_SPACE

# Each child's place in the order.
_IN_QUIZ = {"title": 0, "author": 1, "description": 2, "question": 3}
_IN_QUESTION_2 = {"text": 0, "image": 1, "sound": 2, **dict.fromkeys(BODY_TAGS, 3), "extra": 4}
_IN_QUESTION_2 |= {"answer-image": 5, "explanation": 6}
_CHILDREN = {1: IN_QUESTION, 2: _IN_QUESTION_2}
_ATTRIBUTES = {1: ("topic", "kind"), 2: ("topic", "kind", "points", "keep-order")}
_PLACES = {**PLACES, "sound": [(Part.SOUND, 0)]}
# The elements that hold a body's `texts`, which they do in the same order.
_BODY_TEXTS = ("answer", "choice", "number", "item", "left", "right", "spot", "extra")


def read_quiz(root: Element, breaches: Breaches) -> Quiz:
    """Raises QuizError for a later format, or past the limit on questions."""
    version = declared_version(root) or 1
    if version > NEWEST:
        file, line, format_ = breaches.file, root.sourceline, root.get("format")
        raise QuizError.because(found("format-newer", file=file, line=line, format=format_))
    return _Reader(breaches, version).quiz(root)


class _Reader:
    def __init__(self, breaches: Breaches, version: int) -> None:
        self._breaches, self._version = breaches, version
        repeatable = {"question", "extra", *BODY_TAGS} - {"number"}
        self._read = ElementReader(breaches, repeatable, version)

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
            self._read.detail(children[name]) for name in ("title", "author", "description")
        )
        questions = tuple(map(self._question, children["question"], range(1, 2**31)))
        return Quiz(title, questions, author=author, description=description, lang=lang)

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
        if plain := plain_question(element):
            return plain
        identity, read = new_id(), self._read
        self._breaches.enter_question(number, identity)
        attributes = read.attributes(element, *_ATTRIBUTES[self._version])
        children = read.children(element, _CHILDREN[self._version])
        lines = {
            place: child.sourceline
            for name, places in _PLACES.items()
            if name in children
            for place, child in zip(places, children[name], strict=False)
        }
        if self._version > 1:
            options = zip(PLACES["answer"], element.iter(*_BODY_TEXTS), strict=False)
            lines |= {place: child.sourceline for place, child in options}
        text = read.texts(children["text"], children["gap"])
        body = read_body(read, element, attributes.get("kind"), children)
        return Question(
            text,
            body.answers,
            body.choices,
            kind=Kind(body.name),
            topic=attributes.get("topic", ""),
            image=read.medium(Picture, children["image"]),
            answer_image=read.medium(Picture, children["answer-image"]),
            explanation=read.texts(children["explanation"]),
            sound=read.medium(Sound, children["sound"]),
            points=self._points(element, attributes),
            keep_order=read.boolean(element, attributes, "keep-order"),
            _id=identity,
            _origin=Origin(element.sourceline, lines),
            _body=body,
        )

    def _points(self, element: Element, attributes: dict[str, str]) -> float:
        points = self._read.decimal(element, attributes, "points")
        if points is not None and points <= 0:
            self._breaches.note("no-points", element, value=attributes["points"])
        return as_points(points) if points and points > 0 else ONE_POINT
