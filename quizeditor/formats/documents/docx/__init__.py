"""Word documents."""

from quizeditor.formats.format import Probe, Readable, Reader
from quizeditor.i18n import N_


class Docx(Readable):
    def score(self, probe: Probe) -> float:
        return probe.is_office_zip("word/")

    def reader(self) -> Reader:
        from quizeditor.formats.documents.docx.reading import read

        return read


FORMAT = Docx("docx", N_("Word document"), ".docx", ".docm")
