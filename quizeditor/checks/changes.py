"""What a repair did, in words."""

from dataclasses import dataclass, field

from quizeditor.findings import Finding
from quizeditor.i18n import N_, _

RENAMED = N_("Renamed “{old}” to “{new}”.")
MOVED = N_("Moved “{old}” beside index.xml, as “{new}”.")
RESPELT = N_("The name “{new}” now stores its accents in the usual way.")
POINTED = N_("Question {number} now names its picture “{new}” instead of “{old}”.")
SOUND_POINTED = N_("Question {number} now names its sound “{new}” instead of “{old}”.")
CONVERTED = N_("Converted “{old}” to “{new}”.")
REWRITTEN = N_("Rewrote “{old}” in a way that browsers can show.")
SHRUNK = N_("Shrank “{old}” to 1,600 pixels at most, and from {before} to {after}.")
STRIPPED = N_("Removed the GPS position from “{old}”.")
REMOVED = N_("Removed “{old}”, which no question uses.")
SWEPT = N_("Removed “{old}”, which the operating system had added.")
UNGARBLED = N_("Restored the letters in question {number}, such as “{new}”.")
UNGARBLED_DETAILS = N_("Restored the letters in the quiz's details, such as “{new}”.")
LEFT_OUT = N_("Left out “{old}”, which cannot be copied.")
KEPT_LATER = N_("Of the two files named “{old}”, kept the later one, as unpacking does.")

_OF_FLAW = {
    "index-name": N_("Renamed “{old}” to “index.xml”."),
    "wrapper-folder": N_("Took the quiz out of the folder “{name}”."),
    "xml-encoding": N_("Rewrote “{old}” in UTF-8."),
    "xml-malformed": N_("Mended the XML on line {line}, column {column}."),
}
_CUT = N_("Kept the whole questions before the cut on line {line}.")


@dataclass(frozen=True)
class Change:
    code: str  # of the finding that it ends
    words: str
    details: dict[str, object] = field(default_factory=dict, hash=False)

    def __str__(self) -> str:
        return _(self.words).format_map(self.details)


def of_flaw(finding: Finding) -> Change:
    words = _CUT if finding._case == "cut" else _OF_FLAW[finding.code]
    place = {"old": finding.file, "line": finding.line, "column": finding.column}
    return Change(finding.code, words, {**place, **finding._details})
