"""Questions as teachers type them."""

from quizeditor.formats.format import Probe, Readable, Reader
from quizeditor.i18n import N_


class Typed(Readable):
    is_plain_text = True

    def score(self, probe: Probe) -> float:
        from quizeditor.formats.documents.typed.reading import confidence

        return confidence(probe.source)

    def reader(self) -> Reader:
        from quizeditor.formats.documents.typed.reading import read

        return read


FORMAT = Typed("text", N_("Typed text or Aiken"), ".txt")
