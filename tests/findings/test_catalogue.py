import ast
import re
import string

import pytest

from quizeditor.findings import CATALOGUE, found
from quizeditor.locations import PACKAGE
from tests.support.faulty import FAULTY, FAULTY_WHEN_FLATTENED
from tests.support.packages import REPOSITORY, codes_in, findings_in

CASES = [(code, case) for code, entry in CATALOGUE.items() for case in entry.cases]


def test_every_code_has_a_fixture():
    assert FAULTY.keys() | FAULTY_WHEN_FLATTENED.keys() == CATALOGUE.keys()


@pytest.mark.parametrize("code", FAULTY)
def test_a_fixture_yields_its_code_and_nothing_else(code, tmp_path):
    (finding,) = findings_in(FAULTY[code](tmp_path))
    assert finding.code == code
    assert finding.fixable == CATALOGUE[code].repairable
    assert finding.message
    assert finding.hint
    assert not re.search(r"None|[{}]", finding.message + finding.hint)


def test_every_case_can_be_put_into_words():
    places = {"file", "line", "column", "number", "item"}
    for code, case in CASES:
        template = " ".join(CATALOGUE[code].cases[case])
        names = {name for _, name, _, _ in string.Formatter().parse(template) if name}
        details = dict.fromkeys(names - places, "{odd}")
        finding = found(code, case, file="a", line=1, column=2, question=3, **details)
        for text in (finding.message, finding.hint):
            assert text
            assert "{" not in text.replace("{odd}", ""), (code, case)


def test_the_source_gives_each_finding_the_details_that_its_words_need():
    given_by_place = {"file", "line", "column", "number", "item"}
    calls = [
        node
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call)
        and ast.unparse(node.func).rpartition(".")[2] == "found"
        and all(isinstance(argument, ast.Constant) for argument in node.args[:2])
        and all(keyword.arg for keyword in node.keywords)
    ]
    assert len(calls) > 30
    for call in calls:
        code, case = [*(argument.value for argument in call.args[:2]), ""][:2]
        needed = set(re.findall(r"{(\w+)}", " ".join(CATALOGUE[code].cases[case])))
        assert needed <= given_by_place | {each.arg for each in call.keywords}, ast.unparse(call)


def test_a_finding_outside_the_catalogue_is_refused():
    with pytest.raises(LookupError):
        found("quiz-empty", "no-such-case")
    with pytest.raises(LookupError):
        found("quiz-empty", fixable=True)


@pytest.mark.parametrize("name", ["kviz_demo", "quiz_demo"])
def test_the_examples_have_no_findings(name):
    assert codes_in(REPOSITORY / "examples" / name) == []
