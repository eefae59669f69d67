"""The rules for the files of a package: their names, and the pictures and sounds in them."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from quizeditor import limits
from quizeditor.errors import QuizError
from quizeditor.findings import Finding, found
from quizeditor.i18n import format_size
from quizeditor.media.pictures.formats import PACKAGE_SUFFIXES
from quizeditor.storage.files.stored import StoredFile
from quizeditor.text.clutter import clutter_in
from quizeditor.text.names import base_name, fold, is_reserved, some_of, unportable_signs

if TYPE_CHECKING:
    from quizeditor.media.pictures.inspection import Facts


def inspect_file(name: str, stored: StoredFile) -> "Facts | Finding":
    """Really decodes the picture. Safe on any thread."""
    from quizeditor.media.pictures.inspection import inspect

    try:
        return inspect(data := stored.read(name), name)
    except QuizError as error:
        finding = error.findings[0]
    if finding._case != "not-a-picture":
        return finding

    from quizeditor.media.sounds.formats import sniff

    return found("image-format", "sound", file=name) if sniff(data) else finding


def inspect_sound(name: str, stored: StoredFile) -> str | Finding:
    """Its format, or why it cannot be used. Safe on any thread."""
    from quizeditor.media.sounds.inspection import inspect

    try:
        return inspect(stored.read(name), name)
    except QuizError as error:
        return error.findings[0]


def fails_to_unpack(name: str, stored: StoredFile) -> bool:
    """A file that is merely too large to try, or whose zip is gone, is not called damaged."""
    try:
        stored.read(name)
    except QuizError as error:
        return error.findings[0]._case == "checksum"
    return False


def check_picture(name: str, size: int, facts: "Facts | Finding") -> Iterator[Finding]:
    if isinstance(facts, Finding):
        yield replace(facts, file=name)
        return
    fixable = partial(found, file=name, fixable=True)
    suffixes = PACKAGE_SUFFIXES.get(facts.format)
    if suffixes is None:
        # Converting it also shrinks and strips it, so there is nothing more to say.
        yield fixable("image-format", format=facts.format)
        return
    if facts.needs_converting:
        yield fixable("image-format", "not-shown", format=facts.format)
        return
    if not name.lower().endswith(suffixes):
        yield fixable("image-extension", format=facts.format, suffix=suffixes[0])
    if size > limits.HEAVY_BYTES:
        yield fixable("image-heavy", size=partial(format_size, size))
    elif max(facts.width, facts.height) > limits.HEAVY_SIDE:
        yield fixable("image-heavy", "side", width=facts.width, height=facts.height)
    if facts.has_position:
        yield fixable("image-location")


def check_sound(name: str, format_: str | Finding) -> Iterator[Finding]:
    from quizeditor.media.sounds.formats import PACKAGE_SUFFIXES

    if isinstance(format_, Finding):
        yield replace(format_, file=name)
    elif not name.lower().endswith(suffixes := PACKAGE_SUFFIXES[format_]):
        yield found("sound-extension", file=name, fixable=True, format=format_, suffix=suffixes[0])


def check_name(path: str) -> Iterator[Finding]:
    name = base_name(path)
    if signs := unportable_signs(name):
        shown = " ".join(sign if sign.isprintable() else f"U+{ord(sign):04X}" for sign in signs)
        yield found("name-unportable", file=path, fixable=True, signs=shown)
    elif is_reserved(name):
        yield found("name-unportable", "reserved", file=path, fixable=True)


def check_collisions(names: Collection[str], used: Collection[str]) -> Iterator[Finding]:
    """Of files that are one on Windows, the index or a used one stands, and the others clash."""
    namesakes = defaultdict(list)
    for name in names:
        if not clutter_in(name):
            namesakes[fold(name)].append(name)
    for group in namesakes.values():
        first, *others = sorted(group, key=lambda name: name not in used)
        for name in others:
            yield found("name-collision", file=name, fixable=True, other=first)


def check_unused(names: Collection[str]) -> Iterator[Finding]:
    clutter = []
    for name in names:
        if part := clutter_in(name):
            clutter.append(part)
        else:
            yield found("file-unused", file=name, fixable=True)
    if clutter:
        yield found("clutter", fixable=True, names=some_of(clutter))
