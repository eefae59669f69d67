"""Excel workbooks."""

from quizeditor.formats.format import Probe, Readable, Reader, Writable, Writer
from quizeditor.i18n import N_


class Xlsx(Readable, Writable):
    def score(self, probe: Probe) -> float:
        return probe.is_office_zip("xl/") and "xl/workbook.bin" not in probe.parts

    def reader(self) -> Reader:
        from quizeditor.formats.sheets.xlsx.reading import read

        return read

    def writer(self) -> Writer:
        from quizeditor.formats.sheets.xlsx import writing

        return writing


FORMAT = Xlsx("xlsx", N_("Excel workbook"), ".xlsx", ".xlsm")
