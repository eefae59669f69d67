"""Makes choices of a lettered answer, for a target that knows no open questions."""

from random import Random
from typing import cast

from quizeditor.model import Choice, Kind, Question
from quizeditor.model.kinds.arranging import letter
from quizeditor.model.kinds.choices import Choices

# A few items have fewer wrong arrangements than are wanted.
_MOST_TRIES = 50


def offered_keys(question: Question, count: int) -> Choices | None:
    """The right key among wrong ones, `count` at most. None for a draft, or if it has no letters.

    They are the same each time, and go with the letters of the question's flattened text.
    """
    body = question.body
    letters = list(range(len(body.prompt().options)))
    if not letters or any(body.problems(question.text, question.image)):
        return None
    right = cast(list[int], body.right_response())  # of a finished question with options
    random, responses = Random(f"{question.text}{right}"), [right]
    for _try in range(_MOST_TRIES):
        if len(responses) >= count:
            break
        # Letters are exchanged throughout, so a wrong key repeats them just as the right one does.
        random.shuffle(letters)
        response = [letters[at] for at in right]
        if response not in responses and not body.grade(response).is_right:
            responses.append(response)
    if len(responses) < 2:
        return None
    random.shuffle(responses)
    is_numbered = question.kind is not Kind.ORDER and len(right) > 1
    return Choices(tuple(Choice(_key(each, is_numbered), each is right) for each in responses))


def _key(response: list[int], is_numbered: bool) -> str:
    return ", ".join(f"{n if is_numbered else ''}{letter(at)}" for n, at in enumerate(response, 1))
