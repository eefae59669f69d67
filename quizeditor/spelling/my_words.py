"""The teacher's own words, which count as right in every quiz and language.

Each call reads the file anew, so that one window never drops what another has added.
"""

import json
from pathlib import Path

from quizeditor.errors import QuizError
from quizeditor.i18n import _
from quizeditor.locations import user_data
from quizeditor.storage.files.atomic import write_atomically
from quizeditor.storage.history.backups import Backup

_VERSION = 1


def read() -> frozenset[str]:
    """Raises OSError or QuizError, as `add` and `remove` do.

    A damaged file is moved to the backups. The error says so, and the next call starts afresh.
    """
    path = _path()
    try:
        stored = json.loads(path.read_bytes())
    except FileNotFoundError:
        return frozenset()
    except (ValueError, RecursionError):
        stored = None
    match stored:
        case {"version": int(version)} if version > _VERSION:
            raise QuizError(_("Your own words were saved by a later version of QuizEditor."))
        case {"version": 1, "words": list(words)} if all(isinstance(each, str) for each in words):
            return frozenset(words)
    backup = Backup(path.parent)
    backup.copy(path.name)
    path.unlink(missing_ok=True)
    message = _(
        "The list of your own words was damaged, so a new one is begun. The old one is in {folder}."
    )
    raise QuizError(message.format(folder=backup.folder))


def add(*words: str) -> frozenset[str]:
    """Returns all the words, as `remove` does."""
    return _write(read().union(words))


def remove(*words: str) -> frozenset[str]:
    return _write(read().difference(words))


def _write(words: frozenset[str]) -> frozenset[str]:
    text = json.dumps({"version": _VERSION, "words": sorted(words)}, ensure_ascii=False, indent=2)
    _path().parent.mkdir(parents=True, exist_ok=True)
    write_atomically(_path(), f"{text}\n".encode())
    return words


def _path() -> Path:
    return user_data("words.json")
