"""File names that mean the same on Windows, macOS, Linux and in a URL."""

import itertools
import re
from collections.abc import Iterable

from quizeditor.text.cleaning import abridged, in_form, without_accents

_UNPORTABLE = re.compile(r'[#%?:*<>|"\\\x00-\x1f\x7f]')
_NOT_ON_WINDOWS = re.compile(r'[?:*<>|"\\/\x00-\x1f]')
_RESERVED = re.compile(r"(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *(\.|$)", re.IGNORECASE)
_LONGEST_STEM = 48


def fold(name: str) -> str:
    """Equal for names that are one file on Windows or macOS."""
    # Not casefold(): no file system takes "ß" for "ss".
    return in_form("NFC", name).lower()


def split_suffix(name: str) -> tuple[str, str]:
    stem, dot, suffix = name.rpartition(".")
    return (stem, dot + suffix) if stem and "/" not in suffix else (name, "")


def base_name(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2]


def unportable_signs(name: str) -> list[str]:
    return list(dict.fromkeys(_UNPORTABLE.findall(name)))


def is_reserved(name: str) -> bool:
    """Whether Windows refuses the name as a whole."""
    is_too_long = len(name.encode("utf-8", "replace")) > 255
    return bool(_RESERVED.match(name)) or name.endswith((".", " ")) or is_too_long


def windows_allows(name: str) -> bool:
    return bool(name) and not (_NOT_ON_WINDOWS.search(name) or is_reserved(name))


def safe_stem(wish: str, fallback: str = "picture") -> str:
    """Small letters, digits and hyphens. Accents go, since old unzip tools garble them."""
    stem = re.sub(r"[^\w]+", "-", without_accents(wish))[:_LONGEST_STEM].strip("-_") or fallback
    return f"{stem}-1" if is_reserved(stem) else stem


def readable_name(title: str, fallback: str) -> str:
    """A folder's or zip's name that stays as close to `title` as every system allows."""
    name = " ".join(_NOT_ON_WINDOWS.sub(" ", title).split())[:60].strip(". ")
    return fallback if not name else f"{fallback} {name}" if is_reserved(name) else name


class NamePool:
    """Hands out names that are in use on no system."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = set(map(fold, taken))

    def __contains__(self, name: str) -> bool:
        return fold(name) in self._taken

    def reserve(self, names: Iterable[str]) -> None:
        self._taken.update(map(fold, names))

    def take(self, stem: str, suffix: str = "", separator: str = "-") -> str:
        numbered = (f"{stem}{separator}{number}{suffix}" for number in itertools.count(2))
        name = next(name for name in itertools.chain([stem + suffix], numbered) if name not in self)
        self._taken.add(fold(name))
        return name


def some_of(names: Iterable[str], most: int = 5) -> str:
    return abridged(sorted(set(names)), most)
