"""The server's answer to an upload that is too large, with what it knows of the sizes."""

from collections.abc import Iterable

from quizeditor.games.interface import Json

_LISTED = 5


def too_large(size: int | None, files: Iterable[tuple[str, int]] = (), **flags: bool) -> Json:
    """`files` are names and sizes in bytes. What is unknown, or false, is left out."""
    largest = sorted(files, key=lambda file: -file[1])[:_LISTED]
    known = {"size": size, "largest_files": [{"name": n, "size": s} for n, s in largest], **flags}
    return {"error": "too-large"} | {key: value for key, value in known.items() if value}
