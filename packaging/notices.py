"""Collects the licence notices of whatever the bundled files came from."""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from declared import DICTIONARIES
from dictionaries import KEPT, MODULE
from environment import ROOT
from messages import SetupError

_PREFACE = """\
QuizEditor includes the software below, each part under its own licence.

Qt, PySide6 and Shiboken6 are used under the GNU Lesser General Public License, version 3.
They are unchanged, and are separate files, which you may replace with your own builds.
They are copyright The Qt Company Ltd. and other contributors.
Their source code: https://download.qt.io/official_releases/
The notices of the code that Qt itself includes: https://doc.qt.io/qt-6/licenses-used-in-qt.html

Where it is included, inflate64 is used under version 2.1 of that licence. It too is unchanged,
and its compiled code is a separate file. Its source code: https://github.com/miurahr/inflate64

libsndfile, with libmpg123 and LAME, is used under that version too. It is unchanged, and is a
separate file. Its source code: https://github.com/libsndfile/libsndfile

Hunspell, in chunspell, is used under that version too, with the American English dictionary that
comes with it. It is copyright László Németh and others, is unchanged, and its compiled code is a
separate file. Its source code: https://github.com/hunspell/hunspell

The other spelling dictionaries are under the GPL or the LGPL, as their notices below say. They are
unchanged, and are separate files of plain text, which are their own source.

The notices of the code that Python itself includes: https://docs.python.org/3/license.html
"""
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
# Their wheels name a licence, but may not hold its text.
_QT = ("pyside6", "shiboken6")
# The notices refer to these. The LGPL 3 is a supplement to the GPL 3.
_FULL_TEXTS = ("LGPL-3.0", "GPL-3.0", "LGPL-2.1", "Apache-2.0")
# Libraries under the MIT licence that a wheel has compiled in, without passing on their notice.
_COMPILED_IN = {
    "deflate": ("libdeflate", "Copyright 2016 Eric Biggers\nCopyright 2024 Google LLC"),
}
# Under the MIT licence too, by their metadata, but their wheels lack its text.
_HOLDERS = {"latex2mathml": "Copyright (c) Ronie Martinez"}
# Data that a wheel holds under another licence than its own: what it is, and which licence.
_DATA = {
    "latex2mathml": ("unimathsymbols.txt, unchanged, copyright 2011 Günter Milde", "LPPL-1.3c"),
    "ziamath": (
        "the font STIX Two Math, copyright 2001-2020 The STIX Fonts Project Authors\n"
        "(https://github.com/stipub/stixfonts). STIX Fonts and STIX Two are trademarks of\n"
        "The Institute of Electrical and Electronics Engineers, Inc",
        "OFL-1.1",
    ),
}

# A title, and a text.
Notice = tuple[str, str]


def covering(sources: Iterable[str]) -> str:
    """Raises SetupError for a library that has no notice."""
    files = {Path(source).resolve() for source in sources if Path(source).is_file()}
    notices = [_of_python()]
    for package in sorted(metadata.distributions(), key=lambda each: each.name.lower()):
        owned = {Path(str(file.locate())).resolve() for file in package.files or ()}
        # PyInstaller's starter is a part of each program.
        if package.name != "quizeditor" and (owned & files or package.name == "pyinstaller"):
            notices.append(_of_package(package))
        files -= owned
    notices += sorted(set(_of_the_rest(files)))
    notices += [(name, _full_text(name)) for name in _FULL_TEXTS]
    rule = "=" * 79
    sections = (f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in notices)
    return "\n".join([_PREFACE, *sections])


def _of_python() -> Notice:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return f"Python {platform.python_version()}", _read(path)
    raise SetupError(f"This Python has no LICENSE.txt to pass on: {sys.base_prefix}")


def _of_package(package: metadata.Distribution) -> Notice:
    texts = [
        _read(Path(str(file.locate())))
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.search("/".join(file.parts[1:]))
    ]
    if package.name.lower().startswith(_QT):
        texts.insert(0, "Used under the LGPL-3.0, whose text is at the end of this file.")
    if package.name in _HOLDERS:
        texts.append(_under_mit(_HOLDERS[package.name]))
    if not texts:
        raise SetupError(f"{package.name} would be bundled, but it has no licence notice.")
    if any(file.name.startswith("libicuuc") for file in package.files or ()):
        texts.append(f"It includes ICU, copyright Unicode, Inc. and others.\n\n{_full_text('ICU')}")
    if package.name in _COMPILED_IN:
        library, holders = _COMPILED_IN[package.name]
        texts.append(f"It includes {library}.\n\n{_under_mit(holders)}")
    if package.name in _DATA:
        data, licence = _DATA[package.name]
        texts.append(f"It includes {data}.\n\n{_full_text(licence)}")
    if package.name.replace("_", "-") == DICTIONARIES:
        texts += [_of_dictionary(package, name) for name in KEPT]
    if package.name == "math-core":
        texts.append(_of_rust_libraries(package))
    if package.name == "soundfile":
        texts.append(_of_codecs(package))
    return f"{package.name} {package.version}", "\n\n".join(texts)


def _under_mit(holders: str) -> str:
    text = _full_text("MIT")
    return f"{holders}\n\n{text[text.index('Permission') :]}"


def _of_dictionary(package: metadata.Distribution, name: str) -> str:
    notice = Path(str(package.locate_file(f"{MODULE}/{name}.license"))).read_bytes()
    text = notice.decode("latin-1" if name == "de_DE" else "utf-8")
    return f"{name}.dic and {name}.aff:\n\n{text}"


def _of_rust_libraries(package: metadata.Distribution) -> str:
    """By the wheel's own bill of materials."""
    bill = next(file for file in package.files or () if file.name.endswith(".cyclonedx.json"))
    libraries = {
        f"{each['name']} ({each['licenses'][0]['expression']}): {each.get('author', 'its authors')}"
        for each in json.loads(bill.read_binary())["components"]
        if each.get("scope") != "excluded"
    }
    return "It is built from these libraries, under these licences:\n\n" + _under_mit(
        "\n".join(sorted(libraries))
    )


def _of_codecs(package: metadata.Distribution) -> str:
    """The wheel's own list of what libsndfile is built with, which names the licences only."""
    notes = next(file for file in package.files or () if file.name == "license_notes.md")
    return f"{notes.read_text(encoding='utf-8')}\n\n{_full_text('BSD-3-Clause')}"


def _of_the_rest(files: set[Path]) -> Iterator[Notice]:
    """Libraries that came with the system, or with Python."""
    python = Path(sys.base_prefix).resolve()
    yield from _of_conda(python, files)
    for path in files:
        if path.is_relative_to(ROOT) or path.is_relative_to(python) or "python" in path.name:
            continue
        if sys.platform == "linux":
            yield _of_linux_library(path)
        else:
            yield path.name, "Taken from the system that built this program, under its terms."


def _of_conda(prefix: Path, files: set[Path]) -> Iterator[Notice]:
    for record in prefix.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if package["name"] != "python" and files & {prefix / name for name in package["files"]}:
            folder = Path(package["extracted_package_dir"], "info", "licenses")
            texts = [_read(path) for path in sorted(folder.rglob("*")) if path.is_file()]
            yield f"{package['name']} {package['version']}", "\n".join([package["license"], *texts])


def _of_linux_library(path: Path) -> Notice:
    if shutil.which("dpkg-query"):
        # By a pattern, since the package may know /usr/lib as /lib.
        command = ["dpkg-query", "--search", f"*/{path.parent.name}/{path.name}"]
        package = subprocess.run(command, capture_output=True, text=True).stdout.partition(":")[0]
        if (notice := Path("/usr/share/doc", package, "copyright")).is_file():
            return package, _read(notice)
    raise SetupError(
        f"{path} would be bundled, but no Debian package has its licence notice. "
        "Build on Debian or Ubuntu, with /usr/share/doc in place."
    )


def _full_text(name: str) -> str:
    return _read(Path(str(metadata.distribution("spdx").locate_file(f"spdx/data/{name}.txt"))))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
