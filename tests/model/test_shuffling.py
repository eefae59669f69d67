"""Which choices may change places."""

from random import Random

import pytest

from quizeditor import Choice, Kind, Picture, Question
from quizeditor.markup.tex import formula
from quizeditor.model.content import joined
from quizeditor.model.shuffling import shuffled

CITIES = ("Ljubljana", "Maribor", "Koper")


def listed(texts):
    return texts.split("|")


def orders(*texts, text="Which?", **fields):
    """Each order that the choices take in many draws, as their written positions."""
    choices = [Choice(each, at == 0) for at, each in enumerate(texts)]
    question, random = Question(text, choices=choices, **fields), Random(1)
    drawn = (shuffled(question, random).choices for _draw in range(40))
    return {tuple(map(choices.index, each)) for each in drawn}


def test_choices_take_every_order_and_keep_what_is_right():
    assert len(orders(*CITIES)) == 6


def test_a_picture_stays_with_its_choice():
    choices = [Choice("", n == 0, image=Picture(f"{n}.png")) for n in range(5)]
    mixed = shuffled(Question("Which?", choices=choices), Random(1)).choices
    assert list(mixed) != choices == sorted(mixed, key=lambda each: each.image.src)


def test_never_with_keep_order_or_true_and_false():
    assert orders(*CITIES, keep_order=True) == {(0, 1, 2)}
    assert orders("True", "False", kind=Kind.TRUE_FALSE) == {(0, 1)}


@pytest.mark.parametrize(
    "last",
    listed(
        "All of these methods can be used|Not listed here|"
        "All of the above|None of these.|both|Neither|ALL OF THEM|All answers are correct|"
        "None of the animals listed|Both of these are true|Other|All three|"
        "None of the above is a city|Vse našteto|nič od naštetega|Nic od nastetega|Oboje|"
        "Noben odgovor ni pravilen|Vsi zgornji odgovori|Vse trditve držijo|"
        "Nobena od navedenih možnosti|Oba|Nič od tega|Alle genannten|"
        "Keine der obigen Antworten|Beides|Weder noch|Alle Antworten sind richtig|"
        "Nichts davon|Alle oben genannten Städte|Tutte le precedenti|Nessuna delle precedenti|"
        "Entrambe|Nessuna di queste|Tutte le risposte sono corrette|Sve navedeno|"
        "Ništa od navedenog|Oba odgovora su točna|Toutes les réponses|Aucune de ces réponses|"
        "Les deux|Todas las anteriores|Ninguna de las anteriores|Ambas|Nenhuma das anteriores|"
        "Todas as alternativas"
    ),
)
def test_a_choice_about_the_others_keeps_its_place(last):
    found = orders(*CITIES, last)
    assert (len(found), {each[3] for each in found}) == (6, {3})


def test_no_choice_passes_it():
    assert orders("Sava", "Soča", "Both of the above", "Drava", "Mura") == {
        (*above, 2, *below) for above in ((0, 1), (1, 0)) for below in ((3, 4), (4, 3))
    }


@pytest.mark.parametrize(
    "choice",
    listed(
        "A and B|only c)|a in b|Both A and C|A, B und C|Sia A che B|samo a) in b)|"
        "Neither A nor B|Odgovora A in B sta pravilna|The first two|Prva dva|"
        "Die ersten beiden|Le prime due|A + B|Options 1 and 2|a y b|A et C|B in Č|"
        "Only the first|Both (a) and (b)"
    ),
)
def test_nothing_moves_if_a_choice_names_others(choice):
    assert orders(*CITIES, choice) == {(0, 1, 2, 3)}


@pytest.mark.parametrize("choices", [("A", "B", "C"), ("a) Sava", "b) Soča"), ("A. 5", "B. 7")])
def test_nothing_moves_if_the_choices_carry_letters(choices):
    assert orders(*choices) == {tuple(range(len(choices)))}


@pytest.mark.parametrize("field", ["text", "explanation"])
@pytest.mark.parametrize(
    "words",
    listed(
        "The answer is B.|Answer c is a port.|B is correct, since it lies on the Drava.|"
        "See (b).|Pravilen je odgovor C, ker leži ob morju.|Možnost b) ni pristanišče.|"
        "Prvi odgovor je napačen.|Antwort A stimmt.|Richtig ist C.|"
        "Die letzte Antwort ist falsch.|La risposta giusta è la B.|A and B lie inland.|"
        "The first two are inland.|The last option is a port.|La réponse B est un port.|"
        "Option 2 is inland.|It is old. C: a port."
    ),
)
def test_nothing_moves_if_a_text_names_a_choice(field, words):
    assert orders(*CITIES, **{field: words}) == {(0, 1, 2)}


@pytest.mark.parametrize(
    "words",
    listed(
        "Answer a question about towns.|A town by the sea is called what?|"
        "Which has most vitamin C?|Water boils at 100 °C, and freezes at 0 °C.|"
        "What is f(a), if f(x) = (x + b)?|Plan D is what?|Who was the first president?|"
        "Which of the above is a town?|Katero mesto je prvo po velikosti?|"
        "Quale città è a nord?|Wie heißt die erste Stadt?|Choose the correct answer."
    ),
)
def test_ordinary_texts_hold_nothing_back(words):
    assert len(orders(*CITIES, text=words)) == 6


@pytest.mark.parametrize(
    "choices",
    [
        ("All mammals lay eggs", "No bird has teeth", "Both lungs are alike"),
        ("Vse rastline cvetijo", "Nobena riba ne diha", "Druga svetovna vojna"),
        ("1", "2", "3"),
        ("1,2", "2 + 3", "1/2"),
        ("2 A", "3 A", "1 °C"),
        ("J. B. Priestley", "A. A. Milne", "A true story"),
        ("a cat", "a dog", "a cow"),
        ("Vitamin A", "Vitamin B", "Vitamin C"),
        tuple(joined([formula(tex)]) for tex in ("a+b", "a-b", "a")),
    ],
)
def test_ordinary_choices_all_move(choices):
    assert len(orders(*choices)) == 6
