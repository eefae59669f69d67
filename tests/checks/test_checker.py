from itertools import islice

from hypothesis import given, settings
from hypothesis import strategies as st

from quizeditor.checks.checker import Checker, check, unfinished_rows
from quizeditor.model import Picture, Question, Quiz, edits
from quizeditor.model.chunks import Chunks
from quizeditor.progress import finish
from quizeditor.storage.files.stored import StoredFile
from quizeditor.storage.opening import open_package
from quizeditor.storage.revision import Revision
from quizeditor.storage.snapshot import Snapshot
from tests.support.packages import index, make_folder, png, question

FILES = {"a.png": StoredFile.in_memory(png()), "cut.png": StoredFile.in_memory(png()[:-20])}
QUESTIONS = [
    Question("Sound", ["A"], image=Picture("a.png", "Red")),
    Question("Damaged picture", ["A"], image=Picture("cut.png", "Red")),
    Question("No answer"),
    Question("The same damaged picture", ["A"], answer_image=Picture("cut.png", "Red")),
    Question("Is Triglav only a warning?", ["Triglav"]),
    Question("Missing picture", ["A"], image=Picture("gone.png")),
]


@given(st.lists(st.lists(st.sampled_from(QUESTIONS), max_size=6), min_size=2, max_size=5))
def test_a_checker_that_remembers_agrees_with_a_fresh_one(history):
    checker = Checker()
    for questions in history:
        snapshot = Snapshot(Quiz(questions=questions), FILES)
        checker.inspect_all(snapshot)
        assert tuple(checker.findings(snapshot)) == check(snapshot).findings


@given(
    st.lists(
        st.tuples(st.integers(0, 299), st.sampled_from([None, *QUESTIONS]), st.integers(0, 60))
    )
)
@settings(max_examples=15)
def test_checks_that_are_given_up_midway_leave_nothing_wrong_behind(changes):
    """In a quiz of several chunks, whose duplicates lie far apart."""
    quiz = Quiz(questions=[Question(f"Which is {row % 290}?", ["A"]) for row in range(300)])
    checker, questions = Checker(), Chunks.of(quiz.questions)
    checker.inspect_all(Snapshot(Quiz(questions=QUESTIONS), FILES))
    for row, new, steps in changes[:8]:
        quiz = edits.insert(quiz, row, [edits.copy_of(new)]) if new else edits.remove(quiz, [row])
        questions = Chunks.of(quiz.questions, questions)
        list(islice(checker.in_steps(Revision.of(Snapshot(quiz, FILES), questions)), steps))
    snapshot = Snapshot(quiz, FILES)
    findings = finish(checker.in_steps(Revision.of(snapshot, questions)))
    assert tuple(findings) == check(snapshot).findings
    assert "question-duplicate" in {each.code for each in findings}


def test_a_picture_counts_as_sound_until_it_is_inspected():
    snapshot, checker = Snapshot(Quiz(questions=QUESTIONS[:2]), FILES), Checker()
    assert checker.findings(snapshot) == []
    for name, stored in checker.uninspected(snapshot):
        checker.inspect(name, stored)
    assert [finding.code for finding in checker.findings(snapshot)] == ["image-damaged"]
    assert checker.uninspected(snapshot) == []


def test_errors_keep_questions_out_and_warnings_do_not():
    snapshot = Snapshot(Quiz(questions=QUESTIONS), FILES)
    assert unfinished_rows(snapshot, check(snapshot).findings) == [1, 2, 3, 5]


def test_a_flaw_moves_and_goes_with_its_question(tmp_path):
    odd = question("Odd").replace("<question>", '<question points="3">')
    snapshot = open_package(make_folder(tmp_path, {"index.xml": index(question(), odd)})).snapshot

    def flawed(quiz):
        return [finding.question for finding in check(snapshot.with_quiz(quiz)).findings]

    assert flawed(snapshot.quiz) == [2]
    assert flawed(Quiz("Turned", snapshot.quiz.questions[::-1])) == [1]
    assert flawed(edits.remove(snapshot.quiz, [1])) == []
