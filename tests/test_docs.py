"""The examples in the docs are run, and their links followed."""

import re
import shutil
import tomllib

import pytest

import quizeditor
from tests.support.packages import REPOSITORY, make_folder, png

PAGES = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").glob("*.md"))]


def block(page, language):
    text = (REPOSITORY / "docs" / page).read_text(encoding="utf-8")
    return re.search(rf"```{language}\n(.*?)```", text, re.DOTALL)[1]


def test_the_sample_index_is_valid(tmp_path):
    files = {"index.xml": block("format.md", "xml"), "stars.png": png(), "stars-joined.png": png()}
    assert quizeditor.validate(make_folder(tmp_path, files)).findings == ()


def test_the_api_example_runs(tmp_path, monkeypatch):
    shutil.copytree(REPOSITORY / "examples" / "quiz_demo", tmp_path / "examples" / "quiz_demo")
    monkeypatch.chdir(tmp_path)
    exec(block("api.md", "python"), {})
    assert quizeditor.load("my quiz.zip").quiz.questions[-1].right_answers == ("Mars",)


def test_the_api_page_names_the_whole_api():
    text = (REPOSITORY / "docs" / "api.md").read_text(encoding="utf-8")
    assert sorted(re.findall(r"^\| `(\w+)", text, re.MULTILINE)) == sorted(quizeditor.__all__)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("page", ["architecture.md", "contributing.md"])
def test_the_files_that_are_named_exist(page):
    text = (REPOSITORY / "docs" / page).read_text(encoding="utf-8")
    paths = re.findall(r"`([a-z_]+/(?:[a-z_-]+/)*(?:[\w-]+\.\w+)?)`", text)
    roots = (REPOSITORY, REPOSITORY / "quizeditor")
    assert paths
    assert [path for path in paths if not any((root / path).exists() for root in roots)] == []


def test_the_architecture_page_has_the_layers_that_are_enforced():
    settings = tomllib.loads((REPOSITORY / "pyproject.toml").read_text(encoding="utf-8"))
    layers = " | ".join(settings["tool"]["importlinter"]["contracts"][0]["layers"])
    text = (REPOSITORY / "docs" / "architecture.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (`.*?) \|", text.split("\n## ")[1], re.MULTILINE)
    assert re.findall(r"`(\w+)", " ".join(rows)) == layers.split(" | ")
