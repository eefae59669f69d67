"""Which marks a question depends on, and how they are kept where nothing can be drawn."""

import pytest

from quizeditor import Choice, Question, Quiz, from_markup
from quizeditor.formats.flattening import Holds, flatten
from quizeditor.model import Kind
from quizeditor.storage.snapshot import Snapshot


def as_text(text, *choices):
    question = Question(from_markup(text), choices=[Choice(from_markup(c)) for c in choices])
    flat = flatten(Snapshot(Quiz(questions=[question])), Holds(set(Kind)))
    (after,) = flat.quiz.questions
    return " | ".join([after.text, *after.body.texts()])


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Replace the word: I <u>goed</u> home.", "Replace the word: I _goed_ home."),
        ("What is the underlined word? It is <u>not</u> red.", "is _not_ red"),
        ("Which case has the word in bold, in I see <b>him</b>", "see *him*"),
        ("Določi sklon ležeče besede. Vidim <i>psa</i>.", "Vidim /psa/."),
        ("Bestimme das fettgedruckte Wort. Ich sehe <b>ihn</b>.", "sehe *ihn*."),
        ("Analizza la parola evidenziata. Vedo <i>lui</i>.", "Vedo /lui/."),
        ("Name the ending of walk<b>ed</b>.", "walk*ed*."),
        ("Which part of speech? The dog <b>runs</b> fast.", "dog *runs* fast"),
        ("Fill in: a<u>     </u>z", "a_____z"),
    ],
)
def test_a_mark_that_the_question_depends_on(text, kept):
    assert kept in as_text(text)


@pytest.mark.parametrize(
    "text",
    [
        "Which is <u>NOT</u> a planet?",
        "Katera žival <u>ni</u> sesalec?",
        "Which is the <b>largest</b> planet?",
        "<b>Which is the largest planet?</b>",
        "<u>Which is the largest planet?</u>",
        "<b>Task 3:</b> Who wrote <i>Hamlet</i>?",
        "Translate: <b>the dog</b>",
        "Solve 2<i>x</i> = <i>a</i>b.",
        "What does <code>print(1)</code> show?",
        "Who was Charles the Bold, of <i>Burgundy</i>?",
    ],
)
def test_mere_emphasis(text):
    assert as_text(text) == from_markup(text)


def test_choices_that_differ_only_in_marks_stay_different():
    assert as_text("Which?", "<i>a</i> b", "a <i>b</i>", "a b") == "Which? | /a/ b | a /b/ | a b"
    assert as_text("Which?", "<i>a</i> b", "a <i>c</i>") == "Which? | a b | a c"
