"""Each finding code keeps its cause and its severity, in the API and on the command line."""

import json

import pytest

import quizeditor
from tests.promises.released import FINDING, PRINTED, SEVERITIES
from tests.promises.shapes import check
from tests.support import processes
from tests.support.faulty import FAULTY


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faulty")
    paths = [FAULTY[code](folder / code) for code in SEVERITIES]
    result = processes.quizeditor("validate", "--json", *paths)
    packages = check(json.loads(result.stdout), PRINTED["validate"])["packages"]
    return dict(zip(SEVERITIES, packages, strict=True))


@pytest.mark.parametrize(("code", "severity"), SEVERITIES.items())
def test_a_code_and_its_severity(printed, code, severity):
    package = printed[code]
    report = quizeditor.validate(package["path"])
    (finding,) = (each for each in report.findings if each.code == code)
    assert finding.severity is quizeditor.Severity(severity)
    assert report.ok == package["ok"] == (severity != "error")
    assert report.questions == package["questions"]
    check(package["findings"][report.findings.index(finding)], _as_json(finding))


def _as_json(finding):
    return json.loads(json.dumps({key: getattr(finding, key) for key in FINDING}))
