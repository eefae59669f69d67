"""Excel workbooks."""

from quizeditor.formats.sheets.xlsx.reading import read
from quizeditor.formats.sheets.xlsx.writing import blank, write

__all__ = ["blank", "read", "write"]
