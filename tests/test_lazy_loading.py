"""A quiz pays only for what it holds: the libraries for formulas and sound load on first use."""

import subprocess
import sys

import pytest

from tests.gui.test_starting import started
from tests.server.test_running import PROGRAM, call
from tests.support.packages import REPOSITORY
from tests.support.processes import TIMEOUT, environment, python

DEMO = REPOSITORY / "examples" / "KVIZ_DEMO.zip"
PARSER = "quizeditor.markup.tex.parsing"
FOR_DRAWING = {"ziamath", "ziafont", "latex2mathml"}
FOR_FORMAT_2 = {PARSER, "math_core", *FOR_DRAWING, "miniaudio", "_miniaudio", "_cffi_backend"}
NEWER_KINDS = {f"quizeditor.model.kinds.{name}" for name in ("gaps", "match", "order", "spots")}
COMMAND = """import sys
from quizeditor import cli
status = cli.main(sys.argv[1:])
print(*sys.modules, file=sys.stderr)
sys.exit(status)"""


def loaded_by(*arguments, **options):
    result = python(COMMAND, *arguments, **options)
    assert result.returncode == 0, result.stderr
    return set(result.stderr.split())


@pytest.mark.parametrize(
    "arguments",
    [
        ("validate", DEMO),
        ("show", DEMO),
        ("pack", REPOSITORY / "examples" / "kviz_demo", "-o", "quiz.zip"),
    ],
    ids=lambda arguments: arguments[0],
)
def test_a_command_on_a_plain_quiz_loads_neither(arguments, tmp_path):
    modules = loaded_by(*arguments, cwd=tmp_path)
    assert "lxml.etree" in modules
    assert not FOR_FORMAT_2 & modules


def test_the_window_on_a_plain_quiz_loads_neither():
    assert not (FOR_FORMAT_2 | NEWER_KINDS) & set(started(DEMO)["modules"])


def test_the_server_with_a_plain_quiz_loads_neither():
    command = [sys.executable, "-c", f"{PROGRAM}\nimport sys; print(*sys.modules)"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, env=environment(), **pipes) as server:
        try:
            tables = server.stdout.readline().strip() + "/api/tables"
            key = call("POST", tables)["key"]
            call("PUT", f"{tables}/M1/quiz", DEMO.read_bytes(), Authorization=f"Bearer {key}")
            modules = set(server.communicate(timeout=TIMEOUT)[0].split())
        finally:
            server.kill()
    assert "aiohttp" in modules
    assert not FOR_FORMAT_2 & modules


def test_validating_parses_formulas_and_does_not_draw_them():
    modules = loaded_by("validate", REPOSITORY / "examples" / "every_kind")
    assert PARSER in modules
    assert not (FOR_DRAWING | {"PySide6"}) & modules
