"""Reads an ordinary question of format 1, faster than `question_reader` can.

It explains nothing. Whatever is at all unusual it leaves to that.
"""

from quizeditor.markup.xml.parsing import Element
from quizeditor.model import Choice, Kind, Part, Picture, Question
from quizeditor.model.kinds.choices import Choices
from quizeditor.model.kinds.open_answer import OpenAnswer
from quizeditor.model.kinds.true_false import TrueFalse
from quizeditor.model.question import Origin
from quizeditor.text.cleaning import XML_SPACE

# Each child's place in the order of format 1.
_BODY = 2
IN_QUESTION = {"text": 0, "image": 1, "answer": _BODY, "choice": _BODY}
IN_QUESTION |= {"answer-image": 3, "explanation": 4}
_PARTS = (Part.TEXT, Part.IMAGE, Part.ANSWERS, Part.ANSWER_IMAGE, Part.EXPLANATION)
# Past this many answers, a finding gets the line of their question.
_MOST_LINES = 100
# Made once and shared by all questions, to save memory.
PLACES = {
    name: [(_PARTS[place], item) for item in range(_MOST_LINES)]
    for name, place in IN_QUESTION.items()
}

_PICTURES = {IN_QUESTION["image"], IN_QUESTION["answer-image"]}
_TRUE_FALSE = {"kind": "true-false"}
_CORRECT = [("correct", "true")]
_PICTURE_ATTRIBUTES = {"src", "alt", "credit"}
_MOST_ATTRIBUTES = len(_PICTURE_ATTRIBUTES)


def plain_question(element: Element) -> Question | None:
    # They are counted first, since lxml takes quadratic time to list their values.
    if len(element.keys()) > _MOST_ATTRIBUTES:
        return None
    own = dict(element.items())
    topic = own.pop("topic", "")
    if (own and own != _TRUE_FALSE) or (element.text or "").strip(XML_SPACE):
        return None
    answers: list[str] = []
    choices: list[Choice] = []
    texts: dict[str, str] = {}
    pictures: dict[str, Picture] = {}
    lines = {}
    latest, options = -1, 0
    for child in element:
        if len(names := child.keys()) > _MOST_ATTRIBUTES:
            return None
        tag, attributes, tail = child.tag, child.items() if names else [], child.tail
        if type(tag) is not str or len(child) or (tail and tail.strip(XML_SPACE)):
            return None
        place, text = IN_QUESTION.get(tag, -2), child.text or ""
        if place < latest + (place != _BODY) or options == _MOST_LINES:
            return None
        latest = place
        if tag == "choice" and (not attributes or attributes == _CORRECT):
            choices.append(Choice(text.strip(XML_SPACE), bool(attributes)))
        elif place in _PICTURES:
            values = dict(attributes)
            if text or not values.get("src", "").strip() or values.keys() - _PICTURE_ATTRIBUTES:
                return None
            pictures[tag] = Picture(**values)
        elif tag == "answer" and not attributes:
            answers.append(text.strip(XML_SPACE))
        elif tag in ("text", "explanation") and not attributes:
            texts[tag] = text.strip(XML_SPACE)
        else:
            return None
        lines[PLACES[tag][options if place == _BODY else 0]] = child.sourceline
        options += place == _BODY
    if (answers and choices) or (own and len(choices) != 2):
        return None
    body = (
        (TrueFalse if own else Choices)(tuple(choices)) if choices else OpenAnswer(tuple(answers))
    )
    return Question(
        texts.get("text", ""),
        body.answers,
        body.choices,
        kind=Kind.TRUE_FALSE if own else Kind.CHOICE if choices else Kind.OPEN,
        topic=topic,
        image=pictures.get("image"),
        answer_image=pictures.get("answer-image"),
        explanation=texts.get("explanation", ""),
        _origin=Origin(element.sourceline, lines),
        _body=body,
    )
