"""A long document's bare lines, straight from its XML: enough to count its questions quickly."""

import re
from collections.abc import Iterator

from quizeditor.formats.documents.docx.numbering import Numbering
from quizeditor.formats.documents.docx.styles import Settings, Styles

# A text, a setting that may give its paragraph a label, or the start of a line.
_TOKEN = re.compile(
    r'<w:(?:t(?: [^>]*+)?>([^<]++)|(pStyle|ilvl|numId) w:val="([^"]*+)"|(p|br|cr|tab)(?=[ />]))'
)
# These repeat text that is shown elsewhere.
_REPEATED = re.compile(r"<(mc:Fallback|w:moveFrom)(?:>| [^>]*+(?<!/)>).*?(?:</\1>|\Z)", re.S)


def bare_lines(xml: bytes, styles: Styles, numbering: Numbering) -> Iterator[str]:
    """With their automatic numbers and letters, but without looks, pictures or tables."""
    text = xml.decode(errors="replace")
    if "<mc:Fallback" in text or "<w:moveFrom" in text:
        text = _REPEATED.sub("", text)
    line: list[str] = []
    own: Settings = {}
    for words, setting, value, start in map(re.Match.groups, _TOKEN.finditer(f"{text}<w:p>")):
        if words or start == "tab":
            line.append(words or "\t")
        elif setting:
            own[setting] = value
        else:
            if own:
                label = numbering.next_label(styles.settings(own.get("pStyle", "")) | own)
                line[:0], own = [label.text, " "] if label and line else [], {}
            yield "".join(line)
            line = []
