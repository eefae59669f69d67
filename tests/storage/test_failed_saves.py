"""Saves that are killed or refused, each in a process of its own."""

import pytest

from quizeditor.jobs.exporting import write_package
from quizeditor.jobs.versioned_saving import folder_for
from quizeditor.storage.files.stored import Store
from quizeditor.storage.history.versions import Versions
from quizeditor.storage.home import Home
from quizeditor.storage.opening import open_package
from quizeditor.storage.saving import save_snapshot
from tests.support.packages import codes_in, contents, illustrated, make_folder, png
from tests.support.processes import posix_only, python

pytestmark = posix_only

OLD = {"index.xml": illustrated("a.png", "b.png"), "a.png": png("red"), "b.png": png("green")}
NEW = {
    "index.xml": illustrated("a.png", "c.png", title="A long title " * 500),
    "a.png": png("blue"),
    "c.png": png("white"),
}

PREPARATION = """
import os, resource, signal, sys
from pathlib import Path
from quizeditor.errors import explain
from quizeditor.jobs.exporting import write_package
from quizeditor.jobs.versioned_saving import save_with_versions
from quizeditor.storage.opening import open_package
from quizeditor.storage.saving import save_snapshot
from quizeditor.storage.files.stored import Store

root = Path(sys.argv[1])
new = open_package(root / "new").snapshot
new.index_bytes()
"""

# Forks once for each step, and kills the child just before that step touches the disk.
KILLED = """
import itertools, shutil

def kill_at(step):
    steps = itertools.count()
    def hook(event, arguments):
        if event.startswith(("open", "os.", "shutil.")) and next(steps) == step:
            os._exit(9)
    sys.addaudithook(hook)

for step in itertools.count():
    folder = shutil.copytree(root / "old", root / "killed" / str(step))
    home = open_package(folder).home
    if os.fork() == 0:
        kill_at(step)
        {action}
        os._exit(0)
    if (status := os.waitstatus_to_exitcode(os.wait()[1])) != 9:
        sys.exit(status)
"""

FULL_DISK = """
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
resource.setrlimit(resource.RLIMIT_FSIZE, (2000, resource.RLIM_INFINITY))
"""

# Permissions do not hold for root, so root works as another user, from inside the folder.
READ_ONLY = """
from dataclasses import replace
from quizeditor.storage.files.stored import StoredFile
new = new.with_files({n: StoredFile.in_memory(f.read(n)) for n, f in new.files.items()})
os.chdir(home.folder)
home = replace(home, folder=Path())
os.chmod(".", 0o555)
if os.getuid() == 0:
    os.seteuid(65534)
"""

REFUSED = """
home = open_package(root / "old").home
{obstacle}
try:
    {action}
except OSError as error:
    print(explain(error))
os.seteuid(os.getuid())
os.chmod(root / "old", 0o755)
resource.setrlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
save_snapshot(new, type(home)(root / "elsewhere"))
"""


@pytest.fixture
def root(tmp_path):
    make_folder(tmp_path / "old", OLD)
    make_folder(tmp_path / "new", NEW)
    return tmp_path


def seen(folder):
    return seen_in(open_package(folder).snapshot)


def seen_in(snapshot):
    names = [question.image.src for question in snapshot.quiz.questions]
    return snapshot.quiz.title, [snapshot.files[name].read(name) for name in names]


def killed(root, action):
    """A folder for each step at which `action` was killed. It holds the old quiz or the new one."""
    result = python(PREPARATION + KILLED.format(action=action), root)
    assert result.returncode == 0, result.stderr
    folders = sorted((root / "killed").iterdir(), key=lambda path: int(path.name))
    outcomes = [[seen(root / "old"), seen(root / "new")].index(seen(each)) for each in folders]
    assert outcomes == sorted(outcomes)
    assert min(outcomes.count(0), outcomes.count(1)) > 5
    return folders


def test_a_kill_at_any_step_leaves_the_old_quiz_or_the_new_one_whole(root):
    for folder in killed(root, 'save_with_versions(new, home, Store(root / "store" / str(step)))'):
        assert set(codes_in(folder)) <= {"file-unused", "clutter"}
        versions, store = Versions(folder.resolve()), Store(root / "restored")
        kept = [seen_in(versions.restore(each, store)) for each in reversed(versions.all())]
        assert kept == [seen(root / "old"), seen(root / "new")][: len(kept)]
        assert kept or seen(folder) == seen(root / "old")
        opened = open_package(folder)
        save_snapshot(opened.snapshot, opened.home)
        assert codes_in(folder) == []


def test_a_kill_while_a_folder_is_replaced_leaves_a_whole_quiz(root, user_folder):
    new = open_package(root / "new").snapshot
    for folder in killed(root, "write_package(new, folder, as_zip=False)"):
        if seen(folder) == seen(root / "new"):
            assert seen(min(user_folder.glob(f"backups/{folder.name} *"))) == seen(root / "old")
        write_package(new, folder, as_zip=False)
        assert contents(folder) == contents(root / "new") | {"index.xml": new.index_bytes()}


KILLED_FIRST = """
def die_at_the_rename(event, arguments):
    if event == "os.rename" and str(arguments[1]).endswith(sys.argv[2]):
        os._exit(9)
sys.addaudithook(die_at_the_rename)
from quizeditor.storage.home import Home
{action}
"""


@pytest.mark.parametrize("name", ["quiz", "quiz.zip"])
def test_what_a_killed_export_left_beside_its_target_goes_with_the_next(root, name):
    action = f"write_package(new, root / 'out' / '{name}', as_zip={name.endswith('zip')})"
    assert python(PREPARATION + KILLED_FIRST.format(action=action), root, name).returncode == 9
    assert len(list((root / "out").iterdir())) == 1
    assert python(PREPARATION + action, root).returncode == 0
    assert [path.name for path in (root / "out").iterdir()] == [name]


def test_the_folder_of_a_killed_first_save_is_taken_again(root):
    action = "save_snapshot(new, Home(root / 'Reke'))"
    assert python(PREPARATION + KILLED_FIRST.format(action=action), root, ".xml").returncode == 9
    assert "c.png" in contents(root / "Reke")
    assert folder_for(root, "Reke") == folder_for(root / "Reke", "Reke") == root / "Reke"
    save_snapshot(open_package(root / "old").snapshot, Home(root / "Reke"))
    assert (seen(root / "Reke"), codes_in(root / "Reke")) == (seen(root / "old"), [])


@pytest.mark.parametrize(
    ("obstacle", "action", "cause"),
    [
        (FULL_DISK, "save_snapshot(new, home)", "too large for this disk"),
        (READ_ONLY, "save_snapshot(new, home)", "not allowed"),
        (FULL_DISK, "write_package(new, root / 'old' / 'a.png', as_zip=True)", "too large"),
        (FULL_DISK, "write_package(new, root / 'old', as_zip=False)", "too large"),
    ],
    ids=["full disk", "read-only folder", "zip on a full disk", "folder on a full disk"],
)
def test_a_refusal_is_explained_changes_nothing_and_the_quiz_can_be_saved_elsewhere(
    root, obstacle, action, cause
):
    before = contents(root / "old")
    result = python(PREPARATION + REFUSED.format(obstacle=obstacle, action=action), root)
    assert result.returncode == 0, result.stderr
    assert cause in result.stdout
    assert ".tmp" not in result.stdout
    assert contents(root / "old") == before
    assert seen(root / "elsewhere") == seen(root / "new")
    assert {path.name for path in root.iterdir()} == {"old", "new", "elsewhere"}
