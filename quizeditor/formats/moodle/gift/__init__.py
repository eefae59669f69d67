"""GIFT, Moodle's text format."""

from quizeditor.formats.format import Format
from quizeditor.i18n import N_

FORMAT = Format(
    __name__,
    "gift",
    N_("GIFT, for Moodle"),
    (".gift",),
    is_plain_text=True,
    is_written=True,
    # Moodle does not know ".gift". It judges such a file by its content, and "<table>" means HTML.
    safer_suffix=".txt",
)
