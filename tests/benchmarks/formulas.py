"""What formulas cost: validating a quiz with and without them, and drawing one."""

import json
import statistics
import time
from dataclasses import replace

import quizeditor
from quizeditor.markup.tex import formula
from quizeditor.markup.tex.drawing import outline
from quizeditor.model.content import joined
from tests.benchmarks.inputs import CACHE, questions, quiz_folder
from tests.benchmarks.results import Result
from tests.benchmarks.timing import COMMAND, both, side_by_side, timed

COUNT = 1000
FORMS = (
    r"\frac{#}{7}+2\frac{1}{3}",
    r"x_{1,2}=\frac{-#\pm\sqrt{b^2-4ac}}{2a}",
    r"\begin{cases} #x+y=3 \\ 2x-y=0,75 \end{cases}",
    r"\ce{#H2 + O2 -> 2H2O}",
    r"\sin^2\alpha+\cos(#^\circ)\le 1",
    r"\int_0^{#} \left(x^2+\frac{1}{x}\right)\,\mathrm{d}x",
    r"v=#\,\frac{\text{km}}{\text{h}}",
    r"\overrightarrow{AB}=\begin{pmatrix} # \\ -2 \end{pmatrix}",
)
FORMULAS = [FORMS[at % len(FORMS)].replace("#", str(at + 2)) for at in range(COUNT)]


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
