from hypothesis import given, settings
from hypothesis import strategies as st

from quizeditor.formats.moodle.aiken import FORMAT as AIKEN
from quizeditor.formats.moodle.aiken.writing import NUMBERS
from quizeditor.model import Choice, Picture, Question, Quiz, is_blank
from quizeditor.storage.snapshot import Snapshot
from tests.support.strategies import filled_texts, quizzes
from tests.support.typed import read_text

PAIR = (Choice("x"), Choice("<b>y</b>", True))
LOOKALIKES = (
    "A. x",
    "ANSWER: B",
    "*x",
    "**x**",
    "# x",
    "Odgovor: x",
    "x a) y b) z",
    "| x |",
    "___",
)
lines = st.sampled_from(LOOKALIKES) | filled_texts.map(lambda text: " ".join(text.split())).filter(
    lambda text: not is_blank(text)
)


def written(*questions, title=""):
    return AIKEN.write(Snapshot(Quiz(title, questions)))


def test_the_file_and_its_losses():
    exported = written(
        Question("Čaj\nali kava?", (), (*PAIR, Choice("")), topic="t", image=Picture("a.png")),
        Question("Open?", ("yes",)),
        Question("Draft?", (), (Choice("x"), Choice("y"))),
        Question("Both?", (), (Choice("x", True), Choice("y", True))),
        title="Kviz",
    )
    assert exported.data.decode() == "Čaj ali kava?\nA. x\nB. <b>y</b>\nANSWER: B\n"
    assert exported.questions == 1
    assert list(map(str, exported.losses)) == [
        "The quiz's title",
        "Pictures (question 1)",
        "Topics (question 1)",
        "Empty choices (question 1)",
        "Line breaks (question 1)",
        "Open questions (question 2)",
        "Unfinished questions (question 3)",
        "Questions with several right choices (question 4)",
    ]


def test_a_number_that_begins_a_question_stays():
    questions = [Question("2. svetovna vojna?", (), PAIR), Question("Kdo?", (), PAIR)]
    assert read_text(written(*questions).data).questions == questions
    assert [loss.what for loss in written(questions[0]).losses] == [NUMBERS]


@st.composite
def held(draw):
    texts = draw(st.lists(lines, min_size=2, max_size=5))
    right = draw(st.integers(0, len(texts) - 1))
    return Question(draw(lines), (), [Choice(text, at == right) for at, text in enumerate(texts)])


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(held(), min_size=1, max_size=3))
def test_what_aiken_holds_comes_back_unchanged(questions):
    exported = written(*questions)
    assert not exported.losses
    assert read_text(exported.data).questions == questions


@settings(max_examples=40, derandomize=True, deadline=None)
@given(quizzes(finished=False))
def test_drafts_are_written_or_listed(quiz):
    exported = AIKEN.write(Snapshot(quiz))
    assert len(read_text(exported.data).questions) == exported.questions
    listed = {number for loss in exported.losses for number in loss.numbers}
    assert exported.questions + len(listed) >= len(quiz.questions)
