"""Says in plain words why a formula cannot be drawn, or why it needs a second look."""

from quizeditor.i18n import N_, _
from quizeditor.markup.tex.easy.doubts import Doubt
from quizeditor.markup.tex.faults import Cause, Fault

_TOO_MUCH = N_("This is too much for one formula. Split it into several.")
_FAULTS = {
    Cause.UNKNOWN: N_("“{text}” is not known. Check its spelling, or type the sign itself."),
    Cause.MISSPELT: N_("“{text}” is not known. Did you mean “{mend}”?"),
    Cause.UNCLOSED: N_("“{text}” is never closed. Add “{mend}” where that part ends."),
    Cause.UNOPENED: N_("“{text}” closes nothing. Remove it, or add “{mend}” before it."),
    Cause.ARGUMENT: N_("Something is missing after “{text}”, as in “{mend}”."),
    Cause.DELIMITED: N_("Remove “{text}”, which has no meaning here."),
    Cause.AMPERSAND: N_("Remove “{text}”, which has no meaning here."),
    Cause.DOUBLE_SCRIPT: N_(
        "Two powers or indices meet. Show with brackets what belongs together."
    ),
    Cause.LETTER: N_("A formula cannot show “{text}”. Write it in the text beside the formula."),
    Cause.EMPTY: N_("This formula would show nothing."),
    Cause.TOO_LONG: _TOO_MUCH,
    Cause.TOO_DEEP: _TOO_MUCH,
    Cause.TOO_LARGE: _TOO_MUCH,
}
_DOUBTS = {
    Doubt.SLASH: N_("For a stacked fraction, show where it ends: 1/(2x), or 1/2 x with a space."),
    Doubt.POWER: N_("A fraction as a power needs brackets: x^(1/2)."),
    Doubt.BRACKET: N_("A bracket is not closed."),
    Doubt.ZERO: N_("There is a zero where the letter O may be meant."),
}


def about_fault(fault: Fault) -> str:
    return _(_FAULTS[fault.cause]).format(text=fault.text[:40], mend=fault.mend)


def about_doubts(doubts: frozenset[Doubt]) -> str:
    return next((_(words) for doubt, words in _DOUBTS.items() if doubt in doubts), "")
