"""A list becomes matching questions that have one solution each."""

from dataclasses import replace
from random import Random

import pytest

from quizeditor import Choice, Kind, Picture, Question, Sound
from quizeditor.markup.tex import formula
from quizeditor.model.content import formulas_in, joined
from quizeditor.model.doubt import Doubt
from quizeditor.model.item import Item
from tests.support.lists import CAPITALS, WORDS, listed, matching, notes, result


def pairs(question):
    return {pair.left.text: pair.right.text for pair in question.body.pairs}


@pytest.mark.parametrize(
    ("count", "sizes"), [(2, [2]), (5, [5]), (6, [3, 3]), (11, [3, 4, 4]), (40, [5] * 8)]
)
def test_groups_are_even(count, sizes):
    old = listed(WORDS)[:count]
    new = result(matching(old))
    assert sorted(len(each.body.pairs) for each in new) == sizes
    assert {k: v for each in new for k, v in pairs(each).items()} == {
        each.text: each.answers[0] for each in old
    }


def test_like_goes_with_like():
    verbs = listed("to run=laufen; to eat=essen; to see=sehen; to sing=singen; to go=gehen")
    nouns = listed("dog=der Hund; cat=die Katze; tree=der Baum; sun=die Sonne; egg=das Ei")
    new = result(matching([each for both in zip(verbs, nouns, strict=True) for each in both]))
    assert [set(pairs(each)) for each in new] == [{q.text for q in each} for each in (verbs, nouns)]


def test_a_common_wording_becomes_the_instruction_in_the_language_of_the_quiz():
    first, second = result(matching(listed(CAPITALS, "What is the capital of {}?"), lang="sl-SI"))
    assert first.text == second.text == "Poveži pare.\nWhat is the capital of …?"
    assert pairs(first) | pairs(second) == dict(each.split("=") for each in CAPITALS.split("; "))


def test_a_left_side_keeps_its_formula():
    old = [Question(joined(["Solve: ", formula(f"x+{at}=9")]), (str(9 - at),)) for at in (1, 2, 3)]
    (new,) = result(matching(old))
    assert new.text == "Match the pairs.\nSolve: …"
    assert formulas_in(new.body.pairs[0].left.text)[0].tex == "x+1=9"


def test_photos_become_left_sides_and_a_shared_picture_stays_the_questions():
    photos = [Picture(name, "An animal", f"By {name}") for name in ("a", "b", "c")]
    animals = zip(photos, ("lynx", "bear", "wolf"), strict=True)
    old = [Question("Which animal is this?", (name,), image=each) for each, name in animals]
    old += listed("1=Sava; 2=Drava", "Which river has number {}?", image=Picture("map"))
    animal, river = result(matching(old))
    assert (animal.text, animal.image) == ("Match the pairs.\nWhich animal is this?", None)
    assert [pair.left for pair in animal.body.pairs] == [Item("", each) for each in photos]
    assert (river.image, pairs(river)) == (Picture("map"), {"1": "Sava", "2": "Drava"})


def test_what_a_pair_cannot_hold_is_kept_or_said():
    old = listed(WORDS)[:9]
    old[0] = replace(old[0], explanation="It barks.", points=1.5)
    old[1] = replace(old[1], answers=("hiša", "dom"))
    old[2] = replace(old[2], answer_image=Picture("water"))
    old[3] = Question("window", (), (Choice("okno", True), Choice("vrata")))
    old[5] = replace(old[5], sound=Sound("school"))
    old[6] = replace(old[6], doubt=Doubt("numbering"))
    old[7] = Question("night")
    old[8] = Question("flower", (), (Choice("roža", True),))
    plan = matching(old)
    assert notes(plan) == {
        1: ["LOSES_ANSWERS"],
        2: ["LOSES_ANSWER_PICTURE"],
        3: ["LOSES_ANSWERS"],
        5: ["HAS_SOUND"],
        6: ["UNCONFIRMED"],
        7: ["UNFINISHED"],
        8: ["UNFINISHED"],
    }
    made, *left = result(plan)
    assert (made.explanation, made.points, left) == ("pes: It barks.", 5.5, old[5:])
    kept = matching(old, keeps_old=True)
    assert (sorted(notes(kept)), list(result(kept))) == ([5, 6, 7, 8], [*old, made])


def test_a_struck_pair_stays_a_question_and_leaves_none_alone():
    old = listed(WORDS)[:3]
    plan = matching(old)
    plan.lines[1].struck = {0}
    assert [each.kind for each in result(plan)] == [Kind.OPEN, Kind.MATCH]
    plan.lines[2].struck = {0}
    assert not plan.changes_something
    assert list(result(plan)) == old


@pytest.mark.parametrize("seed", range(25))
def test_no_question_has_two_solutions_and_no_word_is_lost(seed):
    random = Random(seed)
    terms, words = zip(*(each.split("=") for each in WORDS.split("; ")), strict=True)
    true = sorted({(random.choice(terms), random.choice(words)) for _ in range(seed + 6)})
    random.shuffle(true)
    new = result(matching([Question(term, (word,)) for term, word in true]))
    found = [(each.text, *each.answers) for each in new if each.kind is Kind.OPEN]
    assert len(found) <= 1
    for question in (each for each in new if each.kind is Kind.MATCH):
        own = [(pair.left.text, pair.right.text) for pair in question.body.pairs]
        assert 2 <= len(own) <= 5
        assert sum((left, right) in true for left, _ in own for _, right in own) == len(own)
        assert not list(question.body.problems(question.text, None))
        found += own
    assert sorted(found) == sorted(true)
