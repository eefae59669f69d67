from xml.sax.saxutils import escape

import pytest

from quizeditor import i18n
from quizeditor.findings.codes import CATALOGUE
from tests.support.packages import findings_in, index, make_folder, question

FAULTY = {
    "": r"1+\qqq",
    "misspelt": r"1+\frca{1}{2}",
    "unclosed": "1+{2",
    "unopened": "1+}",
    "argument": r"1+\frac{1}",
    "delimited": "1+$2$",
    "double-script": "x²^3",
    "ampersand": "1+&",
    "letter": "1+中",
    "empty": "",
    "too-long": "x" * 5000,
    "too-deep": "{" * 1000,
    "too-large": r"x\hspace{99cm}",
}


def found_in(folder, *questions):
    text = index(*questions).replace("quizeditor/1", "quizeditor/2")
    return findings_in(make_folder(folder, {"index.xml": text}))


def math(tex):
    return f"<math>{escape(tex)}</math>"


def asking(text, answer="7"):
    return f"<question><text>{text}</text><answer>{answer}</answer></question>"


def test_the_finding_names_the_formula_the_place_and_the_mend(tmp_path):
    faulty = asking(f"What is {math('x^2')}?", math(FAULTY["misspelt"]))
    (finding,) = found_in(tmp_path, question(), faulty)
    assert (finding.code, finding.severity, finding.question) == ("formula-invalid", "error", 2)
    assert finding.message == (
        r"The formula “1+\frca{1}{2}” in question 2 has “\frca” at character 3, "
        "which is not a command."
    )
    assert finding.hint == r"Did you mean “\frac”?"


@pytest.mark.parametrize("case", CATALOGUE["formula-invalid"].cases)
def test_each_fault_is_put_into_short_words_in_every_language(case, tmp_path):
    (finding,) = found_in(tmp_path, asking(f"What is {math(FAULTY[case])}?"))
    assert finding._case == case
    words = set()
    for language in i18n.LANGUAGES:
        i18n.set_language(language)
        words |= {finding.message, finding.hint}
    assert len(words) == 8
    assert max(map(len, words)) < 220


def test_a_long_formula_is_shown_around_its_fault(tmp_path):
    tex = "1+" * 60 + r"\qqq" + "+2" * 60
    (finding,) = found_in(tmp_path, asking(math(tex)))
    assert "“…1+1+" in finding.message
    assert r"1+\qqq+2" in finding.message
    assert "+2…”" in finding.message
