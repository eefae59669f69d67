"""Each finding code keeps its cause and its severity, in the API and on the command line."""

import json

import pytest

import quizeditor
from tests.promises.released import FINDING, PRINTED, SEVERITIES
from tests.promises.shapes import check
from tests.support import processes
from tests.support.faulty import FAULTY, FAULTY_WHEN_FLATTENED

VALIDATED = {code: each for code, each in SEVERITIES.items() if code not in FAULTY_WHEN_FLATTENED}


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faulty")
    paths = [FAULTY[code](folder / code) for code in VALIDATED]
    result = processes.quizeditor("validate", "--json", *paths)
    packages = check(json.loads(result.stdout), PRINTED["validate"])["packages"]
    return dict(zip(VALIDATED, packages, strict=True))


@pytest.mark.parametrize(("code", "severity"), VALIDATED.items())
def test_a_code_and_its_severity(printed, code, severity):
    package = printed[code]
    report = quizeditor.validate(package["path"])
    (finding,) = (each for each in report.findings if each.code == code)
    assert finding.severity is quizeditor.Severity(severity)
    assert report.ok == package["ok"] == (severity != "error")
    assert report.questions == package["questions"]
    check(package["findings"][report.findings.index(finding)], _as_json(finding))


@pytest.mark.parametrize("code", FAULTY_WHEN_FLATTENED)
def test_a_warning_that_only_flattening_gives(tmp_path, code):
    call = "pack", FAULTY_WHEN_FLATTENED[code](tmp_path), "-o", tmp_path / "out.zip", "--strict"
    flattened = processes.quizeditor(*call, "--format-version", "1")
    assert (flattened.returncode, SEVERITIES[code]) == (1, "warning")
    assert f"[{code}]" in flattened.stdout
    assert processes.quizeditor(*call).returncode == 0


def _as_json(finding):
    return json.loads(json.dumps({key: getattr(finding, key) for key in FINDING}))
