"""Reads one question of our format with care, and explains whatever is wrong with its XML."""

from quizeditor.index.body_reader import BODY_TAGS, read_body
from quizeditor.index.breaches import Breaches
from quizeditor.index.doubts import doubt_in
from quizeditor.index.elements import ElementReader
from quizeditor.index.numbers import read_decimal
from quizeditor.index.plain_reader import IN_QUESTION, PLACES
from quizeditor.index.spelling import spelling_in
from quizeditor.markup.xml.parsing import Element
from quizeditor.model import Kind, Part, Picture, Question, Sound
from quizeditor.model.decimals import as_points
from quizeditor.model.question import ONE_POINT, Origin, new_id

# Each child's place in the order.
_IN_QUESTION_2 = {"text": 0, "image": 1, "sound": 2, **dict.fromkeys(BODY_TAGS, 3), "extra": 4}
_IN_QUESTION_2 |= {"answer-image": 5, "explanation": 6}
_CHILDREN = {1: IN_QUESTION, 2: _IN_QUESTION_2}
_ATTRIBUTES = {1: ("topic", "kind"), 2: ("topic", "kind", "points", "keep-order")}
_PLACES = {**PLACES, "sound": [(Part.SOUND, 0)]}
# The elements that hold a body's `texts`, which they do in the same order.
_BODY_TEXTS = ("answer", "choice", "number", "item", "left", "right", "spot", "extra")


class QuestionReader:
    def __init__(self, breaches: Breaches, version: int) -> None:
        self._breaches, self._version = breaches, version
        self._read = ElementReader(breaches, {"extra", *BODY_TAGS} - {"number"}, version)

    def question(self, element: Element, number: int) -> Question:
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
            doubt=doubt_in(element),
            _is_spelling_off=spelling_in(element).is_off,
            _id=identity,
            _origin=Origin(element.sourceline, lines),
            _body=body,
        )

    def _points(self, element: Element, attributes: dict[str, str]) -> float:
        points = read_decimal(self._breaches, element, attributes, "points")
        if points is not None and points <= 0:
            self._breaches.note("no-points", element, value=attributes["points"])
        return as_points(points) if points and points > 0 else ONE_POINT
