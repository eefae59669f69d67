"""The one table of formats, for the editor and the command line alike.

A format's module is imported only when it is needed. One that can be read has
`read(source) -> Imported`, and if it is plain text, `confidence(source) -> float` from 0 to 1.
One that can be written has `write(snapshot) -> Exported`.
"""

import importlib
from typing import TYPE_CHECKING, NamedTuple

from quizeditor.i18n import N_

if TYPE_CHECKING:
    from quizeditor.formats.results import Exported, Imported
    from quizeditor.formats.source import Source
    from quizeditor.storage.snapshot import Snapshot


class Format(NamedTuple):
    title: str
    module: str
    suffixes: tuple[str, ...]  # the first is the one that is written
    is_writable: bool = True
    safer_suffix: str = ""  # where the program that reads the file may refuse the usual one

    @property
    def offered_suffix(self) -> str:
        """For a file that the window names."""
        return self.safer_suffix or self.suffixes[0]

    def read(self, source: "Source") -> "Imported":
        imported: Imported = importlib.import_module(self._path).read(source)
        imported.named_files = source.named_files()
        return imported

    def confidence(self, source: "Source") -> float:
        return float(importlib.import_module(self._path).confidence(source))

    def write(self, snapshot: "Snapshot") -> "Exported":
        exported: Exported = importlib.import_module(self._path).write(snapshot)
        return exported

    @property
    def _path(self) -> str:
        return f"quizeditor.formats.{self.module}"


# Where two share a suffix, the earlier is meant.
FORMATS = {
    "xlsx": Format(N_("Excel workbook"), "sheets.xlsx", (".xlsx", ".xlsm")),
    "csv": Format(N_("CSV sheet"), "sheets.delimited.reading", (".csv", ".tsv")),
    "kahoot": Format(N_("Kahoot's sheet"), "sheets.kahoot.writing", (".xlsx",)),
    "moodle": Format(N_("Moodle XML"), "moodle.xml", (".xml",)),
    # Moodle does not know ".gift". It judges such a file by its content, and "<table>" means HTML.
    "gift": Format(N_("GIFT, for Moodle"), "moodle.gift", (".gift",), safer_suffix=".txt"),
    "aiken": Format(N_("Aiken, for Moodle"), "moodle.aiken.writing", (".txt",)),
    "text": Format(
        N_("Typed text or Aiken"), "documents.typed.reading", (".txt",), is_writable=False
    ),
    "docx": Format(
        N_("Word document"), "documents.docx.reading", (".docx", ".docm"), is_writable=False
    ),
    "xls": Format(N_("Excel 97–2003 workbook"), "sheets.xls.reading", (".xls",), is_writable=False),
    "ods": Format(N_("OpenDocument sheet"), "sheets.ods", (".ods",), is_writable=False),
}
WRITABLE = {name: each for name, each in FORMATS.items() if each.is_writable}
