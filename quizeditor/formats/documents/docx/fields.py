"""Fields whose text Word works out each time, and so does not store: signs, boxes and lists."""

import re
from dataclasses import dataclass, field

from quizeditor.formats.documents.docx.parts import W, value_of, whole_number
from quizeditor.formats.documents.docx.styles import Settings, height_of, own_settings
from quizeditor.formats.documents.docx.symbols import UNKNOWN, from_font
from quizeditor.markup.xml.parsing import Element

LONGEST_CODE = 10_000
_KIND = re.compile(r"(EQ|SYMBOL)\b", re.IGNORECASE)
_LONGEST_KIND = 8
_SYNTAX = re.compile(r"[\\(),;]")
_CHARACTER = re.compile(r"\s*(?:0x([0-9a-f]{1,5})|([0-9]{1,6})|([^\s\\]))(?![^\s\\])", re.I)
_FONT = re.compile(r'\\f\s*(?:"([^"]*)"|([^\s\\]+))', re.IGNORECASE)


@dataclass
class Field:
    """One that has begun. Its code may come in several runs, and may hold other fields."""

    settings: Settings
    is_in_result: bool = False  # past its code
    _start: str = ""  # of its code, enough to tell its kind
    _pieces: list[str] = field(default_factory=list)

    @property
    def kind(self) -> str:
        """It is "EQ", "SYMBOL", or empty for a field that stores its result."""
        kind = _KIND.match(self._start)
        return kind[1].upper() if kind else ""

    @property
    def code(self) -> str:
        """What follows the kind, cut off at `LONGEST_CODE`."""
        return "".join(self._pieces).lstrip()[len(self.kind) :][:LONGEST_CODE]

    def add(self, code: str, settings: Settings) -> None:
        """In an equation, a run's font and height count as well."""
        if self.kind == "EQ" and not _SYNTAX.search(code):
            code = from_font(code, settings.get("rFonts", ""))
            if height := height_of(code, settings):
                code = rf"\s\{'up' if height == 'superscript' else 'do'}({code})"
        self._start = (self._start + code).lstrip()[:_LONGEST_KIND]
        self._pieces.append(code)


def symbol_in(code: str, settings: Settings) -> str:
    """The sign of a SYMBOL field."""
    if not (given := _CHARACTER.match(code)):
        return UNKNOWN
    number = ord(given[3]) if given[3] else int(given[1], 16) if given[1] else int(given[2])
    font = _FONT.search(code)
    name = font[1] or font[2] or "" if font else settings.get("rFonts", "")
    sign = from_font(chr(number), name) if number >= ord(" ") else UNKNOWN
    # In an ordinary font, these numbers are Windows' own.
    return bytes([number]).decode("cp1252", "replace") if "\x80" <= sign <= "\x9f" else sign


def form_text(field_start: Element) -> str:
    """A check box as a sign, or the entry that a drop-down list shows."""
    if (box := field_start.find(f"{W}ffData/{W}checkBox")) is not None:
        settings = own_settings(box)
        is_empty = settings.get("checked", settings.get("default", "0")) in ("0", "false")
        return "☐" if is_empty else "☒"
    if (listed := field_start.find(f"{W}ffData/{W}ddList")) is not None:
        at = whole_number(value_of(listed, "result") or value_of(listed, "default"))
        return "".join(
            each.get(f"{W}val", "") for each in listed.findall(f"{W}listEntry")[at : at + 1]
        )
    return ""
