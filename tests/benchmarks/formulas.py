"""What formulas cost: validating a quiz with and without them, and drawing one."""

import json
import statistics
import time
from dataclasses import replace

import quizeditor
from quizeditor.markup.tex import formula
from quizeditor.markup.tex.drawing import outline
from quizeditor.model.content import joined
from tests.benchmarks.inputs import CACHE, nth_formula, questions, quiz_folder
from tests.benchmarks.results import Result
from tests.benchmarks.timing import COMMAND, both, side_by_side, timed

COUNT = 1000
FORMULAS = [nth_formula(at) for at in range(COUNT)]


def quiz_with_formulas():
    folder = CACHE / "formulas"
    if not (folder / "index.xml").exists():
        asked = [
            replace(question, text=joined([question.text, formula(tex)], " "))
            for question, tex in zip(questions(COUNT), FORMULAS, strict=True)
        ]
        quizeditor.save(quizeditor.Package(quizeditor.Quiz("Big", asked), {}), folder)
    return folder


def run():
    plain, rich = quiz_folder(COUNT), quiz_with_formulas()
    assert (rich / "index.xml").read_text(encoding="utf-8").count("<math>") == COUNT
    own, peer = side_by_side(
        lambda: timed(*COMMAND, "validate", "--json", rich),
        lambda: timed(*COMMAND, "validate", "--json", plain),
        rounds=11,
    )
    assert json.loads(own.output)["packages"][0]["findings"] == []
    ratio = own.seconds / peer.seconds
    yield Result("validate 1,000 formulas ÷ none", ratio, "×", 3, note=both(own, peer))

    times = []
    for tex in FORMULAS:
        start = time.perf_counter()
        assert outline(tex)
        times.append(1000 * (time.perf_counter() - start))
    yield Result("draw the first formula, and load the font", times[0], "ms")
    yield Result("draw another, median", statistics.median(times), "ms")
