import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from quizeditor.model.question import has_rich_text
from tests.support.documents import (
    equation,
    in_full,
    letters,
    marked,
    p,
    read_body,
    run,
    structure,
    table,
)
from tests.support.typed import brief


@pytest.fixture
def read(tmp_path):
    return lambda text: read_body(tmp_path, *map(marked, text.split("\n")))


KEPT = {
    "1. Which is [b:not] a bird?\na) bat*\nb) owl": "Which is [b:not] a bird? {*bat|owl}",
    "[b:1. Who wrote ][bi:Hamlet][b:?]\nAnswer: he": "Who wrote [i:Hamlet]? = he",
    "[b:1. Name the tense.] She [u:ran].\nAnswer: past": "Name the tense. She [u:ran]. = past",
    "1. Translate:\n[i:Der Hund bellt.]": "Translate:\n[i:Der Hund bellt.]",
    "1. Is [u:her ]a pronoun?[b: ]\nAnswer: yes": "Is [u:her] a pronoun? = yes",
    "1. Paris is in [u:     ].\nAnswer: France": "Paris is in [u:     ]. = France",
    "1. Correct the underlined word: [u:its]\nAnswer: its": (
        "Correct the underlined word: [u:its] = its"
    ),
    "1. H[_:2]O?\nAnswer: 2[^:1][^:0] l\nExplanation: It is [b:wet].": (
        "H[_:2]O? = 2[^:10] l (It is [b:wet].)"
    ),
    "1. What is [c:x + 1]?\na) [c:2]*\nb) [c:3]\nc) an error": (
        "What is [c:x + 1]? {*[c:2]|[c:3]|an error}"
    ),
    "1. Odd? a) c[u:a]t b) [b:l][bu:a][b:te] c) h[u:a]t": "Odd? {c[u:a]t|*l[u:a]te|h[u:a]t}",
    "1. Ice?\na) does [b:not] float\nb) floats*": "Ice? {does [b:not] float|*floats}",
    "1. It was 1917. [b:Where]?  [i:Why]?\nAnswer: so": "It was 1917. [b:Where]?  [i:Why]? = so",
    "1. Area?\na) m[^:2]*\nb) m": "Area? {*m[^:2]|m}",
    "1. Water?\na) x\nb) y\nAnswer: b, because H[_:2]O": "Water? {x|*y} (because H[_:2]O)",
    "1. Gas? (Answer: O[_:2])": "Gas? = O[_:2]",
    "1. Gas?\nAnswer: O[_:2]\nWrong answers: H[_:2]O, Fe": "Gas? {*O[_:2]|H[_:2]O|Fe}",
    "1. Gas? (2 points)\n\nAnswers\n1. O[_:2]": "Gas? = O[_:2]",
    "What is 2[^:3]? 2[^:2] + 4": "What is 2[^:3]? = 2[^:2] + 4",
}


@pytest.mark.parametrize("text", KEPT)
def test_marks_reach_every_text(read, text):
    assert list(map(in_full, read(text).questions)) == [KEPT[text]]


def test_marks_come_out_of_tables(tmp_path):
    def cells(*rows):
        return table(*([marked(text) for text in row] for row in rows))

    pairs = cells(["Is [i:it] a gas?", "O[_:2]"], ["And this?", "[b:no]"])
    data = cells(["[b:Gas]", "[b:Mass]"], ["O[_:2]", "32"])
    key = cells(["1", "N[_:2]"], ["2", "cm[^:2]"])
    assert list(map(in_full, read_body(tmp_path, pairs).questions)) == [
        "Is [i:it] a gas? = O[_:2]",
        "And this? = no",
    ]
    imported = read_body(tmp_path, p("1. Lighter?"), data, p("2. Unit?"), p("Answers"), key)
    assert list(map(in_full, imported.questions)) == [
        "Lighter?\nGas | Mass\nO[_:2] | 32 = N[_:2]",
        "Unit? = cm[^:2]",
    ]


PLAIN = [
    "[b:1. Who?]\na) x\nb) [b:y]",
    "[b:1.] Who?\n[b:a)] x\n[b:b)] y\n[b:Answer:] b",
    "1. [bi:Who?] [i:(1 point)]\n[b:Answer: ][bu:she]\nExplanation: [i:It was her.]",
    "1. [u:Who?]\na) [i:x]\nb) [i:y]*",
    "[b:1. Read this.]\nWho is it?\nAnswer: she",
    "[c:1. Who?]\n[c:a) x]\n[c:b) y*]\n[c:Explanation: So.]",
    "1. Who came 1[^:st] at 20[^:o]C[b:?] [u:______]\nAnswer: she",
    "1. What is on [u:https://example.org] today?\nAnswer: news",
    "[b:Rivers of H][b_:2][b:O]\n\n1. Who?\nAnswer: she",
]


@pytest.mark.parametrize("text", PLAIN)
def test_styling_leaves_a_test_plain(read, text):
    imported = read(text)
    (question,) = imported.questions
    assert not has_rich_text(question)
    assert {type(imported.title), type(question.topic), type(question.text)} == {str}
    assert not any("give the answer away" in note.reason for note in imported.notes)


@pytest.mark.parametrize(
    ("mark", "name"), [("u", "underlined"), ("b", "in bold"), ("i", "in italics")]
)
def test_taking_the_mark_that_is_asked_about_is_listed(read, mark, name):
    imported = read(f"1. Which is {name}?\na) cat\nb) [{mark}:owl]\nc) bat\nAnswer: b")
    assert any("give the answer away" in note.reason for note in imported.notes)


KEYS = [
    "1. Who?\na) the cat\nb) [X:the owl]\nc) the bat",
    "1. Who?\na) the cat\nb) [X:the owl]\nc) the bat\nAnswer: b",
    "1. Who?\na) the cat\nb) [X:the owl]*\nc) the bat",
    "1. Who?\na) the cat\nb) it is the [X:owl] of course*\nc) the bat",
    "1. Who?\na) the cat\nb) it is the [X:owl] of course\nc) the bat",
    "1. Who?\na) [X:the cat]\nb) the owl*\nc) [X:the bat]",
    "1. Who?\na) [g:the cat]\nb) [X:the owl]\nc) the bat",
    "1. Who?\na) [u:the cat]\nb) [X:the owl]\nc) the bat",
    "1. Who?\na) the cat\nb) [X:the owl]\nc) the bat\nAnswer: nobody",
    "1. Who?\na) the [X:c]at\nb) [X:the owl]\nc) the [X:b]at",
    "1. Who? a) cat [X:b) owl] c) bat",
    "1. Who?\ncat\n[X:owl]\nbat",
    "1. Who: cat, [X:owl] or bat?",
    "1. Who? cat / [X:owl] / bat\nAnswer: b",
    "1. Who?\nAnswer: [X:the owl]\nWrong answers: the cat, the bat",
    "1. Who?\nA: cat     B: [X:owl]\nC: [X:bat]     D: hen",
    "1. Owls hoot. [X:True] / False",
    "1. Do owls hoot [X:yes]/no",
    "1. Is it a cat or an [X:owl] that hoots?\nAnswer: owl",
    "1. The [X:owl] hoots. Who?\na) cat\nb) owl*",
    "1. Underline the noun: The [u:owl] hoots.",
    "1. Who?\na) cat\nb) [X:owl] here\n\nSolutions\n1. b",
    "1. Put in order.\na) the cat\nb) [X:the owl]\nAnswer: b, then a",
]


@pytest.mark.parametrize("mark", ["b", "u", "i", "biu"])
@pytest.mark.parametrize("text", KEYS)
def test_what_may_be_a_key_never_reaches_the_pupils(read, text, mark):
    (question,) = read(text.replace("X", mark)).questions
    assert not has_rich_text(question), in_full(question)


def test_a_stress_may_be_the_key_where_the_first_choice_is_only_assumed_right(tmp_path):
    asked = p("1. Who?"), p("a) the cat"), marked("b) it is the [b:owl] of course")
    (question,) = read_body(tmp_path, *asked, first_is_right=True).questions
    assert in_full(question) == "Who? {*the cat|it is the owl of course}"


def test_the_teacher_hears_of_a_stress_that_was_removed(read):
    (note,) = read("1. Ice?\na) does [b:not] sink*\nb) sinks").notes
    assert "Question 1: Bold, italics or underlining that might give" in str(note)


FRAMED = structure("borderBox", e="x=2")
BOLD = letters("x=2", '<m:sty m:val="bi"/>')
PARTLY_BOLD = letters("x=") + letters("2", '<m:sty m:val="b"/>')


@pytest.mark.parametrize("right", [FRAMED, BOLD, PARTLY_BOLD, structure("bar", e="x=2"), "x=2*"])
@pytest.mark.parametrize("key", ["Answer: b", ""])
def test_a_right_formula_looks_like_the_others(tmp_path, right, key):
    choices = p("a) ", equation("x=1")), p("b) ", equation(right))
    (question,) = read_body(tmp_path, p("1. Which?"), *choices, p(key)).questions
    assert in_full(question).replace("*", "") == "Which? {$x=1$|$x=2$}"


def test_a_link_is_not_underlined(tmp_path):
    link = f"<w:hyperlink>{run('this', '<w:u/>')}</w:hyperlink>"
    (question,) = read_body(tmp_path, p("What is ", link, " about?")).questions
    assert in_full(question) == "What is this about?"


TESTS = [re.sub(r"\[\S+?:(.*?)\]", r"\1", text) for text in [*KEPT, *KEYS]]


@settings(
    max_examples=100,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.lists(st.sampled_from(TESTS), min_size=1, max_size=3), st.randoms(use_true_random=True))
def test_italics_and_fonts_change_no_decision(read, tests, random):
    def italic(piece):
        return random.choice(["{}", "[i:{}]", "[c:{}]", "[ic:{}]"]).format(piece[0])

    text = "\n\n".join(tests)
    assert brief(read(re.sub(r".{1,4}", italic, text))) == brief(read(text))
