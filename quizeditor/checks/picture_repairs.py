"""The repairs that must decode a picture: converting, shrinking, and removing its position."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from quizeditor import limits
from quizeditor.errors import QuizError
from quizeditor.media.pictures.formats import PACKAGE_SUFFIXES, sniff
from quizeditor.progress import Progress, map_on_all_cores
from quizeditor.storage.files.stored import Store, StoredFile

REMAKING = frozenset({"image-format", "image-heavy", "image-location"})


class Remade(NamedTuple):
    stored: StoredFile
    suffixes: tuple[str, ...]  # those that suit its format


def remake_all(
    codes: Mapping[str, Collection[str]],
    files: Mapping[str, StoredFile],
    store: Store,
    progress: Progress,
) -> dict[str, Remade]:
    """A picture that cannot be mended is left out, so that its finding stays."""

    def remake(name: str) -> Remade | None:
        from quizeditor.media.pictures.preparing import prepare

        is_position_only = REMAKING.intersection(codes[name]) == {"image-location"}
        side = limits.HEAVY_SIDE if is_position_only else limits.PREPARED_SIDE
        try:
            data = prepare(files[name].read(name), name, side).data
        except QuizError:
            return None
        if len(data) > limits.HEAVY_BYTES and REMAKING.intersection(codes[name]) == {"image-heavy"}:
            return None
        return Remade(store.put(data), PACKAGE_SUFFIXES[sniff(data) or ""])

    names = list(codes)
    if any("image-format" in each for each in codes.values()):
        from quizeditor.media.pictures.svg import start_painter

        start_painter()
    results = zip(names, map_on_all_cores(remake, names, progress), strict=True)
    return {name: remade for name, remade in results if remade}
