"""OpenDocument sheets, as LibreOffice saves them."""

from quizeditor.formats.sheets.ods.reading import read

__all__ = ["read"]
