"""Searching, drawing and gathering."""

import shutil
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import quizeditor
from quizeditor.checks.checker import check
from quizeditor.library.database import Database
from quizeditor.library.drawing import draw
from quizeditor.library.gathering import gather
from quizeditor.library.searching import Query, search, topics_of
from quizeditor.library.words import matches_in, words_in
from quizeditor.storage.files.stored import Store
from quizeditor.storage.opening import open_package
from quizeditor.storage.snapshot import Snapshot
from quizeditor.text.names import NamePool
from tests.support.library import asking, quiz_in, updated
from tests.support.packages import REPOSITORY, choice_question, index, make_folder, png

TEXTS = [
    "Kje teče Soča?",
    "Wie heißt die größte Straße?",
    "Dov'è la città dell’acqua?",
    "Kdo je Đoković?",
    "Kaj je c\u030cebela?",
    "Kaj je H₂O in 3,14?",
    "Podzem\xadna jama",
    "中国的首都",
    "Где течёт Волга?",
    "NOT this OR that",
]


@pytest.fixture
def database(user_folder):
    return Database(user_folder / "quizzes.sqlite")


def texts(database, *query, **filters):
    return [hit.entry.text for hit in search(database, Query(*query, **filters)).hits]


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("SOCA", [0]),
        ("soč tec", [0]),
        ("oča", []),
        ("soča straße", []),
        ("strasse GROSS", [1]),
        ("STRAẞE", [1]),
        ("citta acq", [2]),
        ("dell'acqua", [2]),
        ("dokovic", [3]),
        ("čeb", [4]),
        ("h2o", [5]),
        ("3,14", [5]),
        ("podzemna", [6]),
        ("首都", [7]),
        ("ВОЛ", [8]),
        ("NOT OR", [9]),
        ('"kje* (soča', [0]),
        ("kaj", [4, 5]),
        ("?", []),
        ("¶open", []),
        ("", range(len(TEXTS))),
    ],
)
def test_capitals_and_accents_do_not_matter_and_words_match_by_their_beginnings(
    database, tmp_path, words, found
):
    updated(database, quiz_in(tmp_path / "quiz", *(asking(each, "x") for each in TEXTS)))
    assert texts(database, words) == [TEXTS[at] for at in found]


def test_any_search_finds_what_going_through_all_questions_would(database, tmp_path):
    updated(database, quiz_in(tmp_path / "quiz", *(asking(each, "x") for each in TEXTS)))
    pieces = st.sampled_from(" ".join(TEXTS).split()).flatmap(
        lambda word: st.integers(1, len(word)).map(lambda end: word[:end])
    )

    @given(st.lists(pieces | st.text(max_size=3), min_size=1, max_size=3).map(" ".join))
    def agrees(words):
        wanted = words_in(words)
        found = [
            text
            for text in TEXTS
            if all(any(w.startswith(each) for w in words_in(f"{text} x")) for each in wanted)
        ]
        assert texts(database, words) == (found if wanted or not words.strip() else [])

    agrees()


def test_the_words_that_were_found_can_be_pointed_at():
    text = "Die größte Straße, c\u030cebela"
    found = [text[start:end] for start, end in matches_in(text, ("gross", "ceb"))]
    assert found == ["größte", "c\u030cebela"]


def test_every_kind_is_found_by_its_answers_and_filtered(database):
    updated(database, folder := REPOSITORY / "examples" / "every_kind")
    questions = quizeditor.load(folder).quiz.questions
    for number, question in enumerate(questions, 1):
        words = " ".join([*question.right_answers, question.explanation])
        hits = search(database, Query(words, kind=question.kind)).hits
        assert number in [hit.entry.number for hit in hits]
        assert {hit.entry.kind for hit in hits} == {question.kind}


def test_topics_ignore_capitals_and_fall_back_on_the_title(database, tmp_path):
    quiz_in(tmp_path / "a", asking("A", topic="Reke"), asking("B", topic="Reke"), title="Voda")
    quiz_in(
        tmp_path / "b", asking("C", topic="reke "), asking("D"), choice_question(), title="Gore"
    )
    updated(database, tmp_path)
    topics = topics_of(database, Query(topics=frozenset(["Gore"])))
    assert topics == ({"Reke": 3, "Gore": 2}, {"Gore"})
    assert topics_of(database, Query(kind="choice")).counts == {"Gore": 1}
    assert sorted(texts(database, topics=frozenset(["RÉKE"]))) == ["A", "B", "C"]
    assert sorted(texts(database, "sava", frozenset(["Reke", "Gore"]))) == ["A", "B", "C", "D"]
    assert search(database, Query("sava"), 3).total == 4


def test_a_draw_is_even_among_topics_and_takes_only_different_finished_questions(
    database, tmp_path
):
    rivers = [asking(f"Reka {n}?", topic="Reke") for n in range(40)]
    peaks = [asking(f"Gora {n}?", topic="Gore") for n in range(6)]
    doubted = asking("Dvom?").replace("<text>", '<?quizeditor-doubt reason="numbering"?><text>')
    quiz_in(tmp_path / "a", *rivers, *peaks, asking("Osnutek?", ""), doubted)
    quiz_in(tmp_path / "b", *peaks)
    updated(database, tmp_path)
    hits = search(database, Query()).hits

    def drawn(count, seed=0, **options):
        return [hit.entry.text for hit in draw(hits, count, Random(seed), **options)]

    for count, of_each in ((10, {"Reka": 5, "Gora": 5}), (20, {"Reka": 14, "Gora": 6})):
        assert Counter(text[:4] for text in drawn(count, is_even=True)) == of_each
    assert len(everything := drawn(100, is_even=False)) == len(set(everything)) == 46
    assert {text for seed in range(80) for text in drawn(10, seed, is_even=False)} == {*everything}
    known = {hit.entry.likeness for hit in hits if "Reka" in hit.entry.text}
    assert len(drawn(100, is_even=False, known=known)) == 6


def gathered(database, tmp_path, into=None, hits=None):
    into, hits = into or Snapshot(), hits or search(database, Query()).hits
    hits = sorted(hits, key=lambda hit: (hit.path, hit.entry.number))
    return gather(hits, into, NamePool(into.files), Store(tmp_path / "store"))


def test_gathering_tells_pictures_by_their_bytes_and_not_by_their_names(database, tmp_path):
    for name, file, colour in (
        ("a", "1.png", "red"),
        ("b", "1.png", "blue"),
        ("c", "2.png", "red"),
    ):
        quiz_in(tmp_path / name, asking("Kaj?", image=file), files={file: png(colour)}, lang="sl")
    updated(database, tmp_path)
    result = gathered(database, tmp_path)
    for name in "abc":
        shutil.rmtree(tmp_path / name)
    questions, files = result.taken
    assert [files[each.image.src].read("") for each in questions] == [png("red"), png("blue")]
    assert (len(files), result.duplicates, result.lang, result.troubles) == (2, 1, "sl", [])


def test_a_draw_tells_questions_apart_by_their_pictures(database, tmp_path):
    for name, side in (("a", 10), ("b", 200), ("c", 10)):
        picture = {f"{name}.png": png("red", (side, side))}
        quiz_in(tmp_path / name, asking("Kaj?", image=f"{name}.png"), files=picture)
    updated(database, tmp_path)
    assert len(draw(search(database, Query()).hits, 5, Random(0), is_even=False)) == 2


def test_of_duplicates_the_best_copy_is_taken(database, tmp_path):
    explained = asking("Kaj?").replace("</question>", "<explanation>Zato.</explanation></question>")
    doubted = explained.replace("<text>", '<?quizeditor-doubt reason="numbering"?><text>')
    for name, question in (("a", doubted), ("b", asking("Kaj?")), ("c", explained)):
        quiz_in(tmp_path / name, question)
    updated(database, tmp_path)
    (taken,) = gathered(database, tmp_path).taken.questions
    assert (taken.explanation, taken.doubt) == ("Zato.", None)


def test_a_question_that_another_quiz_answers_differently_is_in_doubt(database, tmp_path):
    rivers = asking("A river?", "Sava"), asking("A river?", "Mura")
    quiz_in(tmp_path / "a", asking("Capital?", "Sydney"), choice_question("Which?"), *rivers)
    other_choices = choice_question("Which?", ("*63", "64"))
    quiz_in(tmp_path / "b", asking("Capital?", "Canberra"), other_choices)
    updated(database, tmp_path)
    for into, doubted in (
        (None, ["Sydney", "Canberra"]),
        (open_package(tmp_path / "b").snapshot, ["Sydney"]),
    ):
        questions = gathered(database, tmp_path, into).taken.questions
        assert [each.right_answers[0] for each in questions if each.doubt] == doubted


def test_a_question_whose_picture_is_missing_is_taken_once(database, tmp_path):
    for name in "ab":
        quiz_in(tmp_path / name, asking("Kaj?", image="gone.png"))
    updated(database, tmp_path)
    assert len(gathered(database, tmp_path).taken.questions) == 1
    assert gathered(database, tmp_path, open_package(tmp_path / "a").snapshot).duplicates == 2


def test_every_kind_arrives_whole_and_only_once(database, tmp_path):
    updated(database, folder := REPOSITORY / "examples" / "every_kind")
    source, (questions, files) = open_package(folder).snapshot, gathered(database, tmp_path).taken
    assert tuple(questions) == source.quiz.questions
    assert check(Snapshot(source.quiz, files)).findings == ()
    again = gathered(database, tmp_path, source)
    assert (*again.taken, again.duplicates) == ([], {}, len(questions))


def test_gathering_takes_the_quizzes_as_they_are_now(database, tmp_path):
    quiz_in(tmp_path / "edited", asking("Moved?"), asking("Reworded?"), choice_question())
    quiz_in(tmp_path / "gone", asking("Gone?"))
    updated(database, tmp_path)
    corrected = choice_question(choices=("*54", "56"))
    quiz_in(
        tmp_path / "edited", asking("New?"), asking("Other words?"), corrected, asking("Moved?")
    )
    shutil.rmtree(tmp_path / "gone")
    result = gathered(database, tmp_path)
    taken = [(each.text, *each.right_answers) for each in result.taken.questions]
    assert taken == [("Moved?", "Sava"), ("How much is 7 × 8?", "54")]
    assert [each.split(" in ")[0].split(". ")[0] for each in result.troubles] == [
        "“Reworded?” has been changed or deleted",
        "“gone” cannot be opened",
    ]


def test_a_question_from_a_damaged_index_does_not_become_ready(database, tmp_path):
    odd = asking("Odd?").replace("</question>", "<anser>Drava</anser></question>")
    quiz_in(tmp_path / "a", odd, asking("Sound?"))
    make_folder(tmp_path / "b", {"index.xml": index(asking("Cut?"), asking("Lost?"))[:-60]})
    updated(database, tmp_path)
    doubts = {each.text: bool(each.doubt) for each in gathered(database, tmp_path).taken.questions}
    assert doubts == {"Odd?": True, "Sound?": False, "Cut?": True}
