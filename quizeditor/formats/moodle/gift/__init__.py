"""GIFT, Moodle's text format."""

from quizeditor.formats.moodle.gift.reading import read
from quizeditor.formats.moodle.gift.recognising import confidence
from quizeditor.formats.moodle.gift.writing import write

__all__ = ["confidence", "read", "write"]
