"""Which versions packaging/run.py installs, from an index that lacks some wheels."""

import sysconfig

from tests.packaging.checkouts import PYPROJECT

ELSEWHERE = "py3-none-another_system"


def installed(checkout, *names):
    return [path.stem for name in names for path in checkout.site.glob(f"{name}-*.dist-info")]


def test_the_pins_are_installed_and_a_changed_one_updates_the_environment(fresh, index):
    for version in ("1", "2", "3"):
        index.add_wheel("backend", version)
        index.add_wheel("reader", version, needs=["indirect"])
        index.add_wheel("indirect", version)
        index.add_wheel("booster", version)
    names = ("reader", "indirect", "booster", "backend")
    for version, news in (("2", "Setting QuizEditor up"), ("1", "Updating")):
        pins = [f"{name}=={version}" for name in names]
        fresh.declare("reader", "booster", backend=["backend"], pins=pins)
        done = fresh.run(**index.variables)
        assert done.returncode == 0, done.stderr
        assert done.stderr.startswith(news)
        assert installed(fresh, *names) == [f"{name}-{version}" for name in names]
        assert (fresh.site / "library.py").read_text() == f"BUILT_WITH = {[version]}"
    assert fresh.run().stderr == ""


def test_without_the_pinned_wheels_others_serve_and_an_optional_one_is_left_out(fresh, index):
    index.add_wheel("reader", "1")
    index.add_wheel("spare", "2")
    for name in ("reader", "booster"):
        index.add_wheel(name, "2", ELSEWHERE)
        index.add_source(name, "2")
    fresh.declare("reader", "booster>=2", "spare", pins=["reader==2", "booster==2", "spare==2"])
    done = fresh.run(**index.variables)
    assert done.returncode == 0, done.stderr
    assert installed(fresh, "reader", "booster", "spare") == ["reader-1", "spare-2"]
    assert "Some tested versions are not made for this computer" in done.stderr
    assert "Not made for this computer: booster. QuizEditor can do without." in done.stderr
    assert fresh.run().stderr == ""


def test_a_python_that_is_too_new_is_named_with_the_one_to_install(ready, index):
    index.add_source("window", "1")
    older = PYPROJECT.replace(sysconfig.get_python_version(), "3.10").replace("3.11", "3.9")
    ready.declare("window", pins=["window==1"], pyproject=older)
    done = ready.run(**index.variables)
    assert done.returncode == 1
    assert "no compiler" not in done.stderr
    assert "this Python is too new" in done.stderr.splitlines()[-1]
    assert "Install Python 3.10 beside it" in done.stderr.splitlines()[-1]
