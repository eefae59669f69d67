"""Brings into a quiz a stretch of a sound, as recorded or trimmed, or many sounds at once."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from quizeditor.errors import QuizError, explain
from quizeditor.jobs.pictures import Arrived, Incoming, bring_in
from quizeditor.media.sounds.preparing import trimmed
from quizeditor.progress import Progress, silent
from quizeditor.storage.files.stored import Store, StoredFile
from quizeditor.text.names import safe_stem, split_suffix


def bring_in_stretch(
    name: str, file: StoredFile, start: float, end: float, store: Store, progress: Progress = silent
) -> Arrived:
    """From `start` to `end`, in seconds. Raises QuizError or OSError. Safe on any thread."""
    data, suffix = trimmed(file.read(name), name, start, end, progress)
    return Arrived(safe_stem(split_suffix(name)[0], "sound"), suffix, store.put(data))


def bring_in_each(
    paths: Sequence[Path], store: Store, progress: Progress = silent
) -> list[Arrived | str]:
    """For each, why it cannot be used if so. In turn, since each may take much memory."""

    def report(finished: int, done: int, total: int) -> None:
        progress(100 * finished + 100 * done // max(1, total), 100 * len(paths))

    results: list[Arrived | str] = []
    for finished, path in enumerate(paths):
        report(finished, 0, 1)
        try:
            incoming = Incoming(path.name, path, is_sound=True)
            results.append(bring_in(incoming, store, partial(report, finished)))
        except (QuizError, OSError) as error:
            results.append(explain(error))
    return results
