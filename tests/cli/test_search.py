"""quizeditor search, through real processes."""

import json
from pathlib import Path

import pytest

from quizeditor.cli.arguments import parse
from tests.support.library import asking, quiz_in
from tests.support.packages import choice_question, index, make_file, make_folder, make_zip
from tests.support.processes import quizeditor


@pytest.fixture(autouse=True)
def quizzes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    quiz_in(tmp_path / "šola" / "reke", choice_question(), asking("Kje teče Soča?", topic="Vode"))
    make_zip(tmp_path / "dani" / "soca.zip", {"index.xml": index(asking("Soški &lt;b&gt; most?"))})


def found(*arguments):
    result = quizeditor("search", *arguments, "--json")
    assert result.returncode == 0, result.stderr
    matches = json.loads(result.stdout)["matches"]
    return [(Path(each["path"]).as_posix(), each["question"], each["text"]) for each in matches]


def test_it_finds_questions_in_folders_and_zips():
    both = [("dani/soca.zip", 1, "Soški <b> most?"), ("šola/reke", 2, "Kje teče Soča?")]
    assert found("SO", "šola", "dani") == found("so", ".", "šola") == both
    assert found("soca kje", "šola/reke") == found("", ".", "--topic", "vode") == both[1:]
    assert [each[:2] for each in found("", ".", "--kind", "choice")] == [("šola/reke", 1)]
    assert found("drava", ".") == []
    assert quizeditor("search", "teč", "šola").stdout == f"{Path('šola/reke')}:2: Kje teče Soča?\n"


def test_a_faulty_quiz_is_named_each_time_and_is_no_failure(tmp_path):
    make_folder(tmp_path / "šola" / "junk", {"index.xml": ""})
    quiz_in(tmp_path / "šola" / "draft", asking("Soča?", ""))
    for _run in range(2):
        result = quizeditor("search", "soča", "šola", "--json")
        assert (result.returncode, len(json.loads(result.stdout)["matches"])) == (0, 2)
        assert result.stderr.splitlines() == [
            f"{Path('šola/draft')}: 1 problem to fix",
            f"{Path('šola/junk')}: Damaged or unreadable",
        ]


def test_a_folder_that_does_not_exist_is_a_wrong_call():
    result = quizeditor("search", "so", "nowhere")
    assert (result.returncode, result.stdout) == (2, "")
    assert "nowhere" in result.stderr


def test_it_follows_changes_and_outlives_its_cache(tmp_path, user_folder, monkeypatch):
    assert len(found("soča", "šola")) == 1
    quiz_in(tmp_path / "šola" / "reke", asking("Kje teče Drava?"))
    assert found("soča", "šola") == []
    (cache,) = (user_folder / "library").iterdir()
    cache.write_bytes(cache.read_bytes()[:5000])
    assert len(found("drava", "šola")) == 1
    monkeypatch.setenv("QUIZEDITOR_HOME", str(make_file(tmp_path / "no folder", "")))
    assert len(found("drava", "šola")) == 1


def test_a_quiz_whose_folder_is_named_search_still_opens(tmp_path):
    quiz_in(tmp_path / "search")
    assert parse(["search"]).command == "edit"
