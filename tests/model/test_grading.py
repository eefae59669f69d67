"""What is right, what is wrong, and what the leader is asked about."""

import pytest

from quizeditor import Gaps, Match, Number, Order, Pair, Spot, Spots, from_markup
from quizeditor.model.kinds.open_answer import OpenAnswer


def verdict(body, response):
    grade = body.grade(response)
    return "right" if grade.is_right else "unsure" if grade.is_unsure else "wrong"


def share_and_words(grade):
    return grade.share, grade.given


def places(body, *texts):
    shown = [each.text for each in body.prompt().options]
    return [shown.index(text) if text else None for text in texts]


@pytest.mark.parametrize(
    ("answer", "typed", "expected"),
    [
        ("Jadransko morje", "  jadransko   MORJE. ", "right"),
        ("koža", "koz\u030ca", "right"),
        ("koža", "koza", "unsure"),
        ("koža", "kosa", "wrong"),
        ("città", "citta", "unsure"),
        ("città", "citta'", "unsure"),
        ("Mädchen", "Maedchen", "unsure"),
        ("שָׁלוֹם", "שלום", "unsure"),
        ("¿Cómo estás?", "Cómo estás", "unsure"),
        ("Ja, bitte!", "ja bitte", "unsure"),
        ("1,5", "15", "wrong"),
        ("a &lt; b", "a > b", "wrong"),
        ("Straße", "STRASSE", "right"),
        ("Straße", "Strasse", "unsure"),
        ("don't", "don’t", "right"),
        ("etc.", "etc", "right"),
        ("New York", "newyork", "unsure"),
        ("−5", "-5", "right"),
        ("−5", "5", "wrong"),
        ("0,5", "1/2", "unsure"),
        ("0,5", "5", "wrong"),
        ("H<sub>2</sub>O", "H2O", "unsure"),
        ("2<sup>5</sup>", "25", "unsure"),
        (r"<math>\frac{3}{4}</math>", "3/4", "right"),
        (r"<math>\sqrt{2}</math>", "root of 2", "unsure"),
        (r"<math>\sqrt{2}</math>", " ", "wrong"),
    ],
)
def test_a_typed_answer(answer, typed, expected):
    assert verdict(OpenAnswer(("other", from_markup(answer))), typed) == expected


@pytest.mark.parametrize(
    ("body", "right", "unsure", "wrong"),
    [
        (Number("0.5"), ["0,5", ".5", "1/2", "½", "+0.50", "2 / 4", "5e-1"], ["a half"], ["5", ""]),
        (Number("0.3", "0.1"), ["0.2", "0,4", "1/3"], [], ["0.40000000000000001", "0.19", "-0.3"]),
        (Number("-2.5"), ["−2,5", "-2 1/2", "- 5/2", "-2½"], [], ["2,5", "-21/2"]),
        (Number(1500), ["1500", "1 500", "1,5·10³", "1.500,0"], ["1,500", "1.500"], ["1,5", "15"]),
        (Number("1.5"), ["1,500", "1.5."], ["1/0", "1,5 kg", "1,2,3"], ["15"]),
        (Number(12, 0, "cm²"), ["12", "12 cm2", "12cm^2"], ["12 cm", "0,12 dm²"], ["13", "13 cm²"]),
        (Number("6.022e23", "1e20"), ["6,022e23", "6.022 x 10^23"], [], ["6,022e22", "9" * 900]),
    ],
)
def test_a_number(body, right, unsure, wrong):
    for expected, responses in {"right": right, "unsure": unsure, "wrong": wrong}.items():
        assert {each: verdict(body, each) for each in responses} == dict.fromkeys(
            responses, expected
        )


def test_an_order_earns_the_share_that_is_in_place():
    body = Order("abcd")
    grade = body.grade(places(body, *"abdc"))
    assert (grade.share, grade.given) == (1 / 2, "a → b → d → c")


@pytest.mark.parametrize("response", [[0, 0, 1], [0, 1], [0, 1, 3], [0, 1, None], [0, 1, True]])
def test_an_order_needs_each_item_once(response):
    with pytest.raises(ValueError, match=r"one place|list of 3|no such option"):
        Order("abc").grade(response)


def test_equal_items_may_swap():
    body = Order(["the", "cat", "the", "dog"])
    one, cat, other, dog = body.right_response()
    assert body.grade([other, cat, one, dog]).is_right


def test_equal_right_sides_are_one_group():
    body = Match([Pair("cat", "mammal"), Pair("bat", "mammal"), Pair("owl", "bird")], ["fish"])
    assert sorted(each.text for each in body.prompt().options) == ["bird", "fish", "mammal"]
    chosen = {"cat": "mammal", "bat": "bird", "owl": None}
    response = places(body, *(chosen[each.text] for each in body.prompt().targets))
    assert body.grade(response).share == 1 / 3


def test_typed_gaps_are_put_to_the_leader_only_where_that_could_make_them_right():
    body = Gaps([["Soča", "Isonzo"], ["Donavo"]])
    assert verdict(body, ["isonzo", "Donavo."]) == "right"
    assert verdict(body, ["Soca", "Donavo"]) == "unsure"
    assert verdict(body, ["Soca", "Dravo"]) == "wrong"
    assert share_and_words(body.grade(["Soča", None])) == (1 / 2, "Soča; _____")


def test_a_word_from_the_bank_must_be_the_very_word():
    body = Gaps(["Ljubljana", "Ljubljana"], ["ljubljana"])
    assert verdict(body, places(body, "Ljubljana", "Ljubljana")) == "right"
    assert body.grade(places(body, "Ljubljana", "ljubljana")).share == 1 / 2


def test_a_tap_in_any_spot_is_right_and_so_is_its_edge():
    body = Spots([Spot(0.1, 0.1, 0.2, 0.2, "eye"), Spot(0.7, 0.1, 0.2, 0.2)])
    taps = [[0.3, 0.3], [0.8, 0.2], [0.31, 0.2], [0, 1]]
    assert [share_and_words(body.grade(each)) for each in taps] == [
        (1, "eye"),
        (1, "80%, 20%"),
        (0, "31%, 20%"),
        (0, "0%, 100%"),
    ]
