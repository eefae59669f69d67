"""Explains why a package is too large for a server: its size, the limit and its largest files."""

import math
import zipfile
from pathlib import Path

from quizeditor.i18n import _, format_number, format_size
from quizeditor.limits import MB

_LISTED = 5


def too_large(package: Path, limit_mb: int | None, unpacked: int | None = None) -> str:
    """`unpacked` is the server's own measure, where the zip fits and its contents do not."""
    if limit_mb is None:
        text = _("The quiz is too large for this server, which does not tell its limit.")
    else:
        text = _("The quiz is too large. This server takes up to {size} MB.")
    return with_sizes(text.format(size=format_number(limit_mb or 0)), package, unpacked)


def with_sizes(reason: str, package: Path, unpacked: int | None = None) -> str:
    """The reason, followed by the package's size, its largest files and what to do."""
    with zipfile.ZipFile(package) as archive:
        largest = sorted(archive.infolist(), key=lambda entry: -entry.file_size)[:_LISTED]
    text = _("Unpacked, your quiz takes {size}.") if unpacked else _("Your quiz takes {size}.")
    size = text.format(size=_rounded_up(unpacked or package.stat().st_size))
    advice = _("Make the pictures smaller, or split the quiz.")
    files = (f"• {entry.filename} ({format_size(entry.file_size)})" for entry in largest)
    return "\n".join([f"{reason} {size}", advice, _("Largest files:"), *files])


def _rounded_up(size: int) -> str:
    """So that a quiz just over the limit never seems to fit it."""
    if size < MB:
        return format_size(size)
    return f"{format_number(math.ceil(size * 10 / MB) / 10, 1)}\u00a0MB"
