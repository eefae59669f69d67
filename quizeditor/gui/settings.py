"""The teacher's settings, in one versioned JSON file."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from PySide6.QtCore import QStandardPaths

from quizeditor.locations import user_data
from quizeditor.storage.files.atomic import write_atomically

Value = TypeVar("Value", str, int, bool, list[Any])

_VERSION = 1
_MOST_RECENT = 300


def _read() -> dict[str, Any]:
    """Read each time, since another window may have written. A damaged file counts as empty."""
    try:
        values = json.loads(user_data("settings.json").read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return values if isinstance(values, dict) else {}


def get(key: str, default: Value) -> Value:
    value = _read().get(key)
    return value if isinstance(value, type(default)) else default


def put(**changes: object) -> None:
    """Keeps keys that it does not know. A setting that cannot be kept is not worth a dialog."""
    before = _read()
    values = {"version": _VERSION, **before, **changes}
    if values == before:
        return  # Each save comes here, and writing would make the window wait for the disk.
    with suppress(OSError):
        user_data().mkdir(parents=True, exist_ok=True)
        write_atomically(user_data("settings.json"), json.dumps(values, indent=2).encode())


def recent() -> list[tuple[Path, str]]:
    """Each quiz's place and title, the latest first."""
    entries: list[Any] = get("recent", [])
    return [
        (Path(entry["path"]), str(entry.get("title", "")))
        for entry in entries
        if isinstance(entry, dict) and isinstance(entry.get("path"), str)
    ]


def remember(path: Path, title: str) -> None:
    _put_recent([(path, title[:200]), *(entry for entry in recent() if entry[0] != path)])


def forget(path: Path) -> None:
    _put_recent([entry for entry in recent() if entry[0] != path])


def _put_recent(entries: list[tuple[Path, str]]) -> None:
    put(recent=[{"path": str(path), "title": title} for path, title in entries[:_MOST_RECENT]])


def documents() -> Path:
    usual = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(os.environ.get("QUIZEDITOR_DOCUMENTS") or usual or Path.home())


def last_folder(key: str, usual: QStandardPaths.StandardLocation | None = None) -> Path:
    """Where a file dialog should start."""
    places = (get(key, ""), QStandardPaths.writableLocation(usual) if usual else documents())
    return next((Path(place) for place in places if place and Path(place).is_dir()), Path.home())
