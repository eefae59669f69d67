"""Reads the names in a zip as the tool that made it meant them.

Windows Explorer writes the computer's DOS code page, other Windows tools its ANSI one, and macOS
writes UTF-8 without saying so. A zip does not record which.
"""

import re
import struct
import zlib
from collections.abc import Callable, Sequence
from zipfile import ZipInfo

from quizeditor.errors import QuizError
from quizeditor.index import INDEX
from quizeditor.markup.xml.decoding import decode_index
from quizeditor.text.encodings import plausibility
from quizeditor.text.names import base_name, fold, split_suffix

_UTF8_FLAG = 0x800
_UNICODE_PATH = 0x7075
_LATIN = ("cp852", "cp850", "cp437", "cp1250", "cp1252", "iso8859-2", "cp857", "cp775")
_OTHERS = ("cp866", "cp1251", "cp737", "cp1253", "mac_roman", "cp932", "gbk", "cp949", "big5")
_SAMPLE = 200
_INDEX_SAMPLE = 2_000_000


def decode_names(entries: Sequence[ZipInfo], index: Callable[[], bytes]) -> list[str]:
    """Each entry's path, with forward slashes. `index` is asked only if the names leave doubt."""
    names = [_certain_name(entry) for entry in entries]
    doubtful = [name for name in names if isinstance(name, bytes)]
    encoding = _best_encoding(doubtful[:_SAMPLE], index()) if doubtful else "ascii"
    texts = (name if isinstance(name, str) else name.decode(encoding, "replace") for name in names)
    # PowerShell 5 and .NET write backslashes.
    return [text.replace("\\", "/") for text in texts]


def _certain_name(entry: ZipInfo) -> str | bytes:
    if entry.flag_bits & _UTF8_FLAG:
        return entry.orig_filename
    raw = entry.orig_filename.encode("cp437")
    try:
        return (_unicode_path(entry.extra, raw) or raw).decode("utf-8")
    except UnicodeDecodeError:
        return raw


def _unicode_path(extra: bytes, raw: bytes) -> bytes | None:
    """WinRAR, WinZip and 7-Zip add the name in UTF-8, with a checksum of the plain one."""
    while len(extra) >= 4:
        kind, length = struct.unpack_from("<HH", extra)
        body, extra = extra[4 : 4 + length], extra[4 + length :]
        if kind == _UNICODE_PATH and body[:5] == struct.pack("<BI", 1, zlib.crc32(raw)):
            return body[5:]
    return None


def _best_encoding(names: list[bytes], index: bytes) -> str:
    text = _searchable(index)
    lang = match[1] if (match := re.search(r"lang=[\"'](\w+)", text[:500])) else ""

    def mentions(words: list[str]) -> int:
        return sum(not word.isascii() and word in text for word in words)

    def merit(encoding: str) -> tuple[int, int, float]:
        decoded = [name.decode(encoding, "replace") for name in names]
        bases = [fold(base_name(name)) for name in decoded]
        stems = [split_suffix(base)[0] for base in bases]
        spelling = plausibility(" ".join(decoded), lang) - (encoding in _OTHERS)
        return mentions(bases), mentions(stems), spelling

    return max(_LATIN + _OTHERS, key=merit)


def _searchable(index: bytes) -> str:
    import html

    try:
        return fold(html.unescape(decode_index(index[:_INDEX_SAMPLE], INDEX).text))
    except (QuizError, ValueError):
        return ""
