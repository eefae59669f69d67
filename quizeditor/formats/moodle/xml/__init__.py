"""Moodle XML, with its embedded pictures."""

import re

from quizeditor.formats.format import Format, Probe
from quizeditor.i18n import N_

_GIFT_STARTS = ("$CATEGORY:", "[plain]")  # Its questions may be about XML.
_SIGNS = r"""<question\s[^<>]*type\s*=\s*["']category|<questiontext[^<>]*>\s*<text"""


def _score(probe: Probe) -> float:
    text = probe.start
    if "quizeditor/" in text[:500] or text.startswith(_GIFT_STARTS):
        return 0
    # Not certain: a web page or a document may quote it.
    return 0.9 * bool(re.search(r"<quiz[\s>]", text) and re.search(_SIGNS, text))


FORMAT = Format(__name__, "moodle", N_("Moodle XML"), (".xml",), _score, is_written=True)
