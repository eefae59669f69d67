"""What goes into the frozen program, and what stays out."""

import re
import sys
import tomllib
from importlib import metadata
from pathlib import Path

import declared
from environment import ROOT
from messages import SetupError
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from quizeditor.i18n import LANGUAGES
from quizeditor.spelling import dictionaries

# As PyInstaller lists a file: its name in the bundle, its source, and its kind.
Entry = tuple[str, str, str]

_PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
_PACKAGE = ROOT / "quizeditor"
_SOURCE_ONLY = (".py", ".pyc", ".po", ".ts", ".typed")
# pillow-heif links to the encoder x265, which would put the whole archive under the GPL.
_STAND_INS = {"pillow-heif": "pi-heif"}
_UNUSED_MODULES = (
    *("PySide6.QtNetwork", "PIL.ImageTk", "lxml.isoschematron", "lxml.objectify"),
    *("_curses", "readline", "tkinter"),
)
# Qt needs these, and many desktops lack them.
_XCB_HELPERS = re.compile(r"libxcb-(cursor|icccm|image|keysyms|render-util|util)\.so")
# The desktop's own drivers and themes would fail with an older copy of these.
_COMPILER_LIBRARIES = re.compile(r"lib(gcc_s|stdc\+\+)\.so")


def own_modules() -> list[str]:
    """All of them: commands and formats are imported by name, which PyInstaller cannot see."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in _PACKAGE.rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths)


def own_files() -> list[tuple[str, str]]:
    """Each with its folder in the bundle, which is where the wheel has it."""
    added = _PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    return [
        (str(path), path.parent.relative_to(ROOT).as_posix())
        for path in _PACKAGE.rglob("*")
        if path.is_file() and path.suffix not in _SOURCE_ONLY
    ] + [
        (str(ROOT / source), target if (ROOT / source).is_dir() else target.rpartition("/")[0])
        for source, target in added.items()
    ]


def dictionary_files() -> list[tuple[str, str]]:
    """Of the languages that the program offers, each with its folder in the bundle."""
    found = {each.tag: each.files for each in dictionaries.available() if not each.is_added}
    if missing := dictionaries.BUILT_IN.keys() - found.keys():
        raise SetupError(f"These dictionaries are not installed: {', '.join(sorted(missing))}.")
    return [
        (str(file), Path(library, name).parent.as_posix())
        for tag, (library, name) in dictionaries.BUILT_IN.items()
        for file in found[tag]
    ]


def libraries() -> list[str]:
    """The declared ones to bundle. An optional one may not be installed on this system."""
    names = _applying(_PYPROJECT["project"]["dependencies"])
    installed = {canonicalize_name(each.name) for each in metadata.distributions()}
    optional = _applying(declared.read(ROOT).optional)
    swapped = {_STAND_INS.get(name, name) for name in optional}
    return sorted((names - optional) | (swapped & installed))


def unwanted_modules() -> list[str]:
    """Libraries import what they happen to find, and so would bring the development tools."""
    needed = _installed_for(libraries(), {"quizeditor"})
    return [*_UNUSED_MODULES] + [
        module
        for module, owners in metadata.packages_distributions().items()
        if needed.isdisjoint(map(canonicalize_name, owners))
        and module not in sys.stdlib_module_names
    ]


def _installed_for(requirements: list[str], seen: set[str]) -> set[str]:
    for name in _applying(requirements) - seen:
        seen.add(name)
        _installed_for(metadata.requires(name) or [], seen)
    return seen


def _applying(requirements: list[str]) -> set[str]:
    """The names of those whose marker holds on this system."""
    return {
        canonicalize_name(each.name)
        for each in map(Requirement, requirements)
        if not each.marker or each.marker.evaluate({"extra": ""})
    }


def trimmed(entries: list[Entry]) -> list[Entry]:
    unwanted = _left_to_the_desktop(entries) if sys.platform == "linux" else set()
    return [entry for entry in entries if entry[0] not in unwanted and _is_used(Path(entry[0]))]


def _is_used(path: Path) -> bool:
    if path.suffix == ".qm":
        return path.stem in [f"qtbase_{code}" for code in LANGUAGES]
    return path.name != "opengl32sw.dll"


def _left_to_the_desktop(entries: list[Entry]) -> set[str]:
    """The system's libraries that only Qt asks for: fonts, keyboard and themes must be its own."""
    from PyInstaller.depend.bindepend import get_imports

    for_python = {
        Path(library).name
        for name, source, kind in entries
        if kind == "EXTENSION" and not name.startswith(("PySide6", "shiboken6"))
        for library, _path in get_imports(source)
        if not _COMPILER_LIBRARIES.match(library)
    }
    return {
        name
        for name, _source, kind in entries
        if kind == "BINARY" and "/" not in name and name not in for_python
        if not name.startswith("libpython") and not _XCB_HELPERS.match(name)
    }
