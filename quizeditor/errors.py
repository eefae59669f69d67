"""Failures that a user can understand and act on."""

import errno
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from quizeditor.i18n import N_, _

# Not before a command runs: `--help` would wait for the whole model.
if TYPE_CHECKING:
    from quizeditor.findings import Finding


class QuizError(Exception):
    """A quiz, package or picture cannot be used. `findings` holds the causes."""

    def __init__(self, message: str, findings: Sequence["Finding"] = ()) -> None:
        super().__init__(message)
        self.findings = tuple(findings)

    @classmethod
    def because(cls, *findings: "Finding") -> "QuizError":
        return cls("\n".join(f"{each.message} {each.hint}" for each in findings), findings)


_CAUSES = {
    errno.ENOSPC: N_("The disk is full."),
    errno.EDQUOT: N_("The disk is full."),
    errno.EFBIG: N_("The file is too large for this disk."),
    errno.EROFS: N_("The disk is write-protected."),
    errno.EACCES: N_("Access is not allowed, or another program is using the file."),
    errno.EPERM: N_("Access is not allowed, or another program is using the file."),
    errno.ENOENT: N_("The file or folder does not exist."),
    errno.ENOTDIR: N_("A file stands where a folder is needed."),
    errno.EISDIR: N_("A folder stands where a file is needed."),
    errno.EEXIST: N_("Something with this name already exists."),
    errno.ENAMETOOLONG: N_("The name is too long."),
    errno.EIO: N_("The disk does not answer."),
}


def cause_of(error: OSError) -> str:
    """Why the system refused, as a sentence."""
    known = _CAUSES.get(error.errno or 0)
    return _(known) if known else f"{(error.strerror or str(error)).rstrip('.')}."


def explain(error: OSError | QuizError) -> str:
    if isinstance(error, QuizError):
        return str(error)
    place = error.filename2 or error.filename
    return f"{cause_of(error)} ({Path(place)})" if isinstance(place, str) else cause_of(error)
