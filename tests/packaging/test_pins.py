"""packaging/pins.txt agrees with pyproject.toml, and packaging/pins.py finds faulty pins."""

import itertools
import sys
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from tests.packaging.checkouts import ROOT

SYSTEMS = [
    ("win32", "AMD64", "10"),
    ("win32", "AMD64", "11"),
    ("win32", "ARM64", "11"),
    ("darwin", "x86_64", "23.0.0"),
    ("darwin", "arm64", "23.0.0"),
    ("linux", "x86_64", "6.1.0-10-amd64"),
    ("linux", "aarch64", "6.8.0-11-generic"),
]
LINES = (ROOT / "packaging" / "pins.txt").read_text("ascii").splitlines()[1:]


def applying(lines, python, system):
    markers = dict(
        zip(("sys_platform", "platform_machine", "platform_release"), system, strict=True)
    )
    markers.update(python_version=python, python_full_version=f"{python}.0")
    requirements = [Requirement(line.partition("#")[0].strip()) for line in lines]
    return [each for each in requirements if not each.marker or each.marker.evaluate(markers)]


def versions(lines, *target):
    pins = applying(lines, *target)
    return {canonicalize_name(pin.name): str(pin.specifier).removeprefix("==") for pin in pins}


@pytest.fixture
def wanted(load):
    return load("declared").read(ROOT, ["dev"])


def test_the_pins_agree_with_pyproject(wanted):
    direct = [line for line in LINES if "quizeditor" in line.partition("#")[2]]
    for target in itertools.product(wanted.pythons, SYSTEMS):
        pins = versions(LINES, *target)
        declared = applying(wanted.required + wanted.optional, *target)
        names = {canonicalize_name(each.name) for each in declared}
        advice = f"on {target}: run packaging/pins.py --renew"
        assert set(versions(direct, *target)) == names, advice
        for each in declared:
            assert pins[canonicalize_name(each.name)] in each.specifier, f"{each} {advice}"


def test_the_pins_are_exact_and_hold_no_address():
    for line in LINES:
        assert "/" not in line
        assert [each.operator for each in Requirement(line.split()[0]).specifier] == ["=="]


def test_each_supported_python_is_one_that_the_pinned_libraries_admit(wanted):
    """uv overlooks an upper bound on Python, such as PySide6's, but pip refuses to install."""
    installed = {
        (canonicalize_name(each.name), each.version): each.metadata.get("Requires-Python", "")
        for each in metadata.distributions()
    }
    for python, system in itertools.product(wanted.pythons, SYSTEMS):
        for pin in versions(LINES, python, system).items():
            assert f"{python}.0" in SpecifierSet(installed.get(pin, "")), pin


@pytest.mark.parametrize(
    ("name", "version", "refusing"),
    [
        ("PySide6-Essentials", "6.8.2", SYSTEMS),
        ("PySide6-Essentials", "6.13.0", SYSTEMS[:1]),
        ("XlsxWriter", "3.2.4", SYSTEMS),
    ],
)
def test_a_version_is_refused_where_it_cannot_work(wanted, name, version, refusing):
    def refuses(system):
        declared = applying(wanted.required, "3.13", system)
        return any(each.name == name and version not in each.specifier for each in declared)

    assert list(filter(refuses, SYSTEMS)) == refusing


def test_pip_is_never_led_to_an_untried_release_of_an_optional_library(wanted):
    """It might have no wheel, and `pip install .` would then ask for a compiler."""
    assert wanted.optional
    for each in map(Requirement, wanted.optional):
        assert "<" in [bound.operator for bound in each.specifier], each


@pytest.fixture
def resolver(load, fresh, index, tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_INDEX_URL", index.folder.as_uri())
    monkeypatch.setenv("UV_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setenv("UV_NO_CONFIG", "1")
    monkeypatch.delenv("UV_DEFAULT_INDEX", raising=False)
    return load("pins").resolver_for(Path(sys.executable), fresh.root)


@pytest.fixture
def check(load, resolver, capsys):
    return lambda: (load("pins").check(resolver), capsys.readouterr().err)


def faulty_systems(report):
    return {line.split()[3].rstrip(":") for line in report.splitlines() if line[:7] == "Python "}


def test_a_missing_wheel_fails_the_check_until_a_marker_excuses_it(fresh, index, check):
    index.add_wheel("booster", "1", "py3-none-win_amd64")
    index.add_source("booster", "1")
    for marker, status, faulty in (
        ("sys_platform == 'win32'", 1, {"aarch64-pc-windows-msvc"}),
        ("platform_machine == 'AMD64'", 0, set()),
    ):
        fresh.declare(f"booster; {marker}", pins=[f"booster==1; {marker}"])
        result, report = check()
        assert (result, faulty_systems(report)) == (status, faulty), report


def test_missing_and_needless_pins_fail_the_check_and_renewing_mends_them(
    load, fresh, index, resolver, check
):
    for version in ("1", "2"):
        index.add_wheel("reader", version, needs=["indirect; sys_platform == 'darwin'"])
    index.add_wheel("indirect", "1")
    index.add_wheel("former", "1")
    fresh.declare("reader", pins=["reader==1", "former==1; sys_platform == 'darwin'"])
    status, report = check()
    assert (status, faulty_systems(report)) == (1, {"x86_64-apple-darwin", "aarch64-apple-darwin"})
    assert "indirect==1 is needed, but not pinned. former==1 is pinned, but not needed." in report

    load("pins").renew(resolver)
    lines = (fresh.root / "packaging" / "pins.txt").read_text().splitlines()[1:]
    assert versions(lines, "3.11", SYSTEMS[3]) == {"reader": "2", "indirect": "1"}
    assert check()[0] == 0
