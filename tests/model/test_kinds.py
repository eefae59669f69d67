"""What must hold for every kind of question. A new kind joins by `strategies.bodies`."""

import json
from dataclasses import fields, replace

import pytest
from hypothesis import given

from quizeditor.findings import found
from quizeditor.model import Choice, Kind, Question, edits, is_blank
from quizeditor.model.kinds import KINDS
from quizeditor.model.kinds.choices import Choices
from quizeditor.model.kinds.open_answer import OpenAnswer
from quizeditor.model.kinds.true_false import TrueFalse
from quizeditor.model.question import FIELDS
from tests.support.strategies import questions

MARS = (Choice("Vega"), Choice("Mars", True))


@pytest.mark.parametrize("kind", Kind)
def test_each_kind_has_a_class_whose_empty_draft_is_not_ready(kind):
    draft = Question("Q", kind=kind)
    assert (draft.kind, draft.body, draft.right_answers) == (kind, KINDS[kind](), ())
    assert list(draft.body.problems())


def test_every_optional_field_describes_itself():
    public = {each.name for each in fields(Question) if not each.name.startswith("_")}
    assert public - {each.name for each in FIELDS} == {"text", "answers", "choices", "kind"}


@given(questions(finished=False))
def test_each_problem_is_in_the_catalogue(question):
    for code, case, item, details in question.body.problems():
        assert found(code, case, question=1, item=item, **details).message


@given(questions(finished=False))
def test_replacing_another_field_keeps_the_body(question):
    assert replace(question, text="other", topic="other").body is question.body
    assert Question().with_body(question.body).kind is question.kind


@given(questions(finished=True))
def test_flattening_ends_in_an_open_question_that_has_an_answer(question):
    question = edits.flattened(question, kinds=())
    assert question.kind is Kind.OPEN
    assert question.right_answers
    assert not any(map(is_blank, question.right_answers))


@given(questions(finished=True))
def test_pages_get_json(question):
    solution = json.loads(json.dumps(question.body.solution()))
    assert solution["texts"] == list(question.right_answers)
    assert json.loads(json.dumps(question.body.prompt()))["choices"] == [
        choice.text for choice in question.choices
    ]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (OpenAnswer(("Mars",)), OpenAnswer(("Vega", "Venus"))),
        (Choices(MARS), Choices((Choice("Vega", True), Choice("Mars")))),
        (TrueFalse(MARS), TrueFalse((Choice("Vega", True), Choice("Mars")))),
    ],
)
def test_a_prompt_is_the_same_whatever_is_right(one, other):
    assert one.prompt() == other.prompt()
    assert one.solution() != other.solution()


def test_a_choice_is_graded_by_its_position():
    assert [Choices(MARS).grade(at) for at in (0, 1)] == [(False, "Vega"), (True, "Mars")]
    assert (Choices(MARS).is_gradable, OpenAnswer(("Mars",)).is_gradable) == (True, False)


@pytest.mark.parametrize("response", [-1, 2, True, 1.0, "1", None, [1]])
def test_what_is_no_response_is_refused(response):
    with pytest.raises(ValueError, match="no such choice"):
        Choices(MARS).grade(response)


def test_setting_a_public_field_makes_the_body_anew():
    question = Question("Q", ["Mars"])
    assert replace(question, answers=["Vega"]).body == OpenAnswer(("Vega",))
    chosen = replace(question, answers=(), choices=MARS)
    assert (chosen.kind, chosen.body) == (Kind.CHOICE, Choices(MARS))
    assert replace(chosen, kind="true-false").body == TrueFalse(MARS)
    assert replace(chosen, kind="true-false").kind is Kind.TRUE_FALSE
