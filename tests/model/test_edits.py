import pytest
from hypothesis import given

from quizeditor.model import Choice, Kind, Picture, Question, Quiz, edits
from quizeditor.model.chunks import Chunks
from quizeditor.model.fields import Part
from quizeditor.model.kinds.match import Match, Pair
from quizeditor.model.kinds.order import Order
from quizeditor.model.question import map_texts, texts_of
from tests.support.strategies import questions


@pytest.mark.parametrize(
    ("rows", "before", "order"),
    [
        ([0], 2, "bacd"),
        ([3], 0, "dabc"),
        ([2, 0], 4, "bdac"),
        ([0, 3], 2, "badc"),
        ([1], 1, "abcd"),
    ],
)
def test_moving(rows, before, order):
    questions = Chunks.of([Question(text) for text in "abcd"])
    moved = questions.moved([questions[row]._id for row in rows], before)
    assert "".join(question.text for question in moved) == order


def test_a_third_choice_makes_a_true_false_question_a_choice_question():
    question = edits.with_choices(Question(kind=Kind.TRUE_FALSE), list(map(Choice, "abc")))
    assert (question.kind, len(question.choices)) == (Kind.CHOICE, 3)


def test_a_copy_is_equal_but_is_another_question():
    question = Question("Q", ["A"])
    assert edits.copy_of(question) == question
    assert edits.copy_of(question)._id != question._id


@given(questions(finished=False))
def test_mapping_reaches_every_text(question):
    marked = map_texts(question, lambda text: f"{text}!")
    assert list(texts_of(marked)) == [(*at, f"{t}!") for *at, t in texts_of(question)]
    assert map_texts(question, str) is question


def test_two_pictures_can_swap_names():
    quiz = Quiz(questions=[Question(image=Picture("a", "Alt"), answer_image=Picture("b"))])
    (question,) = edits.rename_media(quiz, {"a": "b", "b": "a"}).questions
    assert (question.image, question.answer_image) == (Picture("b", "Alt"), Picture("a"))


@pytest.mark.parametrize(
    "question",
    [
        Question("Q", choices=[Choice("a", True), Choice("b"), Choice("c")]),
        Question("Q", choices=[Choice("a", True), Choice("b")], kind=Kind.TRUE_FALSE),
        Question("Q").with_body(Order(("a", "b", "c"))),
        Question("Q").with_body(Match((Pair("a", "b"), Pair("c", "d")))),
    ],
)
def test_each_option_takes_a_picture_and_gives_it_up(question):
    picture = Picture("owl.png")
    for item in range(len(question.body.texts())):
        changed = edits.with_picture(question, Part.OPTION_IMAGE, picture, item)
        assert changed.body.pictures() == [(item, picture)]
        assert edits.picture_at(changed, Part.OPTION_IMAGE, item) == picture
        assert edits.picture_at(changed, Part.OPTION_IMAGE, item + 1) is None
        assert edits.with_picture(changed, Part.OPTION_IMAGE, None, item) == question


@pytest.mark.parametrize(
    "question", [Question("Q", ["a"]), Question("Q").with_body(Match(extras=("a",)))]
)
def test_an_answer_or_an_extra_has_no_room_for_a_picture(question):
    with pytest.raises(IndexError):
        edits.with_picture(question, Part.OPTION_IMAGE, Picture("owl.png"))


def test_true_and_false_follow_a_change_of_language_unless_she_chose_the_words():
    usual, own = (
        Question("Q", choices=[Choice(yes), Choice(no, True)], kind=Kind.TRUE_FALSE)
        for yes, no in (("True", "False"), ("Yes", "No"))
    )
    quiz = edits.with_language(Quiz(questions=[usual, own], lang="en"), "sl")
    assert [each.right_answers for each in quiz.questions] == [("Ne drži",), ("No",)]
