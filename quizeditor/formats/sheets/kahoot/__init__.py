"""The sheet that Kahoot imports. It is read as any workbook is."""

from quizeditor.formats.format import Writable, Writer
from quizeditor.i18n import N_


class Kahoot(Writable):
    def writer(self) -> Writer:
        from quizeditor.formats.sheets.kahoot import writing

        return writing


FORMAT = Kahoot("kahoot", N_("Kahoot's sheet"), ".xlsx")
