"""OpenDocument sheets, as LibreOffice saves them."""

from quizeditor.formats.format import Format, Probe
from quizeditor.i18n import N_


def _score(probe: Probe) -> float:
    mimetype = probe.parts.get("mimetype") if "content.xml" in probe.parts else None
    return mimetype is not None and b"spreadsheet" in mimetype.read(probe.source.name)


FORMAT = Format(__name__, "ods", N_("OpenDocument sheet"), (".ods",), _score)
