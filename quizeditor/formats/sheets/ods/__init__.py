"""OpenDocument sheets, as LibreOffice saves them."""

from quizeditor.formats.format import Probe, Readable, Reader
from quizeditor.i18n import N_


class Ods(Readable):
    def score(self, probe: Probe) -> float:
        mimetype = probe.parts.get("mimetype") if "content.xml" in probe.parts else None
        return mimetype is not None and b"spreadsheet" in mimetype.read(probe.source.name)

    def reader(self) -> Reader:
        from quizeditor.formats.sheets.ods.reading import read

        return read


FORMAT = Ods("ods", N_("OpenDocument sheet"), ".ods")
