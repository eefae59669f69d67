"""Turns the bytes of an index into text, whatever a text editor did to them."""

import codecs
import re
from contextlib import suppress
from typing import NamedTuple

from quizeditor.findings import Finding, found
from quizeditor.text.encodings import display_name, guess_encoding, is_surely_eastern, plausibility
from quizeditor.text.garbling import LOST

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DECLARED = re.compile(rb"""\s*<\?xml[^>]{0,100}?encoding\s*=\s*["']([^"'>]{0,40})["']""", re.I)
# Python also has codecs that are no character sets, such as "unicode_escape".
_CHARACTER_SET = re.compile(r"utf-(8|16|32)|ascii|iso8859|cp\d{3}|mac-|koi8|gb|big5|euc|shift_jis")
_LANG = re.compile(rb"""\slang=["']([A-Za-z]+)""")
# What declarations that were copied from the web say.
_WESTERN = ("iso8859-1", "cp1252")
_STRAY_BYTES = re.compile("[\udc80-\udcff]+")
_CONTROLS = re.compile("[\x80-\x9f]")


class Decoded(NamedTuple):
    text: str  # with "\n" for every line break
    encoding: str  # the one in which to write it back
    finding: Finding | None = None


def decode_index(data: bytes, file: str) -> Decoded:
    text, encoding, finding = _decode(data, file)
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return Decoded(text, encoding, finding)


def _decode(data: bytes, file: str) -> Decoded:
    # Notepad writes a mark and leaves the declaration as it was, so the mark has the say.
    if wide := _wide_encoding(data):
        text = codecs.getincrementaldecoder(wide)("replace").decode(data)
        return Decoded(text, "utf-8")
    has_mark = data.startswith(codecs.BOM_UTF8)
    data = data.removeprefix(codecs.BOM_UTF8)
    match = None if has_mark else _DECLARED.match(data)
    declared = match[1].decode("ascii", "replace") if match else "UTF-8"
    encoding = _known(declared)
    if encoding == "utf-8":
        with suppress(UnicodeDecodeError):
            return Decoded(data.decode(), encoding)

    # Not final: a file that is cut inside a letter is reported as cut, and as nothing else.
    written = data.rstrip(b"\0")
    text = codecs.getincrementaldecoder("utf-8")("surrogateescape").decode(written)
    text += "\0" * (len(data) - len(written))
    is_utf8 = not _STRAY_BYTES.search(text)
    if is_utf8 and encoding == "utf-8":
        return Decoded(text, encoding)
    if encoding and not encoding.startswith("utf"):
        as_declared = data.decode(encoding, "replace")
        is_readable = LOST not in as_declared and not _CONTROLS.search(as_declared)
        if is_utf8:
            is_other = plausibility(text) > plausibility(as_declared)
        else:
            is_other = encoding in _WESTERN and is_surely_eastern(data, as_declared, _lang_of(data))
        if is_readable and not is_other:
            return Decoded(as_declared, encoding)

    actual = "utf-8"
    if not is_utf8:
        text, actual = _as_legacy(data, text)
    if LOST in text and not is_utf8:
        line = text.count("\n", 0, text.index(LOST)) + 1
        return Decoded(text, "utf-8", found("xml-encoding", "broken", file=file, line=line))
    case = "unknown" if not encoding else "" if match or has_mark else "undeclared"
    line = 1 if is_utf8 else text.count("\n", 0, _first_beyond_ascii(text)) + 1
    words = {"declared": declared, "actual": display_name(actual)}
    finding = found("xml-encoding", case, file=file, line=line, fixable=True, **words)  # type: ignore[arg-type]
    return Decoded(text, "utf-8", finding)


def _wide_encoding(data: bytes) -> str | None:
    unmarked = {b"<\0": "utf-16-le", b"\0<": "utf-16-be"}.get(data[:2])
    return next((encoding for mark, encoding in _MARKS if data.startswith(mark)), unmarked)


def _known(declared: str) -> str | None:
    try:
        name = codecs.lookup(declared).name
    except (LookupError, ValueError):
        return None
    return name if _CHARACTER_SET.match(name) and name != "utf-8-sig" else None


def _first_beyond_ascii(text: str) -> int:
    match = re.search(r"[^\x00-\x7f]", text)
    return match.start() if match else 0


def _lang_of(data: bytes) -> str:
    return match[1].decode() if (match := _LANG.search(data, 0, 500)) else ""


def _as_legacy(data: bytes, as_utf8: str) -> tuple[str, str]:
    """The text and its encoding. Lines added with another editor make a file that has two."""
    lang = _lang_of(data)
    encoding = guess_encoding(data, lang)
    whole = data.decode(encoding, "replace")
    if not re.search("[\x80-\udc7f\udd00-\U0010ffff]", as_utf8):
        return whole, encoding
    strays_only = re.sub("[^\x00-\x7f\udc80-\udcff]+", "e", as_utf8)
    other = guess_encoding(strays_only.encode("ascii", "surrogateescape"), lang)
    table = {0xDC00 + byte: bytes([byte]).decode(other, "replace") for byte in range(0x80, 0x100)}
    mixed = as_utf8.translate(table)
    if plausibility(whole, lang) >= plausibility(mixed, lang):
        return whole, encoding
    if plausibility(strays_only.translate(table), lang) < 0.5:
        return _STRAY_BYTES.sub(LOST, as_utf8), "utf-8"
    return mixed, other
