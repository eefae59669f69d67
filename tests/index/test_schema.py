"""The reader explains breaches by itself, so it must agree with schemas/quiz.xsd."""

import copy
import shutil
from collections.abc import Iterator

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from quizeditor.checks.checker import check
from quizeditor.errors import QuizError
from quizeditor.storage.opening import open_package
from tests.support.packages import (
    FIXTURES,
    REPOSITORY,
    choice_question,
    findings_in,
    index,
    make_file,
    question,
)
from tests.support.processes import run

XSD = REPOSITORY / "schemas" / "quiz.xsd"
SCHEMA = etree.XMLSchema(file=str(XSD))
STRUCTURE = {"schema-invalid", "quiz-empty", "text-missing", "answer-missing", "choices-too-few"}
BEYOND_XSD = {"none-correct", "true-false", "kind"}

TAGS = ["title", "question", "text", "image", "answer", "choice", "explanation", "b", "{urn:x}text"]
ATTRIBUTES = [
    ("correct", " 1 "),
    ("correct", "yes"),
    ("kind", "open"),
    ("kind", "true-false"),
    ("lang", "sl_SI"),
    ("lang", " de-AT "),
    ("src", " "),
    ("topic", ""),
    ("{http://www.w3.org/XML/1998/namespace}lang", "sl"),
    ("{http://www.w3.org/2001/XMLSchema-instance}noNamespaceSchemaLocation", "quiz.xsd"),
]


def finished():
    root = etree.fromstring((FIXTURES / "format-1" / "index.xml").read_bytes())
    root.remove(root[-1])
    return root


def changes(element) -> Iterator:
    if (parent := element.getparent()) is not None:
        yield lambda: parent.remove(element)
        yield lambda: parent.insert(0, element)
        yield lambda: parent.append(element)
        yield lambda: element.addnext(copy.deepcopy(element))
        yield lambda: setattr(element, "tail", "loose")
    yield lambda: element.insert(0, etree.Comment("note"))
    yield lambda: element.append(etree.Element("b"))
    for text in (None, " \n", "words"):
        yield lambda text=text: setattr(element, "text", text)
    for tag in TAGS:
        yield lambda tag=tag: setattr(element, "tag", tag)
    for name, value in ATTRIBUTES:
        yield lambda name=name, value=value: element.set(name, value)
    for name in element.attrib:
        yield lambda name=name: element.attrib.pop(name)


def all_changes(root) -> list:
    return [change for element in root.iter(etree.Element) for change in changes(element)]


def is_accepted(path) -> bool:
    try:
        findings = check(open_package(path).snapshot).findings
    except QuizError:
        return False
    assert all(finding.message and finding.hint for finding in findings)
    if any(finding.code == "foreign-dialect" for finding in findings):
        return False  # It is not taken for our format, and the schema describes no other.
    breaches = [each for each in findings if each.code in STRUCTURE]
    # The plain case is the schema's own veto, which means that the reader missed something.
    assert not any(each.code == "schema-invalid" and not each._case for each in breaches)
    return all(each._case in BEYOND_XSD for each in breaches)


@pytest.fixture(scope="module")
def mutants(tmp_path_factory):
    """Each document that is one change away from a finished quiz, with the reader's verdict."""
    verdicts = {}
    for number in range(len(all_changes(finished()))):
        root = finished()
        all_changes(root)[number]()
        path = tmp_path_factory.getbasetemp() / "mutants" / str(number) / "index.xml"
        verdicts[path] = is_accepted(make_file(path, etree.tostring(root)))
    assert 100 < sum(verdicts.values()) < len(verdicts) - 100
    return verdicts


def test_the_reader_agrees_with_lxml(mutants):
    for path, verdict in mutants.items():
        assert SCHEMA.validate(etree.parse(path)) == verdict, path.read_text()


@pytest.mark.skipif(not shutil.which("xmllint"), reason="xmllint is not installed")
def test_the_reader_agrees_with_xmllint(mutants):
    names = {f"{path.parent.name}/index.xml": verdict for path, verdict in mutants.items()}
    folder = next(iter(mutants)).parents[1]
    lines = run("xmllint", "--noout", "--schema", XSD, *names, cwd=folder).stderr.splitlines()
    assert {name: f"{name} validates" in lines for name in names} == names


@given(picks=st.lists(st.integers(0, 10**6), min_size=2, max_size=4))
def test_they_agree_after_several_changes(tmp_path, picks):
    root = finished()
    for pick in picks:
        possible = all_changes(root)
        possible[pick % len(possible)]()
    path = make_file(tmp_path / "index.xml", etree.tostring(root))
    assert is_accepted(path) == SCHEMA.validate(etree.parse(path))


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("<title>Test</title>", "", "no <title>"),
        ("answer>", "anwser>", "read as <answer>"),
        ("text>How much is 7 × 8?</text", "Text>How much?</Text", "read as <text>"),
        ("correct=", "corect=", "read as “correct”"),
        ('"true"', '"True"', "cannot be “True”"),
        ('"true"', '"da"', "cannot be “da”"),
        ("<quiz ", '<quiz lang="sl_SI" ', "cannot be “sl_SI”"),
        ("<quiz ", '<quiz xmlns="urn:quiz" ', "namespace"),
        ("quizeditor/1", "QuizEditor/1", "cannot be “QuizEditor/1”"),
        ("</answer>", "</answer>Also Veliki Triglav", "stands loose"),
        ("</answer>", "</answer><text>Really?</text>", "more than one <text>"),
        ("<answer>", "<explanation>High</explanation><answer>", "must come before"),
        ("<answer>", "<image/><answer>", "does not name its file"),
        ("highest", "<b>highest</b>", "plain text only"),
        ("<choice>54", "<answer>56</answer><choice>54", "both an answer and choices"),
        ("<question><text>Which", '<question kind="choice"><text>Which', "another kind"),
    ],
)
def test_a_slip_has_one_finding_in_plain_words_and_costs_no_answer(tmp_path, old, new, words):
    text = index(question(), choice_question()).replace(old, new)
    path = make_file(tmp_path / "index.xml", text)
    (finding,) = findings_in(path)
    assert finding.code == "schema-invalid"
    assert words in f"{finding.message} {finding.hint}"
    questions = open_package(path).snapshot.quiz.questions
    assert [each.right_answers for each in questions] == [("Triglav",), ("56",)]


@pytest.mark.parametrize(
    ("markup", "plain"),
    [
        ("x<sup>2</sup> + H<sub>2</sub>O", "x² + H₂O"),
        ("2<sup>a+b</sup>", "2^(a+b)"),
        ("<p>One</p> <p>Two<br/>Three</p>", "One\nTwo\nThree"),
        ("a <!-- note -->b", "a b"),
        ("<![CDATA[a<b]]>", "a<b"),
        ("\n    Laid out\n  ", "Laid out"),
    ],
)
def test_formatting_becomes_plain_text_that_means_the_same(tmp_path, markup, plain):
    path = make_file(tmp_path / "index.xml", index(question(markup)))
    assert open_package(path).snapshot.quiz.questions[0].text == plain
