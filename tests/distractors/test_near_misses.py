"""A number's wrong choices look like it, and differ from it in value."""

import re
from collections import Counter
from decimal import Decimal
from random import Random

import pytest

from quizeditor import Question
from quizeditor.markup.tex import formula
from quizeditor.model.content import RAISED, Run, formulas_in, joined
from quizeditor.model.grade import Fit
from quizeditor.model.kinds.number import Number
from quizeditor.model.typed_answers import numbers_in
from tests.support.lists import listed, notes, offered, result, suggesting


def all_for(answer):
    """Everything that is offered, if the teacher goes on asking for others."""
    plan = suggesting([Question("How much?", (answer,))])
    found = list(plan.lines[0].offers)
    while plan.renew(plan.lines[0]):
        found += plan.lines[0].offers
    return [each.text for each in found]


@pytest.mark.parametrize(
    ("answer", "pattern"),
    [
        ("1991", r"19\d\d|20[01]\d"),
        ("leta 1848", r"leta 18\d\d"),
        ("3,14 cm", r"\d+,\d+ cm"),
        ("0.50", r"\d\.\d\d?\d?"),
        ("−7 °C", r"−\d+ °C"),
        ("€12", r"€\d+"),
        ("95 %", r"(\d\d|100) %"),
        ("3/4", r"\d/\d"),
        ("2 1/2", r"2 \d/\d"),
        ("½", r"[¼-¾⅓-⅞]"),
        ("1 250 000", r"\d{1,3}( \d{3})+"),
        ("1.000.000", r"\d{1,3}(\.\d{3})+"),
        ("1,500", r"\d,\d00"),
        ("2nd", r"1st|3rd|[4-9]th|1\dth"),
        ("28. februar", r"(1\d|2[0-7])\. februar"),
        ("12 cm2", r"\d+ cm2"),
        ("x = 12", r"x = \d+"),
        ("31,4 ± 0,1 cm", r"\d+,\d+ cm"),
        ("3 · 10⁸ m/s", r"\d+ · 10⁸ m/s"),
    ],
)
def test_they_are_written_as_the_answer_is(answer, pattern):
    found = all_for(answer)
    assert len(set(found)) >= 3
    assert [each for each in found if each == answer or not re.fullmatch(pattern, each)] == []


def test_digits_are_swapped_and_the_comma_is_shifted():
    assert {"3,41", "31,4", "0,314", "3,15"} <= set(all_for("3,14"))


def test_formulas_and_raised_units_stay():
    for each in all_for(joined([formula(r"\frac{3}{4}")])):
        assert re.fullmatch(r"\\frac\{\d\}\{\d\}", formulas_in(each)[0].tex)
    squared = Run("2", shift=RAISED)
    assert {each.pieces[-1] for each in all_for(joined(["12 cm", squared]))} == {squared}


@pytest.mark.parametrize(
    "answer", ["H2O", "B12", "COVID-19", "25. 6. 1991", "5 (five)", "over 42", "a church in 1934"]
)
def test_what_is_not_one_exact_number_gets_none(answer):
    assert notes(suggesting([Question("What is it?", (answer,))])) == {0: ["NOTHING_ALIKE"]}


def test_another_accepted_number_is_never_offered_in_any_form():
    questions = listed("Half of 1?=0,4+1/2; Half of 1?=0.6 (or so)")
    plan = suggesting(questions, [0], size=6)
    assert len(offered(plan)) == 5
    assert not offered(plan) & {"0,5", "0,6"}


def test_each_sum_of_a_table_gets_all_its_choices():
    sums = [Question(f"{a} × {b} =", (str(a * b),)) for a in range(1, 10) for b in range(1, 10)]
    assert notes(suggesting(sums)) == {}


def test_a_number_question_has_the_decimal_comma_of_the_quiz():
    question = Question("Koliko?").with_body(Number(Decimal("2.5"), Decimal("0.1"), "m"))
    assert result(suggesting([question], lang="sl"))[0].right_answers == ("2,5 m",)


@pytest.mark.parametrize("seed", range(10))
def test_none_lies_within_the_tolerance_and_no_two_are_equal(seed):
    random = Random(seed)
    bodies = [
        Number(
            Decimal(random.randint(-50, 10 ** random.randint(1, 6))).scaleb(-random.randint(0, 3)),
            Decimal(random.choice(("0", "0", "0.05", "1", "25"))),
            random.choice(("", "kg", "°")),
        )
        for _each in range(60)
    ]
    old = [Question(f"How heavy is box {at}?").with_body(each) for at, each in enumerate(bodies)]
    for body, new in zip(bodies, result(suggesting(old, lang="sl")), strict=True):
        assert len({next(numbers_in(each.text))[0] for each in new.choices}) == 4
        for wrong in (each.text for each in new.choices if not each.correct):
            assert Fit.RIGHT not in body.grade(wrong).parts


def test_the_right_one_is_neither_always_between_nor_the_only_round_one():
    old = [Question(f"{at} · 10", (f"{at}0",)) for at in range(12, 212)]
    ranks = Counter()
    for question in result(suggesting(old)):
        values = sorted(int(each.text) for each in question.choices)
        ranks[values.index(int(question.right_answers[0]))] += 1
        assert all(value % 10 == 0 for value in values)
    assert min(ranks[rank] for rank in range(4)) >= 30
