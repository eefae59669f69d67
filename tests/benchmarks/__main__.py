"""Runs the named benchmarks, or all: python -m tests.benchmarks [NAME...]"""

import compileall
import importlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

NAMES = (
    "validating",
    "formulas",
    "starting",
    "photos",
    "scaling",
    "editor",
    "blocking",
    "library",
    "lists",
    "spelling",
    "imports",
    "import_scaling",
    "server",
    "opponent",
)


def main(names):
    if unknown := set(names) - set(NAMES):
        sys.exit(f"No such benchmark: {', '.join(unknown)}. There are: {', '.join(NAMES)}.")
    if len(names) != 1:
        # A process each, so that none inherits another's memory or threads.
        command = [sys.executable, "-m", "tests.benchmarks"]
        return max([subprocess.call([*command, name]) for name in names or NAMES])
    print(f"--- {names[0]}", flush=True)
    # As pip does when it installs. Without it every start would compile the whole program.
    compileall.compile_dir(Path(__file__).parents[2] / "quizeditor", quiet=1)
    is_missed = False
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(QUIZEDITOR_HOME=home, LANGUAGE="en")
        for result in importlib.import_module(f"tests.benchmarks.{names[0]}").run():
            print(result, flush=True)
            is_missed |= result.is_missed
    return int(is_missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
