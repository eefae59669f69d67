from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from quizeditor import from_markup, to_markup
from quizeditor.model import Choice, Kind, Picture, Question, edits
from quizeditor.model.changing_kind import loses_something, with_kind
from quizeditor.model.item import Item
from quizeditor.model.kinds.gaps import Gaps
from quizeditor.model.kinds.match import Match, Pair
from quizeditor.model.kinds.number import Number
from quizeditor.model.kinds.order import Order
from quizeditor.model.question import options_of
from quizeditor.model.typed_numbers import number_in
from tests.support.strategies import questions

KINDS = st.lists(st.sampled_from(Kind), max_size=6)


def with_options(question, options):
    if question.kind is Kind.OPEN:
        return replace(question, answers=[each.text for each in options])
    return edits.with_choices(question, options)


def through(question, *kinds, lang="en"):
    for kind in kinds:
        question = with_kind(question, kind, lang)
        assert question.kind is kind
    return question


@given(questions(finished=False), KINDS)
@example(Question("Q", choices=[Choice("a", True), Choice("a")]), [Kind.OPEN])
@example(Question("Q", ["True"]), [Kind.TRUE_FALSE, Kind.CHOICE])
def test_what_was_typed_survives_any_sequence_of_kinds(question, kinds):
    returned = through(question, *kinds, question.kind)
    if options_of(question):
        assert returned == question
    else:
        assert with_options(returned, ()) == question
    assert returned._id == question._id


@given(st.lists(st.tuples(st.sampled_from(Kind), st.booleans()), max_size=8))
def test_choices_typed_along_the_way_survive_too(steps):
    question, typed = Question("Q"), set()
    for number, (kind, is_correct) in enumerate(steps):
        question = through(question, kind)
        if kind in (Kind.OPEN, Kind.CHOICE):
            typed.add(str(number))
            added = Choice(str(number), is_correct)
            question = with_options(question, [*options_of(question), added])
    assert typed <= {choice.text for choice in through(question, Kind.CHOICE).choices}


def test_open_and_choice_questions_share_their_right_answers():
    question = through(Question("Q", choices=[Choice("54"), Choice("56", True)]), Kind.OPEN)
    assert question.answers == ("56",)
    question = through(with_options(question, [Choice("fifty-six")]), Kind.CHOICE)
    assert question.choices == (Choice("54"), Choice("fifty-six", True))


def test_true_and_false_follow_the_quizs_language_and_guess_nothing():
    question = through(Question("Q", ["Triglav"]), Kind.TRUE_FALSE, lang="sl-SI")
    assert question.choices == (Choice("Drži"), Choice("Ne drži"))
    assert through(Question("Q", ["false"]), Kind.TRUE_FALSE).right_answers == ("False",)


def test_the_right_answer_gets_each_place_about_equally_often():
    questions = (through(Question(f"{n} + 1?", [str(n + 1)]), Kind.CHOICE) for n in range(400))
    places = [question.body.right_response() for question in questions]
    assert all(70 < places.count(place) < 130 for place in range(4))


def test_a_list_goes_from_kind_to_kind_with_its_pictures():
    picture = Picture("a.png")
    question = Question("Q", choices=[Choice("", image=picture), Choice("b", True)])
    ordered = through(question, Kind.TRUE_FALSE, Kind.ORDER)
    assert ordered.body.items == (Item("", picture), Item("b"))

    ordered = ordered.with_body(Order([Item("c"), *ordered.body.items]))
    assert through(ordered, Kind.CHOICE).choices == (Choice("c"), *question.choices)
    assert [pair.left for pair in through(ordered, Kind.MATCH).body.pairs] == [*ordered.body.items]


def test_a_right_side_returns_only_to_its_own_left_side():
    question = Question("Q").with_body(Match([Pair("a", "1"), Pair("b", "2")], ["3"]))
    question = through(question, Kind.ORDER).with_body(Order(["new", "a"]))
    assert through(question, Kind.MATCH).body == Match([Pair("new", ""), Pair("a", "1")], ["3"])


@pytest.mark.parametrize(
    ("text", "gapped"),
    [
        ("Rome is in ___.", "Rome is in _____."),
        ("Italys? Rome is in <b>Italy</b>.", "Italys? Rome is in _____."),
        ("Where is Rome?", "Where is Rome? _____"),
    ],
)
def test_an_answer_becomes_a_gap_and_wrong_choices_its_word_bank(text, gapped):
    question = Question(from_markup(text), choices=[Choice("Spain"), Choice("Italy", True)])
    changed = through(question, Kind.GAPS)
    assert (changed.text, changed.body) == (gapped, Gaps([["Italy"]], ["Spain"]))
    assert changed.body.is_finished(changed.text, None)
    assert to_markup(through(changed, Kind.OPEN).text) == text


def test_a_number_keeps_its_value_tolerance_and_unit_in_both_directions():
    question = through(Question("Q", ["31,4 ± 0,1 cm"]), Kind.NUMBER, lang="sl")
    assert question.body == Number(Decimal("31.4"), Decimal("0.1"), "cm")
    question = question.with_body(Number(Decimal("2.5"), unit="m"))
    assert through(question, Kind.OPEN, lang="sl").answers == ("2,5 m",)


def test_it_is_known_when_something_is_left_on_the_shelf():
    choices, answer = (
        Question("Q", choices=[Choice("1"), Choice("2", True)]),
        Question("Q", ["1/2"]),
    )
    losing = {kind for kind in Kind if loses_something(choices, through(choices, kind))}
    assert losing == {Kind.OPEN, Kind.TRUE_FALSE, Kind.NUMBER, Kind.SPOT}
    assert {k for k in Kind if loses_something(answer, through(answer, k))} == {Kind.TRUE_FALSE}


@pytest.mark.parametrize(
    ("typed", "lang", "read"),
    [
        ("0,75", "en", ("0.75", "0", "", False)),
        ("-3/4", "de", ("-0.75", "0", "", False)),
        ("2 1/2 kg", "de", ("2.5", "0", "kg", False)),
        ("1,500", "en", ("1500", "0", "", True)),
        ("1,500", "sl", ("1.5", "0", "", True)),
        ("1 500 m", "sl", ("1500", "0", "m", False)),
        ("6,02*10^23", "it", ("602000000000000000000000", "0", "", False)),
        ("90° +- 2°", "it", ("90", "2", "°", False)),
        ("200 +- 5%", "it", ("200", "10", "", False)),
        ("50 ± 2 %", "it", ("50", "2", "%", False)),
        ("12 m/s2", "it", ("12", "0", "m/s2", False)),
    ],
)
def test_typed_numbers(typed, lang, read):
    assert number_in(typed, lang)[:4] == (Decimal(read[0]), Decimal(read[1]), *read[2:])


@pytest.mark.parametrize("typed", ["", "two", "2 + 3", "2√3", "2π", "2³", "5 or 6", "1 m ± 2 cm"])
def test_what_is_more_than_a_number_is_not_read_as_its_first_digits(typed):
    assert number_in(typed, "en") is None


@pytest.mark.parametrize(
    ("typed", "value"), [("1/3", "0.3333"), ("-200/3", "-66.667"), ("1/7000", "0.0001429")]
)
def test_a_fraction_without_an_end_is_rounded_and_still_counts_as_right(typed, value):
    number = through(Question("Q", [typed]), Kind.NUMBER).body
    assert number.value == Decimal(value)
    assert number.grade(typed).is_right


def tick(question, position):
    choices = enumerate(question.choices)
    return replace(question, choices=[replace(c, correct=at == position) for at, c in choices])


def test_a_corrected_truth_does_not_revert():
    truth = through(Question("Q", ["True"]), Kind.TRUE_FALSE)
    assert through(tick(truth, 1), Kind.OPEN).answers == ("False",)
    choices = through(replace(truth, _shelf=None), Kind.CHOICE)
    corrected = through(tick(choices, 1), Kind.TRUE_FALSE)
    assert corrected.right_answers == ("False",)
    assert through(tick(corrected, 0), Kind.CHOICE).choices == choices.choices


@pytest.mark.parametrize(
    ("old", "answer", "new"),
    [
        (Number(1500, 100), "7", Number(7)),
        (Number(1500, 100), "seven", Number()),
        (Number(1500, 100), "2.864 m", Number()),
        (Gaps([["meow"], ["bark"]]), "moo", Gaps([["moo"], []])),
    ],
)
def test_a_shelved_answer_never_returns_over_a_newer_one(old, answer, new):
    question = Question("Cats _____, dogs _____.").with_body(old)
    retyped = replace(through(question, Kind.OPEN), answers=[answer])
    assert through(retyped, question.kind, lang="sl").body == new


def test_a_picture_under_other_words_must_be_ticked_again():
    question = Question("Q", choices=[Choice("cat", True, image=Picture("cat.png")), Choice("dog")])
    retyped = replace(through(question, Kind.OPEN), answers=["horse"])
    assert through(retyped, Kind.CHOICE).right_answers == ()
