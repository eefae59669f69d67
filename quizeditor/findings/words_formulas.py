"""What to say about formulas. The cases are the causes of markup/tex/faults.py."""

from quizeditor.findings.entry import Words
from quizeditor.i18n import N_

INVALID = {
    "": Words(
        N_(
            "The formula “{formula}” in question {number} has the unknown command {text} at "
            "character {position}."
        ),
        N_("Check its spelling, or type the sign itself."),
    ),
    "misspelt": Words(
        N_(
            "The formula “{formula}” in question {number} has “{text}” at character {position}, "
            "which is not a command."
        ),
        N_("Did you mean “{mend}”?"),
    ),
    "unclosed": Words(
        N_(
            "The formula “{formula}” in question {number} opens “{text}” at character {position} "
            "and never closes it."
        ),
        N_("Add “{mend}” where that part ends."),
    ),
    "unopened": Words(
        N_(
            "The formula “{formula}” in question {number} has “{text}” at character {position}, "
            "which closes nothing."
        ),
        N_("Remove it, or add “{mend}” where that part begins."),
    ),
    "argument": Words(
        N_(
            "The formula “{formula}” in question {number} lacks what must follow “{text}” at "
            "character {position}."
        ),
        N_("Complete it, as in “{mend}”."),
    ),
    "delimited": Words(
        N_(
            "The formula “{formula}” in question {number} has a stray “{text}” at character "
            "{position}."
        ),
        N_("A formula needs no signs around it here: remove them. For a dollar, write “{mend}”."),
    ),
    "double-script": Words(
        N_(
            "The formula “{formula}” in question {number} has a second exponent or index at "
            "character {position}."
        ),
        N_("Show with braces what belongs together, as in “{mend}”."),
    ),
    "ampersand": Words(
        N_(
            "The formula “{formula}” in question {number} has “&” at character {position}, where "
            "there are no columns."
        ),
        N_("Remove it, or write “{mend}” for the sign itself."),
    ),
    "letter": Words(
        N_(
            "The formula “{formula}” in question {number} has “{text}” at character {position}, "
            "which the font for formulas lacks."
        ),
        N_("Write it in the text beside the formula."),
    ),
    "empty": Words(
        N_("Question {number} has a formula that shows nothing."),
        N_("Fill the formula in, or remove it."),
    ),
    "too-long": Words(
        N_("The formula “{formula}” in question {number} has more than {most} characters."),
        N_("Split it into several shorter formulas."),
    ),
    "too-deep": Words(
        N_(
            "The formula “{formula}” in question {number} has too many parts within one another "
            "at character {position}."
        ),
        N_("Remove the braces that it does not need, or simplify it."),
    ),
    "too-large": Words(
        N_(
            "The formula “{formula}” in question {number} is too wide or too tall to be read on a"
            " screen."
        ),
        N_("Split it into several shorter formulas."),
    ),
}
