"""Generated and damaged dialects. QUIZEDITOR_FUZZ=long makes this a long run."""

import re
from dataclasses import replace
from xml.sax.saxutils import escape, quoteattr

from hypothesis import example, given
from hypothesis import strategies as st

from quizeditor import Choice, Question, Quiz
from quizeditor.index.dialects.dialect import read_dialect
from quizeditor.index.dialects.losses import rewritten
from quizeditor.jobs.validating import validate_package
from quizeditor.markup.xml.parsing import parse_index
from tests.index.dialects.samples import READINGS, document, lines
from tests.support.packages import make_file
from tests.support.strategies import damaged, quizzes

VOCABULARIES = [
    each.split()
    for each in (
        "kviz vprašanje besedilo odgovor pravilen da ne",
        "kviz pitanje tekst odgovor tocan 1 0",
        "quiz question text answer correct true false",
        "Quiz Frage Text Antwort Richtig ja nein",
        "quiz domanda testo risposta corretta sì no",
    )
]
words = st.text("abčßà<&\"'", min_size=3, max_size=6).map("Z{}".format)


@st.composite
def generated(draw):
    """A document in a made-up dialect, and the questions that it holds."""
    root, question, text, answer, right, yes, no = draw(st.sampled_from(VOCABULARIES))
    text_place = draw(st.sampled_from(["child", "attribute", "own", "flat"]))
    mark = draw(st.sampled_from(["open", "flag", "letter", "numbered", "text"]))
    questions, body = [], ""
    for _ in range(draw(st.integers(1, 4))):
        asked = f"{draw(words)}?"
        options = draw(st.lists(words, min_size=2, max_size=4, unique=True))
        at = draw(st.integers(0, len(options) - 1))
        if mark == "open":
            options = options[:1]
            questions.append(Question(asked, tuple(options)))
        else:
            choices = [Choice(each, n == at) for n, each in enumerate(options)]
            questions.append(Question(asked, choices=choices))
        inside = ""
        for n, option in enumerate(options):
            tag = f"{answer}{n + 1}" if mark == "numbered" else answer
            flag = f' {right}="{yes if n == at else no}"' if mark == "flag" else ""
            inside += f"<{tag}{flag}>{escape(option)}</{tag}>"
        if mark not in ("open", "flag"):
            key = {"letter": "ABCD"[at], "numbered": at + 1, "text": escape(options[at])}[mark]
            inside += f"<{right}>{key}</{right}>"
        body += {
            "child": f"<{question}><{text}>{escape(asked)}</{text}>{inside}</{question}>",
            "attribute": f"<{question} {text}={quoteattr(asked)}>{inside}</{question}>",
            "own": f"<{question}>{escape(asked)}{inside}</{question}>",
            "flat": f"<{question}>{escape(asked)}</{question}>{inside}",
        }[text_place] + draw(st.sampled_from(["", "\n  ", "<!-- a remark -->"]))
    if draw(st.booleans()):
        body = f"<zz>{body}</zz>"
    return f"<{root}>{body}</{root}>".encode(), tuple(questions)


def opened(data):
    return read_dialect(parse_index(data, "index.xml"), data, "index.xml", ())


@given(generated(), st.randoms())
def test_a_generated_dialect_is_read_and_written_back(made, random):
    data, questions = made
    quiz, dialect = opened(data)
    assert quiz.questions == questions
    # Those as read keep their elements; the equal ones are new to the document.
    mixed = random.choices([*quiz.questions, *questions], k=random.randint(1, 5))
    edited = replace(quiz, questions=mixed)
    assert opened(dialect.write(edited, ()))[0] == edited


@given(st.sampled_from(list(READINGS)), quizzes(finished=False))
@example("de-latin-1", Quiz("", [Question("à\x93", ("x",))]))
def test_any_quiz_is_written_like_any_sample_and_reopens_as_was_foretold(name, quiz):
    result = rewritten(opened(document(name))[1].as_sample(), quiz, ())
    assert len(result.quiz.questions) == max(1, len(quiz.questions))
    assert opened(result.dialect.document)[0] == result.quiz


SPLINTERS = [
    each.encode()
    for each in (
        *'<>&"/=*#$@|.?²٣',
        *("<!-- -->", "<![CDATA[", "]]>", "<br/>", "<b>x</b>", "<a/>", "<q1/>", "<x:y/>", "../"),
        *("<question>", "</question>", "<answer/>", "<odgovor/>", ' correct="1"', ' xmlns="u"'),
    )
]
DOCUMENTS = [document(name) for name in READINGS]
PIECE = re.compile(rb"<([\w:]+)[^<>]*>[^<>]*</\1>|<[^<>]*/>")
PIECES = [match[0] for data in DOCUMENTS for match in PIECE.finditer(data)]


@st.composite
def reshuffled(draw):
    """Well-formed as a rule, but with elements missing, doubled or out of another dialect."""
    random = draw(st.randoms(use_true_random=True))

    def harmed(match):
        return random.choice([b"", match[0] * 2, random.choice(PIECES), *[match[0]] * 5])

    return PIECE.sub(harmed, draw(st.sampled_from(DOCUMENTS)))


def survives(data, other, tmp_path):
    verdict = validate_package(make_file(tmp_path / "index.xml", data))
    assert verdict.opened or not verdict.report.ok
    assert all(finding.message for finding in verdict.report.findings)
    dialect = verdict.opened and verdict.opened.snapshot.dialect
    if not dialect:
        return
    quiz = verdict.opened.snapshot.quiz
    assert lines(opened(dialect.write(quiz, ()))[0]) == lines(quiz)
    edited = replace(quiz, questions=(*other.questions, *quiz.questions[::-1]))
    for written in (dialect.holding(edited, ()), dialect.as_sample().holding(other, ())):
        assert not parse_index(written.document, "index.xml").findings
        assert opened(written.document)[0] == written.read()


@given(data=damaged(DOCUMENTS, SPLINTERS) | reshuffled(), other=quizzes(finished=False))
def test_a_damaged_dialect_ends_in_findings_and_can_be_written_back(data, other, tmp_path):
    survives(data, other, tmp_path)


places = st.lists(
    st.sampled_from(
        [*".|#$@", "..", "", "a:b", "1", "text", "option", "correct", "@id", "option#"]
    ),
    max_size=3,
).map("/".join)
FIELDS = "text image answers choices key topic choice-text label title after before field-names"


@given(
    noted=st.dictionaries(st.sampled_from(FIELDS.split()), places),
    question=st.sampled_from(["question", "text", "option|text"]),
    mark=st.sampled_from(["", "flag", "label", "letter", "text", "apart", "star"]),
    other=quizzes(finished=False),
)
def test_a_note_may_hold_anything(noted, question, mark, other, tmp_path):
    pairs = " ".join(f'{name}="{path}"' for name, path in noted.items())
    note = f'?><?quizeditor-dialect v="1" question="{question}" mark="{mark}" {pairs}?>'
    survives(document("en-index-unclear").replace(b"?>", note.encode(), 1), other, tmp_path)


def test_a_question_with_no_wrapper_and_no_place_for_its_text_is_still_written(tmp_path):
    note = b'?><?quizeditor-dialect v="1" question="option|text" after="correct"?>'
    survives(document("en-index-unclear").replace(b"?>", note, 1), Quiz(), tmp_path)


def test_what_remains_of_a_cut_file_is_saved_so_that_it_reads_the_same():
    data = document("en-index-from-0").replace(b'answer="1"', b'answer="0"')
    data = data.replace(b'answer="0"', b'answer="2"', 1)
    quiz, dialect = opened(data[: data.index(b"Chalk")])
    assert lines(quiz) == ["Which is a metal? | Copper | Glass | *Wool"]
    assert opened(dialect.write(quiz, ()))[0] == quiz
