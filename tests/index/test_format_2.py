"""Format 2 in and out: the lowest version, the schema, and what a faulty index is told."""

import copy
import shutil
from dataclasses import replace
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

import quizeditor
from quizeditor import Choice, Gaps, Number, Picture, Question, Quiz, QuizError, Sound, from_markup
from quizeditor.checks.checker import check
from quizeditor.index.writer import QuizWriter, write_quiz
from quizeditor.model.chunks import Chunks
from quizeditor.progress import finish
from quizeditor.storage.opening import open_package, snapshot_of
from tests.index.test_schema import changes
from tests.support.packages import FIXTURES, REPOSITORY, findings_in, make_file
from tests.support.processes import run
from tests.support.strategies import damaged, quizzes

XSD = REPOSITORY / "schemas" / "quiz-2.xsd"
SCHEMA = etree.XMLSchema(file=str(XSD))
EVERY_KIND = (FIXTURES / "format-2" / "index.xml").read_bytes()


def read(data):
    return snapshot_of(data, {}).quiz


def index_of(folder, question):
    text = f'<quiz format="quizeditor/2"><title/>\n{question}</quiz>'
    return make_file(folder / "index.xml", text)


@given(quizzes(finished=False, version=2))
def test_any_draft_is_read_as_it_was_written(quiz):
    data = write_quiz(quiz)
    assert read(data) == quiz
    assert b"".join(finish(QuizWriter().in_steps(quiz, Chunks.of(quiz.questions)))) == data


@given(quizzes(finished=True, version=2))
def test_any_finished_quiz_fits_the_schema_of_its_version(quiz):
    root = etree.fromstring(write_quiz(quiz))
    name = "quiz.xsd" if root.get("format") == "quizeditor/1" else XSD.name
    etree.XMLSchema(file=str(XSD.with_name(name))).assertValid(root)


@pytest.mark.parametrize(
    "new",
    [
        {"text": from_markup("<i>Q</i>")},
        {"explanation": from_markup("<math>x</math>")},
        {"choices": [Choice("a", True, image=Picture("a.png")), Choice("b")]},
        {"sound": Sound("a.wav")},
        {"points": 2},
        {"keep_order": True},
        {"choices": (), "kind": "order"},
    ],
    ids=lambda new: next(reversed(new)),
)
def test_only_what_is_new_needs_format_2(new):
    plain = Question(from_markup("Q"), choices=[Choice("a", True), Choice("b")], points="1.0")
    assert b'format="quizeditor/1"' in write_quiz(Quiz("", [plain]))
    assert b'format="quizeditor/2"' in write_quiz(Quiz("", [plain, replace(plain, **new)]))


def test_format_1_is_written_byte_for_byte_though_the_file_said_2():
    data = (FIXTURES / "format-1" / "index.xml").read_bytes()
    assert write_quiz(read(data.replace(b"quizeditor/1", b"quizeditor/2"))) == data


def test_a_program_may_edit_a_text_with_gaps_as_a_string():
    question = read(EVERY_KIND).questions[6]
    edited = replace(question, text=question.text.replace("Sava", "Drava"))
    assert b"Drava se izliva v <gap><answer>Donavo<" in write_quiz(Quiz("", [edited]))


def test_gaps_that_lose_their_places_are_an_error_and_keep_their_answers():
    quiz = Quiz("", [Question("Where _____?").with_body(Gaps(["here", "there"]))])
    assert [each.code for each in quizeditor.validate(quiz).findings] == ["items-too-few"]
    assert read(write_quiz(quiz)).questions[0].body == Gaps(["here", "there"])


@pytest.mark.parametrize(
    ("written", "markup"),
    [
        ("\n  <b>a</b> <i>b</i>\n", "<b>a</b> <i>b</i>"),
        ("<i><b>a</b></i><b><i>b</i></b>", "<b><i>ab</i></b>"),
        ("Sign: <u>   </u>", "Sign: <u>   </u>"),
        ("a<!-- note --><b></b><?pi?>b", "ab"),
        ("<math><![CDATA[a<b]]></math>", "<math>a&lt;b</math>"),
        ("<b>" * 150 + "deep" + "</b>" * 150, "<b>deep</b>"),
    ],
)
def test_ways_of_writing_a_text(tmp_path, written, markup):
    path = index_of(tmp_path, f"<question><text>{written}</text><answer>zzz</answer></question>")
    assert not findings_in(path)
    assert quizeditor.to_markup(quizeditor.load(path).quiz.questions[0].text) == markup


PICTURE = '<text>Q</text><image src="a.png" alt="Shapes"/>'
PAIR = "<pair><left>{}</left><right>{}</right></pair>".format
FAULTS = [
    ("order", "<item>a</item>", "items-too-few", "at least two items"),
    ("order", "<item>a</item><item> </item><item>b</item>", "items-too-few", "Item 2 of"),
    ("match", PAIR("a", "b"), "items-too-few", "at least two pairs"),
    ("match", PAIR("a", "b") + PAIR("c", "d") + PAIR("e", ""), "items-too-few", "Pair 3 of"),
    ("match", PAIR("a", "b") + PAIR("a", "d"), "choice-duplicate", "“a” twice"),
    ("gaps", "<extra>a</extra>", "items-too-few", "no gap"),
    ("gaps", "<text>A <gap/></text>", "answer-missing", "Gap 1 of"),
    ("gaps", "<text>A <gap>b</gap></text>", "schema-invalid", "<gap> lacks <answer>"),
    ("spot", '<spot x="0" y="0" width="1" height="1"/>', "items-too-few", "no picture"),
    ("spot", PICTURE, "items-too-few", "which place"),
    ("spot", PICTURE + '<spot x=".7" y="0" width=".5" height="1"/>', "spot-invalid", "outside"),
    ("spot", PICTURE + '<spot x="120" y="8" width="5" height="9"/>', "spot-invalid", "outside"),
    ("spot", PICTURE + '<spot x="0" y="0" width="0" height="1"/>', "spot-invalid", "too small"),
    ("number", '<number unit="m"/>', "answer-missing", "Type the number"),
    ("number", '<number value="31,4"/>', "schema-invalid", "Write “31.4” instead"),
    ("number", "<number>8,5</number>", "schema-invalid", '<number value="8.5"/>'),
    ("number", '<number value="1" tolerance="-2"/>', "schema-invalid", "Write “2” instead"),
    ("number", '<number value="1" tolerance="NaN"/>', "schema-invalid", "in digits"),
    ("number", '<number value="1"/><item>a</item>', "schema-invalid", "<item> does not belong"),
    ("number", "<answer>a</answer>", "schema-invalid", "of another kind"),
    (None, "<item>a</item><item>b</item>", "schema-invalid", 'kind="order"'),
    (None, "<answer><strong>a</strong></answer>", "schema-invalid", "read as <b>"),
    (None, "<answer><math><mi>x</mi></math></answer>", "schema-invalid", "TeX only"),
    (None, "<sound/><answer>a</answer>", "schema-invalid", "does not name its sound"),
    (None, f"<answer>{'<b>a</b>b' * 2000}</answer>", "question-too-long", "too long"),
]


@pytest.mark.parametrize(("kind", "inside", "code", "words"), FAULTS, ids=[f[3] for f in FAULTS])
def test_a_fault_has_one_finding_that_names_it(tmp_path, kind, inside, code, words):
    text = "" if "<text>" in inside else "<text>Q</text>"
    named = f' kind="{kind}"' if kind else ""
    path = index_of(tmp_path, f"<question{named}>{text}{inside}</question>")
    if "a.png" in inside:
        shutil.copy(FIXTURES / "format-2" / "a.png", tmp_path)
    (finding,) = findings_in(path)
    assert (finding.code, finding.question, finding.line) == (code, 1, 2)
    assert words in f"{finding.message} {finding.hint}"


@pytest.mark.parametrize(("points", "read_as"), [("0", 1), ("-1", 1), ("1,5", "1.5"), ("1e9", 1)])
def test_faulty_points_are_named_and_the_file_is_backed_up(tmp_path, points, read_as):
    path = index_of(
        tmp_path, f'<question points="{points}"><text>Q</text><answer>a</answer></question>'
    )
    (finding,) = findings_in(path)
    assert f"“{points}”" in finding.message
    opened = open_package(path)
    assert opened.snapshot.quiz.questions[0].points == Decimal(read_as)
    assert opened.home.is_hand_edited


def test_a_header_that_was_left_at_1_is_one_finding_and_costs_nothing(tmp_path):
    shutil.copytree(FIXTURES / "format-2", tmp_path, dirs_exist_ok=True)
    make_file(tmp_path / "index.xml", EVERY_KIND.replace(b"quizeditor/2", b"quizeditor/1"))
    (finding,) = findings_in(tmp_path)
    assert (finding.code, finding.line, finding.question) == ("schema-invalid", 2, None)
    assert 'format="quizeditor/2"' in finding.hint
    assert quizeditor.load(tmp_path).quiz == read(EVERY_KIND)


def test_a_description_that_names_the_right_picture_is_a_warning():
    def findings(right, wrong):
        choices = [
            Choice("", each == right, image=Picture(f"{len(each)}.png", each))
            for each in (right, wrong)
        ]
        report = quizeditor.validate(Quiz("", [Question("Which is a triangle?", choices=choices)]))
        return [each.code for each in report.findings if each.severity == "warning"]

    assert findings("Triangle", "Square") == ["answer-revealed"]
    assert findings("A shape with three corners", "Square") == []


def test_marks_nested_a_thousand_deep_are_refused_by_name(tmp_path):
    text = "<b><i>" * 500 + "deep" + "</i></b>" * 500
    path = index_of(tmp_path, f"<question><text>{text}</text><answer>a</answer></question>")
    (finding,) = findings_in(path)
    assert finding.code == "limit-exceeded"
    assert "nested" in finding.message


@pytest.mark.parametrize("value", ["NaN", "Infinity", "1e101", "1e-101", "three"])
def test_a_number_that_cannot_be_written_is_refused_at_once(value):
    with pytest.raises(ValueError, match=r"digits|not a decimal"):
        Number(value)


TAGS = ["sound", "number", "item", "pair", "left", "right", "extra", "gap", "spot", "math", "sup"]
VALUES = ["", "0", "-0", "-1", ".5", "1.", "01.0", "1.01", " 2 ", "1,5", "1e3", "true"]


def changes_of_format_2(element):
    yield from changes(element)
    for tag in TAGS:
        yield lambda tag=tag: setattr(element, "tag", tag)
    for name in {"points", "keep-order", "x", "width", "value", "tolerance"} & {*element.attrib}:
        for value in VALUES:
            yield lambda name=name, value=value: element.set(name, value)


def one_question_mutants():
    """Each question of the fixture by itself, with one change."""
    for question in etree.fromstring(EVERY_KIND).iter("question"):
        for position, element in enumerate(question.iter()):
            for number in range(len(list(changes_of_format_2(element)))):
                root = etree.fromstring('<quiz format="quizeditor/2"><title/></quiz>')
                root.append(changed := copy.deepcopy(question))
                list(changes_of_format_2(list(changed.iter())[position]))[number]()
                yield root


def test_the_reader_explains_whatever_the_schema_refuses(tmp_path):
    refused = 0
    for root in one_question_mutants():
        data = etree.tostring(root)
        findings = check(open_package(make_file(tmp_path / "index.xml", data)).snapshot).findings
        errors = [f for f in findings if f.severity == "error" and not f.code.endswith("-missing")]
        errors += [f for f in findings if f.code in ("text-missing", "answer-missing")]
        breaches = {each._case for each in errors if each.code == "schema-invalid"}
        assert all(each.message and each.hint for each in findings)
        assert "" not in breaches, data  # the schema's own veto, which explains nothing
        if SCHEMA.validate(root):
            assert breaches <= {"kind", "no-kind", "other-kind"}, data
        else:
            refused += 1
            assert errors, data
    assert refused > 1000


@pytest.mark.skipif(not shutil.which("xmllint"), reason="xmllint is not installed")
def test_the_schema_works_in_xmllint_by_itself(tmp_path):
    shutil.copy(XSD, tmp_path)
    make_file(tmp_path / "good.xml", EVERY_KIND)
    make_file(tmp_path / "bad.xml", EVERY_KIND.replace(b'points="2"', b'points="0"'))
    said = run("xmllint", "--noout", "--schema", XSD.name, "good.xml", "bad.xml", cwd=tmp_path)
    assert "good.xml validates" in said.stderr
    assert "bad.xml fails to validate" in said.stderr


SPLINTERS = [
    b"<b>",
    b"</i>",
    b"<gap>",
    b"<math>",
    b"<sup>",
    b"<item/>",
    b"<pair>",
    b'"',
    b"-",
    b"e9",
]


@given(data=damaged([EVERY_KIND], SPLINTERS), swaps=st.permutations([b"item", b"left", b"gap"]))
def test_whatever_is_read_of_a_damaged_index_can_be_checked_and_saved(tmp_path, data, swaps):
    try:
        snapshot = open_package(
            make_file(tmp_path / "index.xml", data.replace(*swaps[:2]))
        ).snapshot
    except QuizError as error:
        assert error.findings  # noqa: PT017
        return
    assert all(each.message for each in check(snapshot).findings)
    if not snapshot.dialect:
        saved = snapshot.index_bytes()
        assert write_quiz(read(saved)) == saved
