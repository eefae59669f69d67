"""Tells a file's format from its content, whatever its name says."""

import mmap
import re
from pathlib import Path

from quizeditor.errors import QuizError
from quizeditor.formats.containers import damaged, parts_of
from quizeditor.formats.source import Source
from quizeditor.formats.table import FORMATS, Format
from quizeditor.i18n import N_, _
from quizeditor.media.pictures.formats import sniff
from quizeditor.storage.files.listing import is_index_name

_AS_DOCX = N_("“{name}” is a document that QuizEditor cannot read. Open it, and save it as .docx.")
_OLD_WORD = N_("“{name}” is in Word's old format. Open it in Word, and save it as .docx.")
_AS_XLSX = N_("“{name}” is a sheet that QuizEditor cannot read. Open it, and save it as .xlsx.")
_PASSWORD = N_("“{name}” is locked with a password. Open it, and save a copy without one.")
_COPY_TEXT = N_("“{name}” is a {kind} file. Open it, copy its text, and paste that under Import.")
_PICTURE = N_("“{name}” is a picture, and holds no questions that can be read.")
_UNKNOWN = N_("“{name}” is not a quiz, a sheet, a Word document or a text.")

_OLE = b"\xd0\xcf\x11\xe0"
_ARCHIVES = (b"Rar!", b"7z\xbc\xaf", b"\x1f\x8b")
_HEAD = 200_000
_TEXT_FORMATS = ("gift", "csv", "text")
_GIFT_STARTS = ("$CATEGORY:", "[plain]")  # Its questions may be about XML.
_MOODLE = re.compile(r"""<question\s[^<>]*type\s*=\s*["']category|<questiontext[^<>]*>\s*<text""")
_CONTROLS = re.compile(rb"[\x00-\x08\x0e-\x19]")


def format_of(source: Source) -> Format | None:
    """None for what is, or is meant to be, a package. Raises QuizError for any other file."""
    path = source.file.source
    if isinstance(path, Path):
        with path.open("rb") as file:
            head = file.read(_HEAD)
        if head.startswith(b"PK"):
            return _of_zip(source)
        if head.startswith(_OLE):
            return _of_ole(source, path)
        if not head or head.startswith(_ARCHIVES) or path.suffix.lower() == ".zip":
            return None
        text = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").decode("latin-1")
        _refuse_what_is_no_text(source, head, text)
        if (
            re.search(r"<quiz[\s>]", text)
            and _MOODLE.search(text)
            and "quizeditor/" not in text[:500]
            and not text.startswith(_GIFT_STARTS)
        ):
            return FORMATS["moodle"]
        is_named_as_text = path.suffix.lower() in (".txt", ".gift", ".csv", ".tsv")
        if is_index_name(path.name) or text.startswith("<?xml" if is_named_as_text else "<"):
            return None
    return max((FORMATS[name] for name in _TEXT_FORMATS), key=lambda each: each.confidence(source))


def _refusal(words: str, source: Source, kind: str = "") -> QuizError:
    return QuizError(_(words).format(name=source.name, kind=kind))


def _refuse_what_is_no_text(source: Source, head: bytes, text: str) -> None:
    kind = sniff(head)
    if text.startswith("{\\rtf") or 'progid="Word.Document"' in text[:500]:
        raise _refusal(_AS_DOCX, source)
    if 'progid="Excel.Sheet"' in text[:500] or (kind == "HTML" and source.name.endswith(".xls")):
        raise _refusal(_AS_XLSX, source)
    if kind in ("PDF", "HTML"):
        raise _refusal(_COPY_TEXT, source, kind)
    if kind:
        raise _refusal(_PICTURE, source)
    # UTF-16 has a control in most letters' other half.
    is_wide = head.startswith((b"\xff\xfe", b"\xfe\xff")) or b"\0\0" not in head[:400]
    sample = head[:4000].rstrip(b"\0")
    is_binary = len(_CONTROLS.findall(sample)) > len(sample) / 20
    has_halves = is_wide and 4 * max(sample[::2].count(0), sample[1::2].count(0)) > len(sample)
    if is_binary and not (has_halves or head.startswith((b"\xff\xfe", b"\xfe\xff"))):
        raise _refusal(_UNKNOWN, source)


def _of_zip(source: Source) -> Format | None:
    try:
        parts = parts_of(source)
    except QuizError as error:
        if not any(source.name.lower().endswith(each.suffixes) for each in FORMATS.values()):
            return None
        is_too_large = any(each.code == "limit-exceeded" for each in error.findings)
        raise (error if is_too_large else damaged(source)) from None
    if "xl/workbook.bin" in parts or "Index/Document.iwa" in parts:
        raise _refusal(_AS_DOCX if source.name.endswith(".pages") else _AS_XLSX, source)
    for folder, name in (("xl/", "xlsx"), ("word/", "docx")):
        if "[Content_Types].xml" in parts and any(part.startswith(folder) for part in parts):
            return FORMATS[name]
    if "ppt/presentation.xml" in parts:
        raise _refusal(_COPY_TEXT, source, "PowerPoint")
    if "mimetype" in parts and "content.xml" in parts:
        if b"spreadsheet" in parts["mimetype"].read(source.name):
            return FORMATS["ods"]
        raise _refusal(_AS_DOCX, source)
    return None


def _of_ole(source: Source, path: Path) -> Format:
    """Office's old container, told apart by the names of the streams in it."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:

        def has(stream: str) -> bool:
            return data.find(f"{stream}\0".encode("utf-16-le")) >= 0

        if has("EncryptedPackage"):
            raise _refusal(_PASSWORD, source)
        # Either may be embedded in the other.
        is_sheet = has("Workbook") or has("Book")
        if has("WordDocument") and not (is_sheet and path.suffix.lower() == ".xls"):
            raise _refusal(_OLD_WORD, source)
        if has("PowerPoint Document"):
            raise _refusal(_COPY_TEXT, source, "PowerPoint")
    if not is_sheet:
        raise damaged(source)
    return FORMATS["xls"]
