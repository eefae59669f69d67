"""Each way of installing gives a whole program that works away from the checkout."""

import json
import os
import shutil
import site
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.packaging.checkouts import ROOT, offline_variables

EXAMPLES = ("kviz_demo", "quiz_demo", "vse_vrste", "every_kind")
BUNDLED = ["schemas", *(f"examples/{name}" for name in EXAMPLES)]


def run(*command, cwd):
    # A git hook's GIT_DIR would point these commands at the real repository.
    variables = {k: v for k, v in offline_variables().items() if not k.startswith("GIT_")}
    variables.update(GIT_CONFIG_GLOBAL=os.devnull, GIT_CONFIG_NOSYSTEM="1")
    done = subprocess.run(command, cwd=cwd, env=variables, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def files_in(folder, pattern="*"):
    paths = filter(Path.is_file, folder.rglob(pattern))
    return {path.relative_to(folder): path.read_bytes() for path in paths}


@pytest.fixture
def source(tmp_path):
    """The working tree rather than the last commit, so that a change is tested before it lands."""
    copy = tmp_path / "source"
    leftovers = shutil.ignore_patterns(".git", ".venv*", ".*_cache", "__pycache__", "tests")
    shutil.copytree(ROOT, copy, ignore=leftovers)
    return copy


def make_environment(folder):
    """Borrows the libraries of the tests, but not their link to the checkout: Python does not
    read the .pth files of a folder that was itself named in one.
    """
    venv.create(folder, symlinks=sys.platform != "win32")
    bases = {"base": str(folder), "platbase": str(folder)}
    paths = sysconfig.get_paths("venv", bases)
    borrowing = f"import sys; sys.path += {site.getsitepackages()!a}\n"
    Path(paths["purelib"], "borrowed.pth").write_text(borrowing)
    return Path(paths["scripts"])


def from_the_folder(source):
    return "."


def from_a_wheel(source):
    # By way of the source archive, which must therefore be whole too.
    run(sys.executable, "-m", "build", "--no-isolation", cwd=source)
    [wheel] = (source / "dist").glob("*.whl")
    return wheel


def from_git(source):
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for verb in (["init"], ["add", "."], ["commit", "-m", "Test"]):
        run(*git, *verb, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("target", [from_the_folder, from_a_wheel, from_git])
def test_the_installed_program_is_whole(target, source, tmp_path):
    scripts = make_environment(tmp_path / "environment")
    python, program = scripts / "python", scripts / "quizeditor"
    flags = ["--no-deps", "--no-build-isolation", "--ignore-installed", "--no-cache-dir"]
    run(python, "-m", "pip", "install", *flags, target(source), cwd=source)
    source = source.rename(tmp_path / "out of reach")

    where = "from quizeditor import locations as l; print(l.PACKAGE); print(l.bundled())"
    package, data = map(Path, run(python, "-c", where, cwd=tmp_path).splitlines())
    assert package.is_relative_to(scripts.parent)
    assert data.is_relative_to(package)
    assert files_in(package, "*.py") == files_in(source / "quizeditor", "*.py")
    assert len(files_in(package, "*.mo")) == 3
    assert files_in(package / "locale", "*.qm") == files_in(source / "quizeditor/locale", "*.qm")
    assert (package / "py.typed").exists()
    for name in BUNDLED:
        assert files_in(data / name) == files_in(source / name)

    demos = [data / "examples" / name for name in EXAMPLES]
    run(program, "pack", demos[0], "-o", "kviz.zip", cwd=tmp_path)
    report = json.loads(run(program, "validate", "--json", "kviz.zip", *demos, cwd=tmp_path))
    assert [each["findings"] for each in report["packages"]] == [[]] * (1 + len(EXAMPLES))
