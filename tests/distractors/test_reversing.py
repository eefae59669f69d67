"""A word list is asked the other way round."""

from dataclasses import replace

import pytest

from quizeditor import Picture, Question, Sound
from quizeditor.model.doubt import Doubt
from tests.support.lists import CAPITALS, WORDS, listed, notes, result, reversing


@pytest.mark.parametrize(
    ("pairs", "turned"),
    [
        ("dog=pes; cat=mačka", "pes=dog; mačka=cat"),
        ("big=velik; dog=pes; large=velik", "velik=big+large; pes=dog"),
        ("big, large=velik", "velik=big, large+big+large"),
        ("car=avto+vozilo; vehicle=vozilo", "avto / vozilo=car+vehicle; vozilo=vehicle+car"),
        ("yes, please=ja, bitte", "ja, bitte=yes, please"),
        ("der Hund, -e=dog", "dog=der Hund, -e+der Hund"),
        ("bank (river)=breg", "breg=bank (river)+bank"),
        ("How are you?=Kako si?", "Kako si?=How are you?"),
        ("morning=Morgen; tomorrow=morgen", "Morgen=morning; morgen=tomorrow"),
        ("Prevedi: dog=pes; Prevedi: cat=mačka", "Prevedi: pes=dog; Prevedi: mačka=cat"),
        (
            "What is the opposite of “hot”?=cold; What is the opposite of “up”?=down",
            "What is the opposite of “cold”?=hot; What is the opposite of “down”?=up",
        ),
    ],
)
def test_in_place(pairs, turned):
    assert list(result(reversing(listed(pairs)))) == listed(turned)


def test_added_questions_follow_the_list_and_are_not_added_twice():
    old = listed(WORDS, topic="Words")
    new = result(reversing(old, keeps_old=True))
    assert list(new[:40]) == old
    assert new[40] == Question("pes", ("dog",), topic="Words")
    assert len({each._id for each in new}) == 80
    assert not reversing(list(new), keeps_old=True).changes_something


def test_a_word_of_both_languages_is_not_taken_for_one_that_was_turned():
    new = result(reversing(listed("bridge=most; most=največ"), keeps_old=True))
    assert list(new[2:]) == listed("most=bridge; največ=most")


@pytest.mark.parametrize("wording", ["What is the capital of {}?", "Translate into German: {}"])
def test_a_wording_that_fits_one_way_is_refused(wording):
    assert list(notes(reversing(listed(CAPITALS, wording))).values()) == [["ONE_WAY"]] * 6


def test_what_cannot_be_turned_stays_and_explanations_are_joined():
    old = listed("big=velik; large=velik; dog=pes; cat=mačka; Who wrote Faust?=Goethe")
    old[:2] = (replace(each, explanation=f"Of {each.text} things.") for each in old[:2])
    old[2:4] = replace(old[2], sound=Sound("dog")), replace(old[3], doubt=Doubt("numbering"))
    old += [Question("What is it?", (each,), image=Picture(each)) for each in ("a", "b")]
    plan = reversing(old)
    assert list(notes(plan).values()) == [["HAS_SOUND"], ["UNCONFIRMED"], *[["NOT_A_WORD"]] * 3]
    merged, *left = result(plan)
    assert (merged.explanation, left) == ("Of big things.\nOf large things.", old[2:])
