"""Aiken: choice questions with one right answer. It is read as typed text."""

from quizeditor.formats.format import Writable, Writer
from quizeditor.i18n import N_


class Aiken(Writable):
    def writer(self) -> Writer:
        from quizeditor.formats.moodle.aiken import writing

        return writing


FORMAT = Aiken("aiken", N_("Aiken, for Moodle"), ".txt")
