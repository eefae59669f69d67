"""Aiken: choice questions with one right answer. It is read as typed text."""

from quizeditor.formats.format import Format
from quizeditor.i18n import N_

FORMAT = Format(__name__, "aiken", N_("Aiken, for Moodle"), (".txt",), is_written=True)
