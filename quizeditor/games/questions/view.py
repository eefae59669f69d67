"""A question as a page gets it. Whatever could give its answer away is left out here."""

from typing import assert_never

from quizeditor.games.activity import Json
from quizeditor.games.questions.content import Encoder, UrlOf
from quizeditor.games.questions.responses import Response
from quizeditor.model import Choice, Kind, Question, is_blank
from quizeditor.model.kinds import AnyBody
from quizeditor.model.kinds.choices import Choices
from quizeditor.model.kinds.gaps import Gaps
from quizeditor.model.kinds.match import Match
from quizeditor.model.kinds.number import Number
from quizeditor.model.kinds.open_answer import OpenAnswer
from quizeditor.model.kinds.order import Order
from quizeditor.model.kinds.spots import Spot, Spots
from quizeditor.model.kinds.true_false import TrueFalse


def question_view(
    question: Question, url_of: UrlOf, lang: str, *, is_revealed: bool, plays_sound: bool
) -> Json:
    """What is asked. Until `is_revealed`, it does not depend on what is right."""
    encoder, prompt = Encoder(url_of, lang, with_credits=is_revealed), question.body.prompt()
    sound = question.sound and {
        "url": url_of(question.sound) if plays_sound else None,
        "alt": question.sound.alt if is_revealed else "",
        "credit": question.sound.credit if is_revealed else "",
    }
    return {
        # A program that knows three kinds takes the others for open ones, which the leader judges.
        "kind": question.kind if question.choices else Kind.OPEN,
        "topic": question.topic,
        "text": question.text,
        "choices": list(map(_reading, question.choices)),
        "picture": encoder.picture(question.image),
        "sound": sound,
        "task": {
            "kind": question.kind,
            "content": encoder.content(question.text),
            "targets": list(map(encoder.option, prompt.targets)),
            "options": list(map(encoder.option, prompt.options)),
            "unit": prompt.unit,
        },
    }


def _reading(choice: Choice) -> str:
    """Never a picture's file name, which may be "right.png"."""
    return choice.image.alt if choice.image and is_blank(choice.text) else choice.text


def response_view(question: Question, response: Response | None) -> Json:
    value = response and response.value
    return {
        "chosen": value if question.choices else None,
        "response": value,
        "is_unsure": bool(response and response.grade.is_unsure),
    }


def answer_view(
    question: Question, url_of: UrlOf, lang: str, response: Response | None, verdict: bool | None
) -> Json:
    encoder, texts = Encoder(url_of, lang, with_credits=True), question.body.right_answers_in(lang)
    solution: Json = {
        "explanation": encoder.content(question.explanation),
        "parts": response.parts(verdict) if response else [],
    }
    empty: Json = {"accepted": [], "positions": [], "spots": []}
    return {
        "texts": texts,
        "choices": [at for at, choice in enumerate(question.choices) if choice.correct],
        "explanation": question.explanation,
        "picture": encoder.picture(question.answer_image),
        "solution": empty | solution | _solution(question.body, encoder, lang),
    }


def _solution(body: AnyBody, encoder: Encoder, lang: str) -> Json:
    match body:
        case Choices() | TrueFalse():
            return {}
        case OpenAnswer() | Number():
            return {"accepted": [list(map(encoder.content, body.right_answers_in(lang)))]}
        case Order() | Match():
            return {"positions": body.right_response()}
        case Gaps():
            return {"accepted": [list(map(encoder.content, gap)) for gap in body.gaps]}
        case Spots():
            places = [{side: float(getattr(s, side)) for side in Spot.SIDES} for s in body.spots]
            return {"accepted": [list(map(encoder.content, body.right_answers))], "spots": places}
        case _:
            assert_never(body)
