"""GIFT, Moodle's text format."""

from quizeditor.formats.format import Probe, Readable, Reader, Writable, Writer
from quizeditor.i18n import N_


class Gift(Readable, Writable):
    is_plain_text = True
    # Moodle does not know ".gift". It judges such a file by its content, and "<table>" means HTML.
    safer_suffix = ".txt"

    def score(self, probe: Probe) -> float:
        from quizeditor.formats.moodle.gift.recognising import confidence

        return confidence(probe.source)

    def reader(self) -> Reader:
        from quizeditor.formats.moodle.gift.reading import read

        return read

    def writer(self) -> Writer:
        from quizeditor.formats.moodle.gift import writing

        return writing


FORMAT = Gift("gift", N_("GIFT, for Moodle"), ".gift")
