"""Lints and type-checks the pages' scripts, except those in unchecked-scripts.txt."""

import os
import re
import shutil
from pathlib import Path

import pytest

from quizeditor.server.app import STATIC
from tests.support.packages import REPOSITORY, make_file
from tests.support.processes import run

TOOLS = REPOSITORY / "tests" / "node_modules"
EXEMPT = Path(__file__).with_name("unchecked-scripts.txt").read_text("utf-8").splitlines()[1:]
SCRIPTS = sorted({path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*.js")} - {*EXEMPT})

has_tools = shutil.which("node") and (TOOLS / "typescript").is_dir()
pytestmark = pytest.mark.skipif(not (has_tools or os.getenv("CI")), reason="needs Node.js and npm")


def lint_faults(folder, scripts):
    config = ("--config", TOOLS.parent / "eslint.config.mjs")
    done = run("node", TOOLS / "eslint/bin/eslint.js", *config, *scripts, cwd=folder)
    return done.stdout + done.stderr if done.returncode else ""


def type_faults(folder, scripts):
    flags = ("--checkJs", "--strict", "--noEmit", "--pretty", "false")
    target = ("--target", "es2022", "--module", "es2022", "--lib", "es2023,dom")
    done = run("node", TOOLS / "typescript/bin/tsc", *flags, *target, *scripts, cwd=folder)
    # It also checks what they import. A fault's further lines are indented.
    faults = re.findall(r"^\S.*(?:\n .*)*", done.stdout + done.stderr, re.MULTILINE)
    return "\n".join(each for each in faults if each.partition("(")[0] not in EXEMPT)


@pytest.mark.parametrize("faults", [lint_faults, type_faults])
def test_the_scripts_pass(faults):
    assert SCRIPTS
    assert faults(STATIC, SCRIPTS) == ""


@pytest.mark.parametrize("faults", [lint_faults, type_faults])
def test_a_faulty_script_does_not(faults, tmp_path):
    make_file(tmp_path / "new.js", "export const size = misspelt + 1;\n")
    assert "misspelt" in faults(tmp_path, ["new.js"])


def test_only_scripts_that_exist_are_exempt():
    assert [name for name in EXEMPT if not (STATIC / name).is_file()] == []
