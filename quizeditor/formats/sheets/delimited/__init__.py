"""CSV and TSV, with any usual separator."""

from quizeditor.formats.format import Probe, Readable, Reader, Writable, Writer
from quizeditor.i18n import N_


class Delimited(Readable, Writable):
    is_plain_text = True

    def score(self, probe: Probe) -> float:
        from quizeditor.formats.sheets.delimited.reading import confidence

        return confidence(probe.source)

    def reader(self) -> Reader:
        from quizeditor.formats.sheets.delimited.reading import read

        return read

    def writer(self) -> Writer:
        from quizeditor.formats.sheets.delimited import writing

        return writing


FORMAT = Delimited("csv", N_("CSV sheet"), ".csv", ".tsv")
