"""quizeditor repair on format 2, where a space between two elements is part of a text."""

import re

import pytest
from hypothesis import assume, given

import quizeditor
from quizeditor.checks.checker import Checker, check
from quizeditor.checks.repairs import repair_all
from quizeditor.cli import main
from quizeditor.index.writer import write_quiz
from quizeditor.storage.files.stored import Store
from quizeditor.storage.opening import open_package, snapshot_of
from quizeditor.storage.snapshot import Snapshot
from tests.support.packages import FIXTURES, contents, findings_in, make_folder
from tests.support.strategies import quizzes

FILES = contents(FIXTURES / "format-2-full")
INDEX = FILES["index.xml"].decode().replace("></spot>", "/>")
MORE = """  <question kind="gaps">
    <text><b>Čaj</b> <i>in</i><!-- ali --> žito <math>a&lt;b</math> <gap><answer>šipek</answer></gap> <gap><answer>čaj</answer></gap></text>
  </question>
  <question kind="number"><text>Vre pri <b>koliko</b>?</text><number value="100" unit="°C"/></question>
</quiz>"""  # noqa: E501
LONGER = INDEX.replace("</quiz>", MORE)


def folder_with(tmp_path, index):
    return make_folder(tmp_path / "in", FILES | {"index.xml": index})


def repaired(tmp_path, index) -> str:
    main(["repair", str(folder_with(tmp_path, index)), "-o", str(tmp_path / "out")])
    return (tmp_path / "out" / "index.xml").read_bytes().decode()


def garbled(text: str) -> str:
    return text.encode().decode("latin-1")


@pytest.mark.parametrize(
    "faulty",
    [
        LONGER.replace("a&lt;b", "a<b"),
        LONGER.replace("</gap> <gap>", "</GAP> <gap>"),
        LONGER.replace('kind="gaps"', "kind=“gaps”"),
        "\n" + LONGER,
        LONGER.replace("à", "&agrave;"),
    ],
    ids=["bracket", "capitals", "quotes", "declaration", "entity"],
)
def test_mending_the_xml_changes_no_text(tmp_path, faulty):
    assert repaired(tmp_path, faulty) == LONGER


def test_another_encoding_becomes_utf_8_and_changes_no_text(tmp_path):
    index = LONGER.replace("à", "é")
    assert repaired(tmp_path, index.encode("cp1250")) == index


def test_garbled_letters_are_restored_run_by_run(tmp_path):
    faulty = INDEX.replace("</quiz>", garbled(MORE))
    assert repaired(tmp_path, faulty) == LONGER

    snapshot = open_package(tmp_path / "in").snapshot
    in_the_window = repair_all(snapshot, Store(tmp_path / "store")).snapshot
    assert in_the_window.quiz == quizeditor.load(tmp_path / "out").quiz
    assert "text-garbled" not in [each.code for each in check(in_the_window).findings]


def test_garbled_letters_in_a_formula_are_left_to_the_teacher(tmp_path):
    index = LONGER.replace("a&lt;b", garbled(r"\text{čas}"))
    assert repaired(tmp_path, index.replace("šipek", garbled("šipek"))).count(garbled("čas")) == 1
    (finding,) = (each for each in findings_in(tmp_path / "out") if each.code == "text-garbled")
    assert not finding.fixable


@given(quiz=quizzes(finished=False, version=2))
def test_any_quiz_comes_through_the_mending_of_its_index(quiz, tmp_path_factory):
    folder, index = tmp_path_factory.mktemp("quiz"), write_quiz(quiz)
    assume("text-garbled" not in [each.code for each in Checker().findings(Snapshot(quiz))])
    mended = repaired(folder, index.replace(b"<quiz ", b"<!-- a -- b --><quiz "))
    assert snapshot_of(mended.encode(), {}).quiz == quiz


_END_TAGS = r"</(?:text|choice|answer|item|left|right|extra|explanation|spot)>"


@pytest.mark.parametrize("end", list(re.finditer(_END_TAGS, LONGER)), ids=lambda end: end.start())
def test_an_end_tag_that_is_missing_costs_no_mark_and_no_gap(tmp_path, end):
    faulty = LONGER[: end.start()] + LONGER[end.end() :]
    snapshot = open_package(folder_with(tmp_path, faulty)).snapshot
    ((finding, _question),) = snapshot.flaws
    assert finding.line == LONGER.count("\n", 0, end.start()) + 1
    if "xml:space" not in LONGER[end.start() - 40 : end.start()]:  # That would keep the line's end.
        assert snapshot.quiz == snapshot_of(LONGER.encode(), {}).quiz


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("<b>koliko</b>", "<b>koliko<b>"), ('credit="5. b"/>prvi', 'credit="5. b">prvi')],
)
def test_a_slash_that_is_missing_in_a_text_is_guessed(tmp_path, right, wrong):
    faulty = LONGER.replace(right, wrong)
    assert repaired(tmp_path, faulty) == faulty  # A guess is for the teacher to confirm.
    assert open_package(tmp_path / "out").snapshot.quiz == snapshot_of(LONGER.encode(), {}).quiz
