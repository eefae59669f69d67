"""Workbooks of Excel 97–2003."""

from quizeditor.formats.format import Probe, Readable, Reader
from quizeditor.i18n import N_


class Xls(Readable):
    def score(self, probe: Probe) -> float:
        # Not certain: it may be embedded in a document or in slides.
        return 0.9 * (probe.has_stream("Workbook") or probe.has_stream("Book"))

    def reader(self) -> Reader:
        from quizeditor.formats.sheets.xls.reading import read

        return read


FORMAT = Xls("xls", N_("Excel 97–2003 workbook"), ".xls")
