"""Finds the dictionaries in a file that the teacher has downloaded, and tries them out."""

import re
import tempfile
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from quizeditor.errors import QuizError
from quizeditor.i18n import _
from quizeditor.spelling import engine
from quizeditor.spelling.worker import DamagedError, Worker
from quizeditor.storage.files.stored import StoredFile
from quizeditor.storage.files.zips import list_zip
from quizeditor.text.names import base_name

_PARTNERS = {".dic": ".aff", ".aff": ".dic"}
# A language, perhaps a script and a region, and then anything: "sr-Latn", "de_AT_frami".
_TAG = re.compile(r"([a-z]{2,3})(?:[-_](latn|cyrl))?(?:[-_]([a-z]{2}))?(?![a-z])", re.I | re.A)


class Contents(NamedTuple):
    name: str
    words: bytes
    rules: bytes


def dictionaries_in(path: Path) -> dict[str, Contents]:
    """By their tags. Raises QuizError unless there is one, and each of them works."""
    found: dict[str, Contents] = {}
    for contents in _pair_of(path) if path.suffix.lower() in _PARTNERS else _pairs_in_zip(path):
        found.setdefault(_tag_of(contents), contents)
    if not found:
        raise QuizError(_("“{name}” holds no Hunspell dictionary.").format(name=path.name))
    with tempfile.TemporaryDirectory() as scratch:
        for tag, contents in found.items():
            _try_out(contents, Path(scratch, f"{tag}.dic"))
    return found


def _pair_of(path: Path) -> list[Contents]:
    wanted = path.stem + _PARTNERS[path.suffix.lower()]
    partners = [each for each in path.parent.iterdir() if each.name.lower() == wanted.lower()]
    if not partners:
        message = _("A dictionary is two files. Put “{partner}” into the same folder as “{name}”.")
        raise QuizError(message.format(partner=wanted, name=path.name))
    return _pairs({each.name: StoredFile.at(each, each.stat()) for each in (path, partners[0])})


def _pairs_in_zip(path: Path) -> list[Contents]:
    with path.open("rb") as file:
        is_zip = file.read(2) == b"PK"
    return _pairs(list_zip(path).files) if is_zip else []


def _pairs(files: dict[str, StoredFile]) -> list[Contents]:
    """A .dic without an .aff is for hyphenation, and a hidden one is the clutter of macOS."""
    rules = {name[:-4].lower(): name for name in files if name.lower().endswith(".aff")}
    return [
        Contents(base_name(name), files[name].read(name), files[partner].read(partner))
        for name in sorted(files)
        if name.lower().endswith(".dic") and not base_name(name).startswith(".")
        if (partner := rules.get(name[:-4].lower()))
    ]


def _tag_of(contents: Contents) -> str:
    stated = re.search(rb"(?m)^LANG[ \t]+([\w-]+)", contents.rules)
    found = _TAG.match(contents.name) or (_TAG.match(stated[1].decode()) if stated else None)
    if not found:
        message = _(
            "The language of “{name}” is not known. Name both of its files after the language, "
            "such as hr.dic and hr.aff for Croatian."
        )
        raise QuizError(message.format(name=contents.name))
    language, script, region = found.groups("")
    return "-".join(filter(None, (language.lower(), script.title(), region.upper())))


def _try_out(contents: Contents, words: Path) -> None:
    words.write_bytes(contents.words)
    words.with_suffix(".aff").write_bytes(contents.rules)
    with closing(Worker()) as worker:
        try:
            worker.submit(engine.unknown, [words], []).result()
        except DamagedError as error:
            message = _("The dictionary “{name}” is damaged. Download it again.")
            raise QuizError(message.format(name=contents.name)) from error
