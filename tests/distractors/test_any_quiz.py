"""Whatever a quiz holds, no conversion fails, spoils a question, or makes a draft ready."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizeditor import Question
from quizeditor.checks.questions import Place, check_question
from quizeditor.findings import Severity
from tests.support import strategies
from tests.support.lists import WORDS, listed, matching, result, reversing, suggesting

PARTS = ["1", "0", "25", "000", ",", ".", "/", " ", "-", "±", "%", "½", "(", ")", "a", "st", "="]
typed = st.lists(st.sampled_from(PARTS), min_size=1, max_size=6).map("".join)
words = strategies.rich_texts | typed
rows = st.builds(Question, words, st.lists(words, max_size=2))
any_questions = st.lists(rows | strategies.questions(finished=False, version=2), max_size=8)


def codes(question):
    found = check_question(Place(question, 1, ""))
    grave = (each for each in found if each.severity is Severity.ERROR or "duplicate" in each.code)
    return {each.code for each in grave} - {"formula-invalid"}


@pytest.mark.parametrize("convert", [suggesting, matching, reversing])
@given(questions=any_questions)
def test_what_is_made_is_sound(convert, questions):
    old = [*questions, *listed(WORDS)[:6]]
    before = {each._id: codes(each) for each in old}
    new = result(convert(old))
    for question in new:
        had = before.get(question._id, set())
        assert codes(question) <= had
        assert had - {"choices-too-few", "answer-missing"} <= codes(question)
    assert [each._id for each in new if each.doubt] == [each._id for each in old if each.doubt]
    assert all(each in new for each in old if not each.right_answers)
