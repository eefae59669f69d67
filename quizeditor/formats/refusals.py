"""The formats that are known but not read. Each is refused with what to do instead."""

import re

from quizeditor.errors import QuizError
from quizeditor.formats.containers import OLE, PASSWORD, ZIP
from quizeditor.formats.format import Probe
from quizeditor.i18n import N_, _
from quizeditor.media.pictures.formats import sniff

_AS_DOCX = N_("“{name}” is a document that QuizEditor cannot read. Open it, and save it as .docx.")
_OLD_WORD = N_("“{name}” is in Word's old format. Open it in Word, and save it as .docx.")
_AS_XLSX = N_("“{name}” is a sheet that QuizEditor cannot read. Open it, and save it as .xlsx.")
_COPY_TEXT = N_("“{name}” is a {kind} file. Open it, copy its text, and paste that under Import.")
_PICTURE = N_("“{name}” is a picture, and holds no questions that can be read.")
_UNKNOWN = N_("“{name}” is not a quiz, a sheet, a Word document or a text.")
_CONTROLS = re.compile(rb"[\x00-\x08\x0e-\x19]")


def refusal_of(probe: Probe) -> QuizError | None:
    name, start, parts, has = probe.source.name, probe.start[:500], probe.parts, probe.has_stream
    is_container = probe.head.startswith((ZIP, OLE))
    kind = None if is_container else sniff(probe.head)
    is_slides = "ppt/presentation.xml" in parts or has("PowerPoint Document")
    is_iwork = "Index/Document.iwa" in parts
    # A workbook and a document may each be embedded in the other.
    is_workbook = name.lower().endswith(".xls") and (has("Workbook") or has("Book"))
    signs = (
        (has("EncryptedPackage"), PASSWORD),
        (has("WordDocument") and not is_workbook, _OLD_WORD),
        (is_iwork and name.endswith(".pages"), _AS_DOCX),
        (is_iwork or "xl/workbook.bin" in parts, _AS_XLSX),
        (start.startswith("{\\rtf") or 'progid="Word.Document"' in start, _AS_DOCX),
        ('progid="Excel.Sheet"' in start or (kind == "HTML" and name.endswith(".xls")), _AS_XLSX),
        (is_slides or kind in ("PDF", "HTML"), _COPY_TEXT),
        ("mimetype" in parts and "content.xml" in parts, _AS_DOCX),
        (kind, _PICTURE),
        (not is_container and _is_binary(probe.head), _UNKNOWN),
    )
    words = next((words for is_found, words in signs if is_found), None)
    return QuizError(_(words).format(name=name, kind=kind or "PowerPoint")) if words else None


def _is_binary(head: bytes) -> bool:
    # UTF-16 has a control in most letters' other half.
    sample = head[:4000].rstrip(b"\0")
    has_halves = 4 * max(sample[::2].count(0), sample[1::2].count(0)) > len(sample)
    is_wide = head.startswith((b"\xff\xfe", b"\xfe\xff")) or (
        has_halves and b"\0\0" not in head[:400]
    )
    return not is_wide and len(_CONTROLS.findall(sample)) > len(sample) / 20
