"""Which words are checked, and how one is replaced."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizeditor import (
    Choice,
    Gaps,
    Kind,
    Match,
    Number,
    Order,
    Pair,
    Picture,
    Question,
    Quiz,
    Sound,
    Spot,
    Spots,
    from_markup,
)
from quizeditor.model.content import Blank, joined, pieces_of
from quizeditor.model.item import Item
from quizeditor.spelling.correcting import Typo, change_all, change_one
from quizeditor.spelling.texts import checked_texts, counted_words, is_near_miss
from quizeditor.spelling.words import letters_of, with_word, words_in
from tests.support import strategies


def found(text):
    return " ".join(each.text for each in words_in(text))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Izračnuaj: 3 + 4, prosim!", "Izračnuaj prosim"),
        ("„Triglav“ (gora) mačka/pes", "Triglav gora mačka pes"),
        ("glej https://primer.si/strann www.arnes.si ana@sola.si tukaj", "glej tukaj"),
        (r"odpri slikka.png ali C:\mapa\datoteka ali IMG.JPG", "odpri ali ali"),
        ("5 km, 3 mol, 20 min, 7 kWh, sin x in 50 Hz", ""),
        ("mp3 10x H2O H₂O cm³ NaCl pH", ""),
        ("UNESCO, DNK in NATO-jevega XXXVIII", ""),
        ("IZRAČNUAJ ali IZračunaj", "IZRAČNUAJ ali IZračunaj"),
        ("Ljublj___ in ___ana, živ_jenje, kru...ek", ""),
        ("učen(ka) uč(e)nec Lehrer*innen", ""),
        ("Schul- und Heimweg, the -ing form", "und Heimweg the form"),
        ("črno-bel 3-mestno e\u2011pošta", "črno bel mestno pošta"),
        ("L'acqua dell’Italia c'è nell' orto", "acqua Italia c'è orto"),
        ("don’t 'quote' Peter's pupils'", "don't quote Peter pupils"),
        ("z. B. oder z.B. usw.", "oder usw"),
        ("c\u030cebela Zei\xadtung", "čebela Zeitung"),
        ("vpiši `pritn(x)` ali $\\fracc{1}{2}$ ali dolz=sirina", "vpiši ali ali"),
    ],
)
def test_the_words_of_a_plain_text(text, words):
    assert found(text) == words


@pytest.mark.parametrize(
    ("markup", "words"),
    [
        ("<b>Izra</b>čunaj <i>to zdaj</i>", "Izračunaj zdaj"),
        ("ukaz <code>pritn it</code> izpiše", "ukaz izpiše"),
        (r"koliko <math>\text{napka}</math> je <math>n</math>tih", "koliko"),
        ("plin Cla<sub>2</sub> in 1<sup>sttt</sup>", "plin"),
    ],
)
def test_the_words_of_a_marked_text(markup, words):
    assert found(from_markup(markup)) == words


def test_the_letters_beside_a_gap_are_no_word():
    assert found(joined(["Glavno mesto Ljublj", Blank(), "ana leži"])) == "Glavno mesto leži"


def test_an_abbreviation_is_asked_about_with_its_full_stop():
    assert [each.asked for each in words_in("npr. pes Izračunaj.")] == ["npr.", "pes", "Izračunaj"]


@given(strategies.questions(finished=False, version=2), st.text("abč", min_size=1, max_size=12))
def test_a_replacement_changes_only_the_words_own_letters(question, new):
    text = joined([question.text, " 😀 napka ", question.explanation])
    letters = letters_of(text)
    for word in words_in(text):
        expected = letters[: word.start] + new + letters[word.end :]
        assert letters_of(with_word(text, word, new)) == expected


@pytest.mark.parametrize(
    ("before", "new", "after"),
    [
        ("<b>Izra</b>čnuaj to", "Izračunaj", "<b>Izra</b>čunaj to"),
        ("živlen<u>je</u>", "življenje", "življen<u>je</u>"),
        ("<i>doesn’tt</i> <math>x</math>", "doesn't", "<i>doesn’t</i> <math>x</math>"),
    ],
)
def test_a_replacement_keeps_the_marks(before, new, after):
    text = from_markup(before)
    assert pieces_of(with_word(text, words_in(text)[0], new)) == pieces_of(from_markup(after))


def everywhere(word):
    """A quiz with `word` in each text that is counted, and "napka" in all the others."""
    picture = Picture("a.png", word, "napka")
    bodies = [
        Order([Item(word, picture), word]),
        Match([Pair(word, word)], ["napka x"]),
        Spots([Spot("0", "0", "1", "1", word)]),
        Number("3", "0", "napka"),
    ]
    media = {"image": picture, "answer_image": picture, "sound": Sound("a.mp3", word, "napka")}
    questions = [
        Question(f"{word} in {word}", [word], topic=word, explanation=word, **media),
        Question(word, choices=[Choice("napka x"), Choice(word, True)]),
        Question("napka", ["napka"], _is_spelling_off=True),
        Question(f"{word} _____").with_body(Gaps([[word]], ["napka x"])),
        *(Question(word).with_body(body) for body in bodies),
    ]
    return Quiz(word, questions, author="napka", description=word)


def test_all_that_a_class_sees_is_counted_and_nothing_else():
    texts = [text for each in everywhere("prav").questions for text in checked_texts(each)]
    assert [word.text for _text, word in counted_words(texts)] == ["prav"] * 22
    assert [each.content for each in texts if each.is_distractor] == ["napka x"] * 3


def test_the_given_words_for_true_and_false_are_not_checked():
    choices = [Choice("Drži", True), Choice("Ne drži")]
    assert checked_texts(Question(choices=choices, kind=Kind.TRUE_FALSE)) == []


def test_change_all_reaches_just_what_is_counted():
    assert change_all(everywhere("napka"), "napka", "prav") == (everywhere("prav"), [])


def first_typo(quiz, row, text):
    words = counted_words(checked_texts(quiz.questions[row]))
    return next(Typo(row, where, word) for where, word in words if word.text == text)


def test_one_change_leaves_the_other_uses_but_keeps_a_topic_and_a_group_together():
    def quiz(text, group, topic):
        sorting = Match([Pair("pes", group), Pair("kit", group)])
        first = Question(f"{text} napka", topic=topic).with_body(sorting)
        return Quiz("napka", [first, Question("napka", ["sesalc"], topic=topic)])

    old = quiz("napka", "sesalc", "Živli")
    for wrong, right, new in [
        ("napka", "napaka", quiz("napaka", "sesalc", "Živli")),
        ("sesalc", "sesalec", quiz("napka", "sesalec", "Živli")),
        ("Živli", "Živali", quiz("napka", "sesalc", "Živali")),
    ]:
        assert change_one(old, first_typo(old, 0, wrong), right) == (new, [])


def test_no_change_makes_a_wrong_choice_and_the_right_one_alike():
    asked = Question("Kaj je narobe?", choices=[Choice("živlenje", True), Choice("življenje")])
    quiz = Quiz("", [Question("živlenje"), asked])
    changed, refused = change_all(quiz, "živlenje", "življenje")
    assert (changed.questions, refused) == ((Question("življenje"), asked), [1])
    assert change_one(quiz, first_typo(quiz, 1, "živlenje"), "življenje") == (quiz, [1])


def test_a_near_spelling_of_the_right_answer_is_meant():
    wrong = ["zivlenje", "Življenie", "smrrt"]
    texts = checked_texts(Question(choices=[*map(Choice, wrong), Choice("življenje", True)]))
    assert [is_near_miss(each, texts) for each in texts[:3]] == [True, True, False]
