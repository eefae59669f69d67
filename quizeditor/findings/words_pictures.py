"""What to say about pictures."""

from quizeditor.findings.entry import Words, one_case
from quizeditor.i18n import N_

_MISSING = N_("The picture “{src}” of question {number} is missing.")
_BY_PATH = N_("Question {number} names its picture by a path: “{src}”.")
_ADD_AGAIN = N_("Add the picture again, or remove it from the question.")
_REPLACE = N_("Replace it with a sound copy, or with another picture.")
_USE_A_PICTURE = N_("Use a PNG, JPEG, GIF, WebP or BMP file.")
_SAVE_ELSEWHERE = N_("Open it in another program, and save or copy it as PNG or JPEG.")
_CONVERT = N_("Save it as PNG or JPEG, or let QuizEditor convert it.")
_SHRINK = N_("It will load slowly in class. Use a smaller one, or let QuizEditor shrink it.")

MISSING = {
    "": Words(_MISSING, _ADD_AGAIN),
    "close": Words(_MISSING, N_("Did you mean “{name}”? It is in the package.")),
}

NAME_MISMATCH = {
    "": Words(
        N_("Question {number} asks for “{src}”, but the file is named “{name}”."),
        N_("To a server, capital and small letters differ. Make the two names the same."),
    ),
    "unicode": Words(
        N_("Question {number} asks for “{src}”, but the file's name stores its accents otherwise."),
        N_("This happens on a Mac. Rename the picture without accents, or let QuizEditor fix it."),
    ),
}

NOT_BESIDE_INDEX = {
    "": Words(
        N_("The picture “{name}” of question {number} is in a subfolder."),
        N_("Move it beside index.xml, or let QuizEditor fix it."),
    ),
    "path": Words(
        _BY_PATH,
        N_("The picture is in the package. Write its name alone, or let QuizEditor fix it."),
    ),
    "namesake": Words(
        _BY_PATH,
        N_("“{name}” in the package may be another picture. Add the right one to the question."),
    ),
    "outside": Words(
        N_("The picture “{src}” of question {number} is not in the package."),
        N_("That place exists only on its author's computer. Add the picture to the quiz."),
    ),
    "url": Words(
        N_("The picture of question {number} is on the internet: {src}"),
        N_("The class may have no internet. Save the picture, and add it to the quiz."),
    ),
    "embedded": Words(
        N_("The picture of question {number} is written into index.xml itself."),
        N_("It must be a file beside index.xml. Add the picture to the quiz."),
    ),
}

DAMAGED = {
    "": Words(N_("The picture “{file}” is damaged or cut short."), _REPLACE),
    "empty": Words(N_("The picture “{file}” is an empty file."), _REPLACE),
    "not-a-picture": Words(N_("“{file}” is not a picture."), _USE_A_PICTURE),
    "web-page": Words(
        N_("“{file}” is a web page, not a picture."),
        N_("In the browser, right-click the picture itself and save or copy it."),
    ),
}

FORMAT = {
    "": Words(
        N_("“{file}” is in the {format} format, which a package cannot hold."),
        _CONVERT,
    ),
    "not-shown": Words(
        N_("“{file}” is an unusual kind of {format} picture, which browsers do not show properly."),
        _CONVERT,
    ),
    "sound": Words(N_("“{file}” is a sound or a video, not a picture."), _USE_A_PICTURE),
    "no-decoder": Words(
        N_("“{file}” is a HEIC photo, and the part of QuizEditor that reads those is missing."),
        _SAVE_ELSEWHERE,
    ),
    "unsupported": Words(
        N_("“{file}” is in the {format} format, which QuizEditor cannot read."),
        _SAVE_ELSEWHERE,
    ),
    "variant": Words(
        N_("“{file}” is an unusual kind of {format} picture, which QuizEditor cannot read."),
        _SAVE_ELSEWHERE,
    ),
}

EXTENSION = one_case(
    N_("“{file}” is a {format} picture, but its name does not say so."),
    N_("Make the name end in “{suffix}”, or let QuizEditor fix it."),
)

HEAVY = {
    "": Words(N_("The picture “{file}” takes {size}."), _SHRINK),
    "side": Words(N_("The picture “{file}” is {width} × {height} pixels large."), _SHRINK),
}

LOCATION = one_case(
    N_("The photo “{file}” tells where it was taken."),
    N_("Anyone who gets it can read the GPS position. Let QuizEditor remove it."),
)

ALT_MISSING = {
    "": Words(
        N_("The picture of question {number} has no description."),
        N_("A few words help pupils who cannot see it."),
    ),
    "option": Words(
        N_("A picture among the answers of question {number} has no description."),
        N_("A few words help pupils who cannot see it."),
    ),
    "answer": Words(
        N_("The answer picture of question {number} has no description."),
        N_("A few words help pupils who cannot see it."),
    ),
}
