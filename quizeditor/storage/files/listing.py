"""The files of a folder or zip, and which of them is the index."""

import posixpath
import re
from dataclasses import dataclass, field

from quizeditor.errors import QuizError
from quizeditor.findings import Finding, found
from quizeditor.index import INDEX
from quizeditor.storage.files.stored import StoredFile
from quizeditor.text.clutter import clutter_in
from quizeditor.text.names import base_name, some_of

# Windows hides suffixes, so they get doubled; browsers number a second download.
_NEAR_INDEX = re.compile(r"inde(?:x|ks)(?: ?\(\d+\))?(?:\.xml|\.txt)* *", re.IGNORECASE)


@dataclass
class Listing:
    """Paths have forward slashes, and never lead outside the package."""

    files: dict[str, StoredFile] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)


def is_index_name(name: str) -> bool:
    return bool(_NEAR_INDEX.fullmatch(name))


def find_index(listing: Listing) -> str:
    """The path of the index. Raises QuizError where there is none, or no single one."""
    paths = [path for path in listing.files if not clutter_in(path)]
    candidates = [path for path in paths if is_index_name(base_name(path))]
    if any(base_name(path) == INDEX for path in candidates):
        # Near a real index, "index.txt" is somebody's notes.
        candidates = [path for path in candidates if ".xml" in base_name(path).lower()]
    if not candidates:
        candidates = [path for path in paths if path.lower().endswith(".xml")]
        if len(candidates) != 1:
            raise QuizError.because(*listing.findings, *_no_index(listing, paths))
    best = min(candidates, key=lambda path: (path.count("/"), _distance(path), path))
    folder = posixpath.dirname(best)
    # An index below the chosen one is a forgotten copy; one beside its folder is another quiz.
    rivals = [
        path
        for path in candidates
        if (folder and not path.startswith(f"{folder}/"))
        or (_distance(path) == _distance(best) == 2 and posixpath.dirname(path) == folder)
    ]
    if set(rivals) - {best}:
        ambiguous = found("index-ambiguous", names=some_of([best, *rivals]))
        raise QuizError.because(*listing.findings, ambiguous)
    return best


def _distance(path: str) -> int:
    name = base_name(path)
    return 0 if name == INDEX else 1 if name.lower() == INDEX else 2


def _no_index(listing: Listing, paths: list[str]) -> list[Finding]:
    if any(base_name(finding.file or "") == INDEX for finding in listing.findings):
        return []  # It is there but was refused, and that finding says why.
    zips = [path for path in paths if path.lower().endswith(".zip")]
    if len(zips) == len(paths) == 1:
        return [found("index-missing", "nested", name=zips[0])]
    return [found("index-missing")]


def beside(index: str, listing: Listing) -> dict[str, StoredFile]:
    """All other files, named from the index's folder. Those outside it begin with "../"."""
    folder = index[: index.rfind("/") + 1]
    return {
        path.removeprefix(folder) if path.startswith(folder) else f"../{path}": stored
        for path, stored in sorted(listing.files.items())
        if path != index
    }
