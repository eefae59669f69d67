"""The examples are what their README says they are."""

import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from quizeditor import Kind

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
README = (EXAMPLES / "README.md").read_text("utf-8")
EVERY_KIND = ["vse_vrste", "every_kind"]


def quizeditor(*arguments, status=0):
    command = [sys.executable, "-m", "quizeditor", *arguments]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


def findings(name, status=0):
    report = json.loads(quizeditor("validate", "--json", EXAMPLES / name, status=status))
    return report["packages"][0]["findings"]


def test_the_demo_zip_is_the_export_of_the_demo_folder(tmp_path):
    quizeditor("pack", EXAMPLES / "kviz_demo", "-o", tmp_path / "demo.zip")
    is_same = (tmp_path / "demo.zip").read_bytes() == (EXAMPLES / "KVIZ_DEMO.zip").read_bytes()
    assert is_same, "export it again, as examples/README.md says"


@pytest.mark.parametrize("name", ["kviz_demo", "quiz_demo", "KVIZ_DEMO.zip", *EVERY_KIND])
def test_a_demo_has_no_findings(name):
    assert findings(name) == []


@pytest.mark.parametrize("name", ["kviz_demo", "quiz_demo"])
def test_a_demo_is_a_full_illustrated_quiz(name):
    questions = json.loads(quizeditor("show", "--json", EXAMPLES / name))["questions"]
    illustrated = sum(bool(question["image"]) for question in questions)
    assert len(questions) >= 30
    assert illustrated >= 15
    assert re.search(f"`{name}/`.* {len(questions)} questions, {illustrated} of them", README)


@pytest.mark.parametrize("name", EVERY_KIND)
def test_an_example_of_format_2_shows_all_of_it(name):
    questions = json.loads(quizeditor("show", "--json", EXAMPLES / name))["questions"]
    assert {question["kind"] for question in questions} == set(Kind)
    assert re.search(f"`{name}/`.* {len(questions)} questions", README)
    text = (EXAMPLES / name / "index.xml").read_text("utf-8")
    parts = ["<math>", "<b>", "<u>", "<sound ", "<choice><image ", "points=", "keep-order="]
    assert [each for each in parts if each not in text] == []


def test_the_demo_zip_is_in_format_1():
    with zipfile.ZipFile(EXAMPLES / "KVIZ_DEMO.zip") as archive:
        assert b'format="quizeditor/1"' in archive.read("index.xml")


def test_the_broken_quiz_has_exactly_the_faults_that_the_readme_lists():
    listed = re.findall(r"^\| (\d+) \| `([a-z-]+)` \| (\w+) \|", README, re.MULTILINE)
    found = [
        (str(finding["question"]), finding["code"], finding["severity"])
        for finding in findings("broken_quiz", status=1)
    ]
    assert sorted(found) == sorted(listed)
