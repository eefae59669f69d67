"""Moodle XML, with its embedded pictures."""

from quizeditor.formats.moodle.xml.reading import read
from quizeditor.formats.moodle.xml.writing import write

__all__ = ["read", "write"]
