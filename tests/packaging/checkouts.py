"""Checkouts of a tiny stand-in project, which the real set-up scripts install with no network."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).parents[2]
HERE = Path(__file__).parent

PYPROJECT = """\
[build-system]
requires = []
build-backend = "stand_in_backend"
backend-path = ["."]

[project]
name = "quizeditor"
version = "1"
classifiers = ["Programming Language :: Python :: 3.11", "Programming Language :: Python :: {here}"]
dependencies = []
optional-dependencies.dev = []

[tool.quizeditor]
optional = ["booster", "spare"]
""".replace("{here}", sysconfig.get_python_version())

PROGRAM = """\
import json, os, sys
print(json.dumps({"arguments": sys.argv[1:], "folder": os.getcwd(), "input": sys.stdin.read()}))
sys.exit(int(os.environ.get("STATUS", 0)))
"""


def offline_variables():
    """No setting of the user's can lead pip to a network, or Python to other code."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.upper().startswith(("PIP_", "PYTHON")) and not name.upper().endswith("_PROXY")
    }
    return {**kept, "PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1", "PYTHONUTF8": "1"}


class Checkout:
    def __init__(self, root):
        self.root = root
        self.venv = root / ".venv-app"

    @classmethod
    def make(cls, parent):
        root = parent / "učiteljev kviz"
        shutil.copytree(ROOT / "packaging", root / "packaging")
        shutil.copy(HERE / "stand_in_backend.py", root)
        (root / "quizeditor").mkdir()
        (root / "quizeditor" / "__init__.py").touch()
        (root / "quizeditor" / "__main__.py").write_text(PROGRAM)
        # Tests must not change the system, so this copy asks for no package of it.
        with (root / "packaging" / "system_packages.py").open("a") as file:
            file.write("\nFOR_A_NEW_ENVIRONMENT = FOR_THE_WINDOW = FOR_THE_TESTS = {}\n")
        checkout = cls(root)
        checkout.declare()
        return checkout

    def declare(self, *dependencies, pins=(), backend=(), pyproject=PYPROJECT):
        text = pyproject.replace("dependencies = []", f"dependencies = {json.dumps(dependencies)}")
        text = text.replace("requires = []", f"requires = {json.dumps(backend)}")
        (self.root / "pyproject.toml").write_text(text)
        (self.root / "packaging" / "pins.txt").write_text("\n".join(pins))

    @property
    def site(self):
        return next(self.venv.rglob("site-packages"))

    def start(self, *arguments, script="run.py", cwd=None, **variables):
        return subprocess.Popen(
            [sys.executable, self.root / "packaging" / script, *arguments],
            cwd=cwd or self.root.parent,
            env={**offline_variables(), **variables},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )

    def run(self, *arguments, typed="", **options):
        return finished(self.start(*arguments, **options), typed)


def finished(process, typed=""):
    stdout, stderr = process.communicate(typed)
    return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)
