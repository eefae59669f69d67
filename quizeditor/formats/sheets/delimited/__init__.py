"""CSV and TSV, with any usual separator."""

from quizeditor.formats.format import Format
from quizeditor.i18n import N_

FORMAT = Format(
    __name__, "csv", N_("CSV sheet"), (".csv", ".tsv"), is_plain_text=True, is_written=True
)
