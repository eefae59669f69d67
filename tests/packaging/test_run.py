"""packaging/run.py, as a process."""

import ast
import json
import os
import socket
import sys
from pathlib import Path

import pytest

from tests.packaging.checkouts import PYPROJECT, ROOT, Checkout, finished

SETTING_UP = "Setting QuizEditor up"


def last_line(text):
    return text.splitlines()[-1]


@pytest.mark.parametrize("script", ["run.py", "check.py"])
def test_an_old_python_can_parse_the_entry_scripts(script):
    tree = ast.parse((ROOT / "packaging" / script).read_text("ascii"), feature_version=(3, 4))
    assert not [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]


def test_two_first_starts_set_up_once_and_keep_stdout_for_the_program(fresh):
    results = [finished(process) for process in [fresh.start("one"), fresh.start("two")]]
    assert [done.returncode for done in results] == [0, 0], results
    assert [json.loads(done.stdout)["arguments"] for done in results] == [["one"], ["two"]]
    assert sum(SETTING_UP in done.stderr for done in results) == 1


def test_the_first_start_shows_progress_and_none_of_pips_talk(fresh):
    done = fresh.run()
    assert done.returncode == 0, done.stderr
    first, *rest = (line.rstrip(".") for line in done.stderr.splitlines())
    assert first.startswith(SETTING_UP)
    assert rest == ["Downloading and installing its libraries", "QuizEditor is ready"]


def test_a_later_start_passes_everything_on_and_says_nothing(ready, tmp_path):
    arguments = ["validate", "moj kviz č", "--help", "", '"*"']
    done = ready.run(*arguments, cwd=tmp_path, typed="yes", STATUS="2")
    assert (done.returncode, done.stderr) == (2, "")
    seen = json.loads(done.stdout)
    assert (seen["arguments"], seen["input"]) == (arguments, "yes")
    assert Path(seen["folder"]).samefile(tmp_path)


def test_other_code_of_the_same_name_is_not_run(ready, tmp_path):
    (tmp_path / "quizeditor.py").write_text("raise SystemExit(9)")
    assert ready.run(cwd=tmp_path, PYTHONPATH=str(tmp_path)).returncode == 0


def test_the_folder_name_need_not_fit_the_code_page(ready):
    done = ready.run(LC_ALL="C")
    assert (done.returncode, done.stderr) == (0, "")


def test_a_changed_pyproject_is_installed_once_into_the_same_environment(ready):
    (ready.root / "pyproject.toml").write_text(PYPROJECT + "# changed\n")
    done = ready.run()
    assert done.returncode == 0
    assert last_line(done.stderr) == "QuizEditor is ready."
    assert SETTING_UP not in done.stderr
    assert ready.run().stderr == ""


def leave_half_made(checkout):
    (checkout.venv / "receipt.json").unlink()


def remove_a_library(checkout):
    (checkout.site / "library.py").unlink()


def remove_python(checkout):
    for path in checkout.venv.glob("*/python*"):
        if not path.is_dir():
            path.unlink()


def credit_another_python(checkout):
    path = checkout.venv / "receipt.json"
    path.write_text(json.dumps({**json.loads(path.read_text()), "python": "cpython-399 /"}))


@pytest.mark.parametrize(
    "spoil", [leave_half_made, remove_a_library, remove_python, credit_another_python]
)
def test_a_spoilt_environment_is_made_again(ready, spoil):
    spoil(ready)
    done = ready.run()
    assert done.returncode == 0, done.stderr
    assert SETTING_UP in done.stderr
    assert (ready.site / "library.py").exists()


def test_a_moved_checkout_is_set_up_again(ready, tmp_path):
    moved = Checkout(ready.root.rename(tmp_path / "moved"))
    try:
        done = moved.run()
    finally:
        moved.root.rename(ready.root)
    assert done.returncode == 0, done.stderr
    assert SETTING_UP in done.stderr


def test_a_failed_download_names_the_network_and_spoils_nothing(ready):
    ready.declare("absent")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        index = f"http://127.0.0.1:{deaf.getsockname()[1]}/"
        done = ready.run(PIP_NO_INDEX="0", PIP_INDEX_URL=index, PIP_RETRIES="1")
    assert (done.returncode, done.stdout) == (1, "")
    assert "needs the internet" in last_line(done.stderr)

    ready.declare()
    done = ready.run()
    assert (done.returncode, done.stderr) == (0, "")


def test_a_library_that_does_not_exist_is_not_blamed_on_the_network(ready):
    ready.declare("absent")
    done = ready.run()
    assert done.returncode == 1
    assert "was not found for this system" in last_line(done.stderr)
    assert "No matching distribution found for absent" in done.stderr


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() == 0, reason="may write anywhere")
def test_a_read_only_checkout_gets_a_sentence(fresh):
    fresh.root.chmod(0o555)
    try:
        done = fresh.run()
    finally:
        fresh.root.chmod(0o755)
    assert done.returncode == 1
    assert "is read-only" in done.stderr
    assert len(done.stderr.splitlines()) == 1


def test_a_file_in_the_environments_place_is_named_and_kept(fresh):
    fresh.venv.write_text("mine")
    done = fresh.run()
    assert (done.returncode, fresh.venv.read_text()) == (1, "mine")
    assert fresh.venv.name in done.stderr
    assert len(done.stderr.splitlines()) == 1
