"""The sheet that Kahoot imports. It is read as any workbook is."""

from quizeditor.formats.format import Format
from quizeditor.i18n import N_

FORMAT = Format(__name__, "kahoot", N_("Kahoot's sheet"), (".xlsx",), is_written=True)
