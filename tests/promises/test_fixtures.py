"""Each stored format has a fixture of its current version, and no released fixture changes."""

import ast
import hashlib
import json
import re

from quizeditor.index.dialects.mapping import Mapping, note_of
from quizeditor.locations import PACKAGE
from quizeditor.spelling import my_words
from quizeditor.storage.strays import JOURNAL, write_journal
from tests.support.packages import FIXTURES, REPOSITORY, contents, foreign_files, make_zip

# Of the user's data: copies of the teacher's files, a cache, locks, and a log that we never read.
UNVERSIONED = {"backups", "dictionaries", "library", "open", "failures.log"}
VERSIONED = {"settings.json", "sample.json", "words.json", "recovery", "versions"}


def released_files() -> dict[str, bytes]:
    """A fixture of a stored format has its version in its name."""
    pattern = r"[a-z]+-\d+(-[a-z]+)?/.+|dialects/note-\d+\.xml"
    return {name: data for name, data in contents(FIXTURES).items() if re.fullmatch(pattern, name)}


def test_no_released_fixture_is_edited_or_removed_and_a_new_one_has_its_checksum():
    lines = (FIXTURES / "SHA256SUMS").read_text("ascii").splitlines()
    listed = {name: digest for digest, name in map(str.split, lines)}
    found = {name: hashlib.sha256(data).hexdigest() for name, data in released_files().items()}
    assert found == listed


def test_git_leaves_their_line_ends_alone():
    """Or the checksums would fail on Windows alone."""
    assert "* -text" in (REPOSITORY / ".gitattributes").read_text("utf-8").splitlines()


def test_the_version_that_each_format_is_written_in_has_a_fixture(teacher, user_folder, tmp_path):
    teacher.write("7 × 8?\t56")
    teacher.save_in(tmp_path / "quiz")
    teacher.will_pick(make_zip(tmp_path / "theirs.zip", foreign_files()))
    teacher.will_export(tmp_path / "out.zip")
    teacher.choose("Export like another package…")
    teacher.press("Ctrl+D")
    teacher.qtbot.waitUntil(lambda: any(user_folder.glob("recovery/*/work")))
    write_journal(tmp_path, {})
    my_words.add("Triglav")
    assert {each.name for each in user_folder.iterdir()} - UNVERSIONED == VERSIONED

    (work,) = user_folder.glob("recovery/*/work")
    (version,) = user_folder.glob("versions/*/*.json")
    records = {
        "settings": (user_folder / "settings.json").read_bytes(),
        "sample": (user_folder / "sample.json").read_bytes(),
        "words": (user_folder / "words.json").read_bytes(),
        "recovery": work.read_bytes().partition(b"\n")[0],
        "versions": version.read_bytes(),
        "journal": (tmp_path / JOURNAL).read_bytes(),
    }
    written = {name: json.loads(record)["version"] for name, record in records.items()}
    index = (tmp_path / "quiz" / "index.xml").read_text("utf-8")
    written["format"] = re.search(r'format="quizeditor/(\d+)"', index)[1]
    written["notes"] = re.search(r' v="(\d+)"', note_of(Mapping("question")))[1]
    fixtures = {name.partition("/")[0] for name in released_files()}
    assert {f"{name}-{number}" for name, number in written.items()} - fixtures == set()


def calls_in_source():
    sources = (path.read_bytes() for path in PACKAGE.rglob("*.py"))
    trees = (ast.parse(each) for each in sources if re.search(rb"user_data|settings\.put", each))
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)]


def test_the_source_stores_nothing_that_no_fixture_has():
    places, keys = set(), set()
    for call in calls_in_source():
        first = [each.value for each in call.args[:1] if isinstance(each, ast.Constant)]
        match call.func:
            case ast.Name("user_data"):
                places.update(first)
            case ast.Attribute(ast.Name("settings"), "put"):
                keys.update(each.arg for each in call.keywords)
    assert places == VERSIONED | UNVERSIONED
    stored = (json.loads(path.read_bytes()) for path in FIXTURES.glob("settings-*/settings.json"))
    assert keys | {"version", "recent"} == {key for each in stored for key in each}
