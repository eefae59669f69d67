"""Workbooks of Excel 97–2003."""

from quizeditor.formats.format import Format, Probe
from quizeditor.i18n import N_


def _score(probe: Probe) -> float:
    # Not certain: it may be embedded in a document or in slides.
    return 0.9 * (probe.has_stream("Workbook") or probe.has_stream("Book"))


FORMAT = Format(__name__, "xls", N_("Excel 97–2003 workbook"), (".xls",), _score)
