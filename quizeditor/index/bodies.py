"""The XML of each kind of question, in and out."""

from collections.abc import Iterable, Mapping
from typing import assert_never

from quizeditor.index.elements import ElementReader, add_text
from quizeditor.markup.xml.parsing import Element
from quizeditor.model import Choice, Kind
from quizeditor.model.kinds import AnyBody
from quizeditor.model.kinds.choices import Choices
from quizeditor.model.kinds.open_answer import OpenAnswer
from quizeditor.model.kinds.true_false import TrueFalse
from quizeditor.text.cleaning import XML_SPACE

# The children of a question that hold its body. They share one place in the order, and may repeat.
BODY_TAGS = ("answer", "choice")

_WRITTEN_KINDS = [kind for kind in Kind if kind is not Kind.OPEN]
_BOOLEANS = {"true": True, "1": True, "false": False, "0": False}
_MEANT_TRUE = {"true", "yes", "da", "ja", "si", "sì"}


def write_body(question: Element, body: AnyBody) -> None:
    match body:
        case OpenAnswer():
            for answer in body.answers:
                add_text(question, "answer", answer)
        case Choices() | TrueFalse():
            if isinstance(body, TrueFalse) or not body.choices:
                question.set("kind", body.name)
            for each in body.choices:
                add_text(question, "choice", each.text, {"correct": "true"} if each.correct else {})
        case _:
            assert_never(body)


def read_body(
    read: ElementReader, question: Element, named: str | None, children: Mapping[str, list[Element]]
) -> AnyBody:
    """`named` is the question's `kind`. Where the children do not suit it, they decide."""
    answers = tuple(map(read.text, children["answer"]))
    choices = tuple(_choice(read, each) for each in children["choice"])
    if answers and choices:
        read.breaches.note("mixed", children["answer"][0])
        answers, choices = (), _with_answers(choices, answers)
    kind = Kind.CHOICE if choices else Kind.OPEN
    if named in _WRITTEN_KINDS:
        if answers or (named == Kind.TRUE_FALSE and len(choices) > 2):
            read.breaches.note("kind", question, value=named)
        else:
            kind = Kind(named)
    elif named is not None:
        read.breaches.bad_value(question, "kind", named, *_WRITTEN_KINDS)
    match kind:
        case Kind.OPEN:
            return OpenAnswer(answers)
        case Kind.CHOICE:
            return Choices(choices)
        case Kind.TRUE_FALSE:
            return TrueFalse(choices)
        case _:
            assert_never(kind)


def _choice(read: ElementReader, element: Element) -> Choice:
    written = read.attributes(element, "correct", is_text=True).get("correct", "false")
    correct = _BOOLEANS.get(written.strip(XML_SPACE))
    if correct is None:
        read.breaches.bad_value(element, "correct", written, "true", "false")
        correct = written.strip().lower() in _MEANT_TRUE
    return Choice(read.content(element), correct)


def _with_answers(choices: Iterable[Choice], answers: tuple[str, ...]) -> tuple[Choice, ...]:
    marked = [Choice(choice.text, choice.correct or choice.text in answers) for choice in choices]
    offered = {choice.text for choice in marked}
    return (*marked, *(Choice(text, True) for text in answers if text and text not in offered))
