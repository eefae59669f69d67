"""Excel workbooks."""

from quizeditor.formats.format import Format, Probe
from quizeditor.i18n import N_


def _score(probe: Probe) -> float:
    return probe.is_office_zip("xl/") and "xl/workbook.bin" not in probe.parts


FORMAT = Format(__name__, "xlsx", N_("Excel workbook"), (".xlsx", ".xlsm"), _score, is_written=True)
