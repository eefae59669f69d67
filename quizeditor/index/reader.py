"""Reads the tree of an index in our own format. Drafts, and faulty files, are read too."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from lxml import etree

from quizeditor import limits
from quizeditor.errors import QuizError
from quizeditor.findings import found
from quizeditor.index.breaches import Breaches
from quizeditor.index.plain_reader import IN_QUESTION, PLACES, plain_question
from quizeditor.index.schema import FORMAT, XML_SPACE_ATTRIBUTE, language_tag
from quizeditor.markup.xml.parsing import Element
from quizeditor.model import Choice, Kind, Origin, Picture, Question, Quiz, new_id
from quizeditor.text.cleaning import XML_SPACE

_FORMAT_VERSION = re.compile(r"\s*quizeditor/?(\d{0,9})", re.IGNORECASE)
_BOOLEANS = {"true": True, "1": True, "false": False, "0": False}
_MEANT_TRUE = {"true", "yes", "da", "ja", "si", "sì"}

# Each child's place in the order.
_IN_QUIZ = {"title": 0, "author": 1, "description": 2, "question": 3}
_REPEATABLE = {"question", "answer", "choice"}


def is_our_format(root: Element) -> bool:
    return bool(_FORMAT_VERSION.match(root.get("format", "")))


def read_quiz(root: Element, breaches: Breaches) -> Quiz:
    """Raises QuizError for a later format, or past the limit on questions."""
    return _Reader(breaches).quiz(root)


class _Reader:
    def __init__(self, breaches: Breaches) -> None:
        self._breaches = breaches

    def quiz(self, root: Element) -> Quiz:
        self._check_root(root)
        attributes = self._attributes(root, "format", "lang")
        written = attributes.get("lang", "").strip(XML_SPACE)
        lang = language_tag(written)
        if "lang" in attributes and (not lang or lang != written):
            self._breaches.bad_value(root, "lang", written, "sl", "en", "it", "de")
        children = self._children(root, _IN_QUIZ)
        limits.QUESTIONS.check(len(children["question"]), self._breaches.file)
        if not children["title"]:
            self._breaches.note("no-title", root)
        title, author, description = (
            self._joined(children[name]) for name in ("title", "author", "description")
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
        identity = new_id()
        self._breaches.enter_question(number, identity)
        attributes = self._attributes(element, "topic", "kind")
        children = self._children(element, IN_QUESTION)
        answers = tuple(map(self._text, children["answer"]))
        choices = tuple(map(self._choice, children["choice"]))
        if answers and choices:
            self._breaches.note("mixed", children["answer"][0])
            answers, choices = (), _with_answers(choices, answers)
        lines = {
            place: child.sourceline
            for name, places in PLACES.items()
            if name in children
            for place, child in zip(places, children[name], strict=False)
        }
        return Question(
            self._joined(children["text"]),
            answers,
            choices,
            kind=self._kind(element, attributes.get("kind"), answers, choices),
            topic=attributes.get("topic", ""),
            image=self._picture(children["image"]),
            answer_image=self._picture(children["answer-image"]),
            explanation=self._joined(children["explanation"]),
            _id=identity,
            _origin=Origin(element.sourceline, lines),
        )

    def _kind(
        self,
        element: Element,
        kind: str | None,
        answers: tuple[str, ...],
        choices: tuple[Choice, ...],
    ) -> Kind:
        if kind is not None:
            if kind not in (Kind.CHOICE, Kind.TRUE_FALSE):
                self._breaches.bad_value(element, "kind", kind, Kind.CHOICE, Kind.TRUE_FALSE)
            elif answers or (kind == Kind.TRUE_FALSE and len(choices) > 2):
                self._breaches.note("kind", element, value=kind)
            else:
                return Kind(kind)
        return Kind.CHOICE if choices else Kind.OPEN

    def _choice(self, element: Element) -> Choice:
        written = self._attributes(element, "correct", is_text=True).get("correct", "false")
        correct = _BOOLEANS.get(written.strip(XML_SPACE))
        if correct is None:
            self._breaches.bad_value(element, "correct", written, "true", "false")
            correct = written.strip().lower() in _MEANT_TRUE
        return Choice(self._content(element), correct)

    def _picture(self, elements: list[Element]) -> Picture | None:
        if not elements:
            return None
        element = elements[0]
        attributes = self._attributes(element, "src", "alt", "credit")
        src = attributes.get("src", "")
        if not src.strip(XML_SPACE):
            self._breaches.note("no-src", element)
            src = "".join(element.itertext()).strip()
        elif len(element) or element.text:
            self._children(element, {})
        if not src:
            return None
        return Picture(src, attributes.get("alt", ""), attributes.get("credit", ""))

    def _joined(self, elements: list[Element]) -> str:
        """One text. A second one is a breach, but its words are kept."""
        return "\n".join(map(self._text, elements))

    def _text(self, element: Element) -> str:
        self._attributes(element, is_text=True)
        return self._content(element)

    def _content(self, element: Element) -> str:
        text = self._flattened(element) if len(element) else element.text or ""
        return text if element.get(XML_SPACE_ATTRIBUTE) == "preserve" else text.strip(XML_SPACE)

    def _flattened(self, element: Element) -> str:
        from quizeditor.markup.plain_text import plain_text

        if (inner := next(element.iterchildren(etree.Element), None)) is not None:
            self._breaches.note("markup", inner, parent=element.tag)
        return plain_text(element)

    def _attributes(self, element: Element, *known: str, is_text: bool = False) -> dict[str, str]:
        values = {}
        for name in element.keys():  # noqa: SIM118 - an element iterates over its children
            meant = (
                name if name in known else self._breaches.attribute(element, name, known, is_text)
            )
            if meant:
                values[meant] = element.get(name, "")
        return values

    def _children(self, parent: Element, order: Mapping[str, int]) -> dict[str, list[Element]]:
        children: dict[str, list[Element]] = defaultdict(list)
        latest, is_ordered = "", True
        self._check_loose(parent, parent, parent.text)
        for child in parent:
            self._check_loose(parent, child, child.tail)
            tag = child.tag
            if not isinstance(tag, str):
                continue  # A comment.
            name = tag if tag in order else self._breaches.element(child, parent, order)
            if name is None:
                continue
            if children[name] and name not in _REPEATABLE:
                self._breaches.note("twice", child, parent=parent.tag)
            elif not latest or order[name] >= order[latest]:
                latest = name
            elif is_ordered:
                self._breaches.note("order", child, other=latest)
                is_ordered = False
            children[name].append(child)
        return children

    def _check_loose(self, parent: Element, near: Element, text: str | None) -> None:
        if text and (words := text.strip(XML_SPACE)):
            self._breaches.loose_text(near, parent, words)


def _with_answers(choices: Iterable[Choice], answers: tuple[str, ...]) -> tuple[Choice, ...]:
    marked = [Choice(choice.text, choice.correct or choice.text in answers) for choice in choices]
    offered = {choice.text for choice in marked}
    return (*marked, *(Choice(text, True) for text in answers if text and text not in offered))
