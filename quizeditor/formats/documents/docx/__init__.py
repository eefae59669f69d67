"""Word documents."""

from quizeditor.formats.format import Format, Probe
from quizeditor.i18n import N_


def _score(probe: Probe) -> float:
    return probe.is_office_zip("word/")


FORMAT = Format(__name__, "docx", N_("Word document"), (".docx", ".docm"), _score)
