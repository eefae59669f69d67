"""OpenDocument sheets, as LibreOffice saves them."""

from quizeditor.exchange.ods.reading import read

__all__ = ["read"]
