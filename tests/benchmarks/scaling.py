"""Ten times the questions and pictures must take about ten times as long, and no more memory."""

import shutil
import sys

from tests.benchmarks.inputs import CACHE, quiz_folder
from tests.benchmarks.results import Result
from tests.benchmarks.timing import COMMAND, Run, both, side_by_side, timed

# Prints its memory, and the seconds of the work alone: the start of Python would flatter the ratio.
WORK = """
import sys, time
from pathlib import Path
import quizeditor, quizeditor.api, quizeditor.jobs.exporting, quizeditor.jobs.validating
from quizeditor.cli import main
folder, sheet, out = map(Path, sys.argv[2:])
loaded = quizeditor.load(folder) if sys.argv[1] == "save" else None
start = time.perf_counter()
{
    "open": lambda: quizeditor.load(folder),
    "save": lambda: quizeditor.save(loaded, out),
    "validate": lambda: quizeditor.validate(folder),
    "pack": lambda: quizeditor.pack(folder, out / "quiz.zip"),
    "import": lambda: main(["convert", str(sheet), str(out)]) and sys.exit(1),
}[sys.argv[1]]()
seconds = time.perf_counter() - start
print(seconds, Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0])
"""


def work(verb, questions, pictures, size=(1600, 1200)):
    folder, out = quiz_folder(questions, pictures, size), CACHE / "scaled"
    sheet = CACHE / f"{folder.name}.xlsx"
    if not sheet.exists():
        timed(*COMMAND, "convert", folder, sheet)
    shutil.rmtree(out, ignore_errors=True)
    printed = timed(sys.executable, "-c", WORK, verb, folder, sheet, out).output
    seconds, kilobytes = map(float, printed.split()[-2:])
    return Run(seconds, kilobytes / 1024, "")


def run():
    for verb in ("open", "save", "validate", "pack", "import"):
        small, large, heavy = side_by_side(
            lambda verb=verb: work(verb, 1000, 30),
            lambda verb=verb: work(verb, 10_000, 300),
            lambda verb=verb: work(verb, 1000, 300),
            rounds=11,  # The small quiz takes so little time that one busy moment skews it.
        )
        ratio = large.seconds / small.seconds
        yield Result(f"{verb} at ten times the size", ratio, "×", 12, note=both(large, small))
        added = sum(path.stat().st_size for path in quiz_folder(1000, 300).iterdir()) * 0.9 / 2**20
        note = f"{small.megabytes:.0f} MB to {heavy.megabytes:.0f} MB, for {added:.0f} MB more"
        growth = 100 * (heavy.megabytes - small.megabytes) / added
        yield Result(f"{verb}: memory ÷ the bytes of more pictures", growth, "%", 10, note=note)
