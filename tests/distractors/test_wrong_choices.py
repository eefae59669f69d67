"""Wrong choices come from like questions, and are never right."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

import quizeditor
from quizeditor import Choice, Kind, Picture, Question, Sound
from quizeditor.markup.tex import formula
from quizeditor.model.changing_kind import with_kind
from quizeditor.model.content import Mark, Run, formulas_in, joined
from quizeditor.model.doubt import Doubt
from quizeditor.model.grade import Fit
from quizeditor.model.typed_answers import fit_of
from quizeditor.text.cleaning import without_accents
from tests.support.lists import CAPITALS, WORDS, listed, notes, offered, result, suggesting


def test_a_word_list_gets_choices_evenly_and_the_right_one_anywhere():
    old = listed(WORDS)
    new = result(suggesting(old))
    assert [each.right_answers for each in new] == [each.answers for each in old]
    assert {len(each.choices) for each in new} == {4}
    uses = Counter(c.text for each in new for c in each.choices if not c.correct)
    assert len(uses) == len(old)
    assert max(uses.values()) <= 5
    assert {each.body.right_response() for each in new} == {0, 1, 2, 3}


def test_questions_that_are_done_one_by_one_follow_no_pattern():
    sums = [Question(f"{at} + 50 = ?", (str(at + 50),)) for at in range(40)]
    new = [result(suggesting([each]))[0] for each in sums]
    assert {each.body.right_response() for each in new} == {0, 1, 2, 3}
    ranks = {sorted(each.body.texts(), key=int).index(each.right_answers[0]) for each in new}
    assert ranks == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("answer", "same"),
    [
        ("čebela", "Cebela"),
        ("Bär", "baer"),
        ("Straße", "STRASSE"),
        ("big, large", "large"),
        ("automobile", "car / automobile"),
        ("hound+dog", "a dog"),
        ("der Hund", "Hund"),
        ("l'acqua", "acqua"),
        ("(to) run", "to run"),
        ("colo(u)r", "colour"),
        ("Natrium (Na)", "Natrium"),
        ("France Prešeren", "Prešeren"),
        ("J. S. Bach", "Johann Sebastian Bach"),
        ("v Ljubljani", "Ljubljana"),
        ("ob Savi", "v Savo"),
        ("reka Sava", "ob Savi"),
        ("Ivan Cankar", "Cankar Ivan"),
        ("Queen Elizabeth", "Elizabeth I"),
        ("the United States", "the USA"),
        ("the colour", "the color"),
        ("centre", "center"),
        ("learnt", "learned"),
        ("e-mail", "email"),
        ("x + y", "y + x"),
    ],
)
def test_another_spelling_of_the_answer_is_not_offered(answer, same):
    other = "y + z" if " + " in same else "okno"
    questions = [Question("one", tuple(answer.split("+")) if "x" not in answer else (answer,))]
    questions += [Question("two", (same,)), Question("three", (other,))]
    assert offered(suggesting(questions, [0])) == {other}


@pytest.mark.parametrize(
    ("pairs", "barred"),
    [
        ("bank=banka; Bank=breg", "breg"),
        ("big=velik; big, tall=visok", "visok"),
        ("big=velik; large=velik; large=obsežen", "obsežen"),
        ("car=avto; vehicle=avto+vozilo; carriage=vozilo", "vozilo"),
        ("velik=big; large=velik; obsežen=large", "large"),
    ],
)
def test_what_the_list_shows_to_be_right_is_not_offered(pairs, barred):
    offers = offered(suggesting(listed(pairs + "; window=okno"), [0], size=6))
    assert "okno" in offers
    assert barred not in offers


@pytest.mark.parametrize("medium", [Picture, Sound])
def test_pictures_and_sounds_are_compared_by_content(medium):
    files = {"a": b"same", "b": b"same", "c": b"other"}
    field = "image" if medium is Picture else "sound"
    questions = [
        Question("What is this?", (answer,), **{field: medium(name)})
        for name, answer in zip(files, ["puma", "cougar", "lynx"], strict=True)
    ]
    assert offered(suggesting(questions, files=files)) == {"lynx"}


@pytest.mark.parametrize(
    "text",
    [
        "Name one river in Slovenia.",
        "Give an example of a river.",
        "Which river is not in Asia?",
        "How long is the river (+/- 50 km)?",
        "Naštej eno reko.",
        "Nennen Sie einen Fluss.",
        "Nomina un fiume.",
    ],
)
def test_a_question_with_many_right_answers_is_left(text):
    rivers = listed("Celje=Savinja; Maribor=Drava", "Which river flows through {}?")
    plan = suggesting([Question(text, ("Sava",)), *rivers])
    assert notes(plan)[0] == ["MANY_ANSWERS"]


@pytest.mark.parametrize(
    "text",
    [
        "Napiši večkratnik števila 5.",
        "Katero število je manjše od 10?",
        "Katero število je delitelj števila 12?",
        "Zapiši sodo število.",
        "Katero praštevilo leži med 1 in 20?",
        "Which number is a factor of 12?",
        "What is a multiple of 2?",
        "Which number is greater than 1?",
        "Solve x² − 5x + 6 = 0",
        "Solve 2x < 7",
        "Welche Zahl ist durch 2 teilbar?",
        "Quale numero è minore di 10?",
    ],
)
def test_a_number_that_is_one_of_many_gets_no_near_misses(text):
    assert notes(suggesting([Question(text, ("2",))])) == {0: ["MANY_ANSWERS"]}


@pytest.mark.parametrize(
    "text",
    [
        "What is the greatest common divisor of 24 and 36?",
        "Which number is 2 greater than 10?",
        "How many factors of 60 are there?",
        "Katero število je za 3 manjše od 15?",
        "Kateri je najmanjši skupni večkratnik števil 4 in 6?",
        "What is the atomic number of magnesium?",
        "Solve 2x + 1 = 25",
        "What is 3² + 3 = ?",
        "A = a · b, a = 3, b = 4. How many m² is A?",
    ],
)
def test_a_number_that_is_singled_out_gets_them(text):
    assert len(offered(suggesting([Question(text, ("12",))]))) == 3


def test_an_answer_that_was_set_aside_is_not_offered_later():
    questions = listed("Tom Sawyer=Twain+Clemens; Huck=Clemens; Emma=Austen", "Who wrote {}?")
    again = suggesting(result(suggesting(questions, [0])), [0])
    assert notes(again) == {0: ["NOTHING_ALIKE"]}


def test_two_photos_of_one_thing_are_not_told_apart_by_their_numbers():
    names = ["bee 2", "bee", "bee (3)", "ant", "wasp 1"]
    questions = [Question("What is this?", (name,), image=Picture(name)) for name in names]
    plan = suggesting(questions, files={name: name.encode() for name in names})
    assert [offered(plan, at) for at in range(3)] == [{"ant", "wasp 1"}] * 3


def test_exercises_without_question_marks_keep_to_themselves():
    plan = suggesting(
        listed("go=went; see=saw; eat=ate", "Past simple of {}")
        + listed("hot=cold; fast=slow; old=new", "Opposite of {}")
    )
    assert [offered(plan, at) for at in (0, 3)] == [{"saw", "ate"}, {"slow", "new"}]


def test_only_like_questions_lend_their_answers():
    questions = [
        *listed(CAPITALS, "What is the capital of {}?"),
        *listed("Hamlet=Shakespeare; Faust=Goethe", "Who wrote {}?"),
        *listed("Who painted Guernica?=Picasso; What is the largest planet?=Jupiter"),
        *listed("What is the largest ocean?=Pacific; Is Pluto a planet?=No"),
    ]
    plan = suggesting(questions)
    assert offered(plan) < {"Paris", "Seoul", "Juba", "Tokyo", "Rome"}
    assert offered(plan, 6) == {"Goethe", "Picasso"}
    assert list(notes(plan).values())[-4:] == [
        ["FEWER"],
        ["NOTHING_ALIKE"],
        ["NOTHING_ALIKE"],
        ["YES_OR_NO"],
    ]


def test_the_noun_tells_what_is_asked_for():
    questions = listed(
        "Katera je najdaljša slovenska reka?=Sava; Katera reka teče skozi Ptuj?=Drava; "
        "Katera je najvišja slovenska gora?=Triglav; Who came first?=Henry VII; "
        "Who came next?=Henry VIII"
    )
    plan = suggesting(questions)
    assert [offered(plan, at) for at in (0, 2, 3)] == [{"Drava"}, set(), {"Henry VIII"}]


def test_a_capital_is_a_city():
    questions = listed(
        "Quale città è la Serenissima?=Venezia; Qual è la capitale della Francia?=Parigi; "
        "Qual è il capoluogo del Piemonte?=Torino; Quale fiume attraversa Roma?=Tevere"
    )
    assert offered(suggesting(questions)) == {"Parigi", "Torino"}


def test_the_article_the_part_of_speech_and_the_topic_are_kept():
    groups = [
        listed("dog=der Hund; table=der Tisch; tree=der Baum; moon=der Mond"),
        listed("cat=die Katze; door=die Tür; sun=die Sonne; milk=die Milch"),
        listed("to run=laufen; to eat=essen; to see=sehen; to sing=singen"),
        listed("red=rot; old=alt; new=neu; fast=schnell"),
        listed("blue=blu; cold=freddo; hot=caldo; slow=lento", topic="Italian"),
    ]
    new = result(suggesting([each for group in groups for each in group]))
    for at, question in enumerate(new):
        assert set(question.body.texts()) == {each.answers[0] for each in groups[at // 4]}


@pytest.mark.parametrize("layout", ["all twice", "all twice, mixed", "half and half"])
def test_a_list_that_is_asked_both_ways_keeps_to_one_language(layout):
    there = listed(WORDS)
    back = [Question(each.answers[0], (each.text,)) for each in there]
    questions = there[:20] + back[20:] if layout == "half and half" else there + back
    if layout.endswith("mixed"):
        Random(1).shuffle(questions)
    english = {each.text for each in there}
    new = result(suggesting(questions))
    pure = [len({c.text in english for c in each.choices}) == 1 for each in new]
    assert sum(pure) >= (0.85 if layout.endswith("mixed") else 1) * len(questions)


def test_a_question_with_choices_is_only_filled_up():
    bold = joined([Run("Quito", Mark.BOLD)])
    own = Choice("Lima", True), Choice(bold), Choice("None of these")
    questions = listed(CAPITALS, "What is the capital of {}?")
    questions[0] = Question(questions[0].text, (), (own[0], Choice(""), *own[1:]))
    choices = result(suggesting(questions, [0], size=5))[0].choices
    assert len(choices) == 5
    assert tuple(each for each in choices if each in own) == own
    assert choices[-1] == own[-1]
    assert any(each.text is bold for each in choices)
    assert notes(suggesting(questions, [0], size=3)) == {0: ["ENOUGH"]}


def test_formulas_and_pictures_get_their_like():
    sums = [Question(f"Expand {at}", (joined([formula(f"x^2+{at}x+1")]),)) for at in range(2, 6)]
    flags = [
        Question(f"Which is the flag of {name}?", (), (Choice("", True, image=Picture(name)),))
        for name in ("Peru", "Chad", "Mali", "Cuba")
    ]
    new = result(suggesting([*sums, *flags, *listed(WORDS)]))
    assert [bool(formulas_in(c.text)) for each in new[:4] for c in each.choices] == [True] * 16
    assert {c.image.src for c in new[4].choices} == {"Peru", "Chad", "Mali", "Cuba"}


def test_other_accepted_answers_are_mentioned_and_return_with_the_kind():
    plan = suggesting(
        listed("velik=big+large; avto=automobile+auto; lep=nice, fair+fair; " + WORDS)
    )
    assert notes(plan) == {0: ["SETS_ANSWERS_ASIDE"], 1: ["SETS_ANSWERS_ASIDE"]}
    assert with_kind(result(plan)[0], Kind.OPEN, "en").answers == ("big", "large")


def test_nothing_becomes_ready_by_being_converted():
    questions = listed(WORDS)
    questions[0] = replace(questions[0], doubt=Doubt("numbering"))
    questions[1:4] = Question("house"), Question("", ("voda",)), Question("window", ("okno", ""))
    plan = suggesting(questions)
    new = result(plan)
    assert notes(plan) == {row: ["UNFINISHED"] for row in (1, 2, 3)}
    assert (new[0].doubt, new[1:4]) == (questions[0].doubt, tuple(questions[1:4]))
    assert not any("pes" in each.body.texts() for each in new[1:])


def test_others_replace_what_was_struck_and_that_never_returns():
    plan = suggesting(listed(WORDS)[:7])
    line = plan.lines[0]
    struck, *kept = line.offers
    line.struck = {0}
    assert plan.renew(line)
    assert (line.offers[:2], len(line.kept)) == (kept, 3)
    for _round in range(6):
        plan.renew(line)
        assert struck not in line.offers
    line.struck = {0, 1, 2}
    assert result(plan)[0].kind is Kind.OPEN


def disguised(word, random):
    ways = ("{}", "the {}", "{} (n.)", "{}.", "{}, xyz", "abc / {}")
    return random.choice(ways).format(random.choice((str, str.upper, without_accents))(word))


@pytest.mark.parametrize("seed", range(25))
def test_no_wrong_choice_is_ever_right(seed, tmp_path):
    random = Random(seed)
    terms, words = zip(*(each.split("=") for each in WORDS.split("; ")), strict=True)
    pairs = [(random.choice(terms), random.sample(words, random.choice((1, 1, 2)))) for _ in terms]
    old = [Question(term, tuple(disguised(w, random) for w in own)) for term, own in pairs]
    new = result(suggesting(old, size=random.randint(2, 6)))
    assert any(each.choices for each in new)
    for (term, _own), before, after in zip(pairs, old, new, strict=True):
        right = [word for other, own in pairs if other == term for word in own]
        for wrong in (each.text for each in after.choices if not each.correct):
            assert fit_of(wrong, before.answers) is Fit.WRONG
            shown = without_accents(wrong).replace(",", " ").replace(".", " ").split()
            assert not set(shown) & set(map(without_accents, right))
    quizeditor.save(quizeditor.Quiz("Words", new), tmp_path / "quiz")
    codes = {each.code for each in quizeditor.validate(tmp_path / "quiz").findings}
    assert codes <= {"question-duplicate"}
