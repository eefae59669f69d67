"""Brings new pictures and sounds into a quiz."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from quizeditor import limits
from quizeditor.errors import QuizError
from quizeditor.progress import Progress, map_on_all_cores, silent
from quizeditor.storage.files.stored import Store, StoredFile, digest_of, stamp_at
from quizeditor.text.names import NamePool, safe_stem, split_suffix


class Incoming(NamedTuple):
    """A picture or a sound as the teacher gave it. It is only ever read."""

    name: str
    source: Path | bytes | StoredFile
    is_sound: bool = False
    stays_as_it_is: bool = False  # of a sound: it is only checked


class Arrived(NamedTuple):
    stem: str
    suffix: str
    stored: StoredFile


def bring_in(incoming: Incoming, store: Store, progress: Progress = silent) -> Arrived:
    """Raises QuizError or OSError. Safe on any thread. Only a sound tells of its progress."""
    name, source, is_sound, stays_as_it_is = incoming
    if isinstance(source, Path):
        # Of a file that has gone, reading tells.
        source = StoredFile(source, stamp.size if (stamp := stamp_at(source)) else 0)
    limit = limits.NEW_SOUND_BYTES if is_sound and not stays_as_it_is else limits.PICTURE_BYTES
    data = source if isinstance(source, bytes) else source.read(name, limit)
    if stays_as_it_is:
        from quizeditor.media.sounds.formats import PACKAGE_SUFFIXES
        from quizeditor.media.sounds.inspection import inspect

        suffix = PACKAGE_SUFFIXES[inspect(data, name)][0]
    elif is_sound:
        from quizeditor.media.sounds import preparing

        data, suffix = preparing.prepare(data, name, progress)
    else:
        from quizeditor.media.pictures.preparing import prepare

        data, suffix = prepare(data, name)
    stem = safe_stem(split_suffix(name)[0], "sound" if is_sound else "picture")
    return Arrived(stem, suffix, store.put(data))


def bring_in_all(
    incoming: Sequence[Incoming],
    files: dict[str, StoredFile],
    pool: NamePool,
    store: Store,
    progress: Progress = silent,
) -> list[str | QuizError]:
    """Adds them to `files`. Returns each one's name there, or why it cannot be used."""

    def attempt(each: Incoming) -> Arrived | QuizError:
        try:
            return bring_in(each, store)
        except QuizError as error:
            return error

    if any(each.name.lower().endswith(".svg") for each in incoming):
        from quizeditor.media.pictures.svg import start_painter

        start_painter()
    results: list[str | QuizError] = []
    for arrived in map_on_all_cores(attempt, incoming, progress):
        if isinstance(arrived, QuizError):
            results.append(arrived)
        else:
            name, stored = name_for(arrived, files, pool)
            files[name] = stored
            results.append(name)
    return results


def name_for(
    arrived: Arrived, files: Mapping[str, StoredFile], pool: NamePool
) -> tuple[str, StoredFile]:
    """The file that already holds these very bytes, or else a new name for them."""
    digest = arrived.stored.digest(arrived.stem)
    for name, stored in files.items():
        if stored.size == arrived.stored.size and "/" not in name and _has(stored, name, digest):
            return name, stored
    return pool.take(arrived.stem, arrived.suffix), arrived.stored


def _has(stored: StoredFile, name: str, digest: str) -> bool:
    try:
        # Read afresh: another program may have changed or removed the file.
        return digest_of(stored.read(name)) == digest
    except QuizError:
        return False
