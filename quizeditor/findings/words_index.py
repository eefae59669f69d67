"""What to say about the XML of an index. No parser's wording is ever passed on."""

from quizeditor.findings.entry import Words, one_case
from quizeditor.i18n import N_

_LOOK = N_("Correct that line, or open the quiz in QuizEditor, check it and save it.")
_RESAVE = N_("Open the quiz in QuizEditor, check it and save it.")
_REMOVE = N_("Correct or remove it. Saving the quiz in QuizEditor removes it too.")
_AS_UTF8 = N_("Save it as UTF-8, or let QuizEditor fix it.")

MALFORMED = {
    "": Words(N_("The XML is broken on line {line}, column {column}."), _LOOK),
    "too-large": Words(
        N_("The XML is broken on line {line}, column {column}."),
        N_("Correct that line in a text editor. The file is too large for QuizEditor to fix."),
    ),
    "empty": Words(
        N_("“{file}” is empty."),
        N_("Use an earlier copy of the quiz, or ask its author for a new one."),
    ),
    "not-xml": Words(
        N_("“{file}” does not hold XML, though its name says so."),
        N_("If it came from Word or another editor, save it there as plain text."),
    ),
    "ampersand": Words(
        N_("There is a bare “&” on line {line}, column {column}."),
        N_("Write it as “&amp;”, or let QuizEditor fix it."),
    ),
    "entity": Words(
        N_("“{text}” on line {line}, column {column} belongs to web pages, not to XML."),
        N_("Write the character itself, or let QuizEditor fix it."),
    ),
    "bracket": Words(
        N_("There is a bare “{text}” on line {line}, column {column}."),
        N_("Write it as “{escaped}”, or let QuizEditor fix it."),
    ),
    "control": Words(
        N_("There is an invisible control character on line {line}, column {column}."),
        N_("It often comes with text pasted from Word. Remove it, or let QuizEditor fix it."),
    ),
    "space": Words(
        N_("There is a no-break space inside a tag on line {line}, column {column}."),
        N_("Type an ordinary space there, or let QuizEditor fix it."),
    ),
    "declaration": Words(
        N_("The “<?xml …?>” on line {line} is miswritten, or is not at the very start."),
        N_("Correct it, or let QuizEditor fix it."),
    ),
    "quotes": Words(
        N_("A value in <{name}> on line {line}, column {column} is not in straight quotes."),
        N_('Write it as name="value", or let QuizEditor fix it.'),
    ),
    "attribute-twice": Words(N_("<{name}> on line {line} has “{attribute}” twice."), _LOOK),
    "comment": Words(
        N_("The comment on line {line} has “--” inside it."),
        N_("Remove the double hyphen, or let QuizEditor fix it."),
    ),
    "unfinished": Words(
        N_("The tag “{text}” on line {line}, column {column} lacks its “>”."), _LOOK
    ),
    "unclosed": Words(N_("<{name}> on line {line}, column {column} is never closed."), _LOOK),
    "unended": Words(
        N_("The “{text}” on line {line}, column {column} lacks its “{closing}”."), _LOOK
    ),
    "misclosed": Words(
        N_("<{name}> is closed by </{other}> on line {line}, column {column}."), _LOOK
    ),
    "unopened": Words(N_("</{name}> on line {line}, column {column} closes nothing."), _LOOK),
    "outside": Words(N_("Something stands outside the quiz on line {line}."), _LOOK),
    "cut": Words(
        N_("“{file}” is cut off on line {line}, column {column}: the rest is missing."),
        N_("Find a whole copy if you can. Fixing keeps the questions before the cut."),
    ),
    "more": Words(N_("There are more faults from line {line} on."), _RESAVE),
}

ENCODING = {
    "": Words(
        N_("“{file}” says that it is in {declared}, but it is in {actual}."),
        _AS_UTF8,
    ),
    "undeclared": Words(
        N_("“{file}” is in {actual} and does not say so: letters such as č would be lost."),
        _AS_UTF8,
    ),
    "unknown": Words(N_("“{file}” names an unknown encoding, “{declared}”."), _AS_UTF8),
    "rare": Words(N_("“{file}” is in {actual}, which many programs cannot read."), _AS_UTF8),
    "unmarked": Words(
        N_("“{file}” is in UTF-16 without a byte order mark, which many programs cannot read."),
        _AS_UTF8,
    ),
    "marks": Words(
        N_("“{file}” begins with more than one byte order mark, which many programs cannot read."),
        _AS_UTF8,
    ),
    "broken": Words(
        N_("Some letters on line {line} of “{file}” are damaged."),
        N_("Open the quiz in QuizEditor, retype the letters shown as “\ufffd”, and save it."),
    ),
}

UNSAFE = one_case(
    N_("“{file}” declares XML entities, which can be used to attack a computer."),
    N_("It was not read. Remove the <!ENTITY …> lines, and write their text out in full."),
)

FORMAT_NEWER = one_case(
    N_("This quiz was written by a newer QuizEditor (format “{format}”)."),
    N_("Update QuizEditor to open it."),
)

SCHEMA_INVALID = {
    "": Words(N_("<{name}> on line {line} is not written as a quiz allows."), _RESAVE),
    "not-a-quiz": Words(
        N_("No questions could be found in “{file}”."),
        N_("Check that this is a quiz, and not another kind of XML file."),
    ),
    "root": Words(N_("The outermost element is <{name}>, but it must be <quiz>."), _RESAVE),
    "namespace": Words(N_("<quiz> has a namespace (xmlns), but it must have none."), _RESAVE),
    "element": Words(N_("<{name}> does not belong in <{parent}>."), _REMOVE),
    "misspelt": Words(
        N_("<{name}> does not belong in <{parent}>."),
        N_("It was read as <{meant}>. Correct it, or save the quiz in QuizEditor."),
    ),
    "markup": Words(
        N_("<{parent}> holds <{name}>, but it may hold plain text only."),
        N_("Remove the formatting. Saving the quiz in QuizEditor keeps the words."),
    ),
    "attribute": Words(N_("“{attribute}” does not belong on <{name}>."), _REMOVE),
    "misspelt-attribute": Words(
        N_("“{attribute}” does not belong on <{name}>."),
        N_("It was read as “{meant}”. Correct it, or save the quiz in QuizEditor."),
    ),
    "value": Words(
        N_("“{attribute}” on <{name}> cannot be “{value}”."),
        N_("Write {allowed} instead."),
    ),
    "stray-text": Words(N_("The text “{text}” stands loose in <{parent}>."), _REMOVE),
    "indentation": Words(
        N_("From line {line} on, there are no-break spaces between the tags."),
        N_("They come with text copied from a web page. Saving in QuizEditor removes them."),
    ),
    "twice": Words(N_("<{parent}> has more than one <{name}>."), _REMOVE),
    "order": Words(
        N_("<{name}> must come before <{other}>."),
        N_("Move it. Saving the quiz in QuizEditor puts it right too."),
    ),
    "no-title": Words(
        N_("The quiz has no <title>."),
        N_("Add one; it may be empty. Saving the quiz in QuizEditor adds it too."),
    ),
    "no-src": Words(N_("<{name}> does not name its file in “src”."), _REMOVE),
    "version": Words(
        N_("The quiz is marked as format 1, but holds what only format 2 has."),
        N_('Write format="{format}" on line {line}. Saving the quiz in QuizEditor does so too.'),
    ),
    "marks": Words(
        N_("<{parent}> holds <{name}>, but it may hold plain text only."),
        N_('To keep the formatting, write format="{format}" in <quiz>. Otherwise remove it.'),
    ),
    "loose-value": Words(
        N_("The text “{text}” stands loose in <{parent}>."),
        N_('Write <number value="{value}"/>. Saving the quiz in QuizEditor does so too.'),
    ),
    "no-sound": Words(N_("<{name}> does not name its sound in “src”."), _REMOVE),
    "no-number": Words(
        N_("“{attribute}” on <{name}> cannot be “{value}”."),
        N_("Write a number in digits, such as 2.5."),
    ),
    "no-points": Words(
        N_("Question {number} cannot be worth “{value}” points."),
        N_("Write a number above zero. QuizEditor counts one point."),
    ),
    "no-attribute": Words(N_("<{name}> lacks “{attribute}”."), _RESAVE),
    "no-child": Words(N_("<{name}> lacks <{child}>."), _RESAVE),
    "not-tex": Words(
        N_("<math> holds <{name}>, but it may hold TeX only."),
        N_("Write the formula in TeX, such as \\sqrt 2 or x^2."),
    ),
    "no-kind": Words(N_('Question {number} must be marked with kind="{value}".'), _RESAVE),
    "other-kind": Words(
        N_("<{name}> does not belong in a question of the kind “{value}”."), _REMOVE
    ),
    "mixed": Words(
        N_("Question {number} has both an answer and choices."),
        N_("Keep one kind. QuizEditor shows the answer as a correct choice."),
    ),
    "kind": Words(
        N_("Question {number} is marked as “{value}”, but its answers are of another kind."),
        _RESAVE,
    ),
    "more": Words(N_("There are more faults from line {line} on."), _RESAVE),
}

FOREIGN_DIALECT = one_case(
    N_("This quiz is in another program's format. {reading}"),
    N_("It is saved and exported in that same format. Check that the questions look right."),
)
