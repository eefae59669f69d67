"""Chunks behave as the tuple that they stand for, and an edit leaves most of them shared."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizeditor.model import Question, Quiz, edits
from quizeditor.model.chunks import Chunks

QUIZ = Quiz(questions=[Question("Alike?", topic=f"T{row // 300}") for row in range(700)])
ROWS = st.integers(0, 600)
EDITS = st.tuples(st.sets(ROWS, max_size=3), ROWS, st.sampled_from([0, 1, 300]))


def ids(questions):
    return [each._id for each in questions]


def same_at_start(one, other):
    return next((at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a is not b), None)


@given(st.lists(EDITS, max_size=4), ROWS)
def test_chunks_follow_any_edits(changes, row):
    quiz, chunks = QUIZ, Chunks.of(QUIZ.questions)
    for removed, place, added in changes:
        old, new = chunks, [Question("Alike?") for _each in range(added)]
        quiz = edits.insert(edits.remove(quiz, removed), place, new)
        chunks = old.without([old[row]._id for row in removed]).inserted(place, new)
        assert ids(Chunks.of(quiz.questions, old)) == ids(chunks)
        head, tail = chunks.common_ends(old)
        before, after = ids(old), ids(quiz.questions)
        assert (before[:head], before[::-1][:tail]) == (after[:head], after[::-1][:tail])
        assert head + tail <= min(len(before), len(after))
        assert same_at_start(old, quiz.questions) in (head, None)

    questions = quiz.questions
    assert (ids(chunks), len(chunks)) == (ids(questions), len(questions))
    assert ids(chunks[row : row + 200]) == ids(questions[row : row + 200])
    assert ids(Chunks(chunks.between(row, 650))) == ids(questions[row:650])
    assert chunks[-1] is questions[-1]
    assert [chunks.row_of(questions[at]._id) for at in (row, 0)] == [row, 0]
    assert chunks.rows_of([questions[650]._id, -1, questions[row]._id]) == [row, 650]
    assert chunks.topics() == {each.topic for each in questions}


def test_an_edit_makes_one_new_chunk_and_leaves_the_old_state_alone():
    old = Chunks.of(QUIZ.questions)
    edited = old.with_question(300, replace(old[300], text="New?"))
    added = Chunks.of(edits.insert(QUIZ, 300, [Question()]).questions, old)

    assert (old[300].text, edited[300].text) == ("Alike?", "New?")
    for new in (edited, added):
        assert len(set(new.chunks) - set(old.chunks)) == 1 < len(old.chunks)
    assert (edited.common_ends(old), added.common_ends(old)) == ((300, 399), (300, 400))


def test_no_questions():
    none = Chunks.of(())
    assert (len(none), none.row_of(1), none[:1]) == (0, None, ())
    assert ids(none.inserted(0, QUIZ.questions)) == ids(QUIZ.questions)
    assert none.common_ends(Chunks.of(QUIZ.questions)) == (0, 0)
    with pytest.raises(IndexError):
        none[0]
