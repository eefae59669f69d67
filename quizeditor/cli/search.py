"""quizeditor search"""

import hashlib
import os
import sys
import tempfile
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from quizeditor.cli.terminal import Pen, Status, complain, existing, print_json, progress_bar
from quizeditor.errors import cause_of
from quizeditor.findings.summary import problems_to_fix
from quizeditor.i18n import _
from quizeditor.index import INDEX
from quizeditor.library.cover import TROUBLES
from quizeditor.library.database import Damaged, Database, Unusable
from quizeditor.library.finding import Place, resolved
from quizeditor.library.reading import enter
from quizeditor.library.searching import Hit, Query, search
from quizeditor.library.updating import Overview, Updater
from quizeditor.locations import user_data
from quizeditor.progress import tracked
from quizeditor.text.cleaning import one_line

_MOST_CACHES = 4


def run(arguments: Namespace) -> Status:
    paths = list(map(existing, arguments.folders))
    folders = [path.parent if path.name == INDEX else path for path in paths]
    query = Query(arguments.words, frozenset(arguments.topic), arguments.kind)
    try:
        overview, hits = _search(_cache_for(folders), folders, query)
    except (Unusable, OSError):
        with tempfile.TemporaryDirectory() as spare:
            overview, hits = _search(Database(Path(spare, "cache")), folders, query)
    names = {path: _as_given(path, overview) for path in (*overview.covers, *overview.unreachable)}
    for path, error in overview.unreachable.items():
        complain(f"{names[path]}: {cause_of(error)}")
    for path, cover in sorted(overview.covers.items()):
        if cover.state in TROUBLES or cover.errors:
            trouble = TROUBLES.get(cover.state)
            complain(f"{names[path]}: {_(trouble) if trouble else problems_to_fix(cover.errors)}")
    matches = [(names[hit.path], hit.entry) for hit in hits if hit.path in names]
    matches.sort(key=lambda match: (match[0], match[1].number))
    if arguments.json:
        listed = [
            {"path": name, "question": each.number, "text": each.text} for name, each in matches
        ]
        print_json({"matches": listed})
    else:
        pen = Pen(sys.stdout)
        for name, entry in matches:
            pen.line((f"{name}:{entry.number}: ", "dim"), one_line(entry.text))
    return Status.DONE


def _search(
    database: Database, folders: Sequence[Path], query: Query
) -> tuple[Overview, list[Hit]]:
    with suppress(Damaged):
        database.verify(words_too=False)
    updater = Updater(database, "", list(map(Place, folders)))
    overview = updater.look()
    with progress_bar() as progress:
        for cover in map(enter, tracked(updater.tasks(checks_media=False), progress)):
            overview.covers[cover.path] = cover
    return overview, search(database, query).hits


def _cache_for(folders: Sequence[Path]) -> Database:
    """Each set of folders has its own, and only those that were used last are kept."""
    key = hashlib.sha256(b"\0".join(sorted(os.fsencode(resolved(each)) for each in folders)))
    file = user_data("library", f"search-{key.hexdigest()[:16]}.sqlite")
    file.parent.mkdir(parents=True, exist_ok=True)
    file.touch()
    with suppress(OSError):
        caches = sorted(file.parent.glob("search-*.sqlite"), key=os.path.getmtime)
        for old in caches[:-_MOST_CACHES]:
            old.unlink()
    return Database(file)


def _as_given(path: Path, overview: Overview) -> str:
    for given, real in overview.real_paths.items():
        if path.is_relative_to(real):
            return str(given / path.relative_to(real))
    return str(path)
