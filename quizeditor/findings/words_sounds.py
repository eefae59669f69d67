"""What to say about sounds."""

from quizeditor.findings import words_pictures as pictures
from quizeditor.findings.entry import Words
from quizeditor.i18n import N_

_MISSING = N_("The sound “{src}” of question {number} is missing.")
_BY_PATH = N_("Question {number} names its sound by a path: “{src}”.")
_REPLACE = N_("Copy or download it again, or replace it with another sound.")
_CONVERT = N_("Open it in a sound editor, such as Audacity, and export it as MP3.")
_USE_A_SOUND = N_("Use an MP3, WAV, Ogg or M4A file.")

MISSING = {
    "": Words(_MISSING, N_("Add the sound again, or remove it from the question.")),
    "close": Words(_MISSING, N_("Did you mean “{name}”? That sound is in the package.")),
    "spelling": pictures.NAME_MISMATCH[""],
    "unicode": Words(
        pictures.NAME_MISMATCH["unicode"].message,
        N_("This happens on a Mac. Rename the sound without accents, or let QuizEditor fix it."),
    ),
    "subfolder": Words(
        N_("The sound “{name}” of question {number} is in a subfolder."),
        N_("Move the sound beside index.xml, or let QuizEditor fix it."),
    ),
    "path": Words(
        _BY_PATH,
        N_("The sound is in the package. Write its name alone, or let QuizEditor fix it."),
    ),
    "namesake": Words(
        _BY_PATH,
        N_("“{name}” in the package may be another sound. Add the right one to the question."),
    ),
    "outside": Words(
        N_("The sound “{src}” of question {number} is not in the package."),
        N_("That place exists only on its author's computer. Add the sound to the quiz."),
    ),
    "url": Words(
        N_("The sound of question {number} is on the internet: {src}"),
        N_("The class may have no internet. Save the sound, and add it to the quiz."),
    ),
    "embedded": Words(
        N_("The sound of question {number} is written into index.xml itself."),
        N_("It must be a file beside index.xml. Add the sound to the quiz."),
    ),
}

DAMAGED = {
    "": Words(N_("The sound “{file}” is damaged."), _REPLACE),
    "cut": Words(N_("The sound “{file}” is cut short."), _REPLACE),
    "empty": Words(N_("The sound “{file}” is empty."), _REPLACE),
    "not-a-sound": Words(N_("“{file}” is not a sound."), _USE_A_SOUND),
    "web-page": Words(
        N_("“{file}” is a web page, not a sound."),
        N_("Open the page in a browser, and download the sound itself."),
    ),
}

FORMAT = {
    "": Words(
        N_("The sound “{file}” is in the {format} format, which a package cannot hold."), _CONVERT
    ),
    "codec": Words(
        N_("“{file}” holds its sound as {codec}, which not every browser plays."), _CONVERT
    ),
    "unusual": Words(
        N_("“{file}” is an unusual kind of sound file, which not every browser plays."), _CONVERT
    ),
    "long": Words(
        N_("The sound “{file}” is too long."),
        N_("Open it in a sound editor, such as Audacity, and export the part that you need."),
    ),
    "video": Words(N_("“{file}” is a video, not a sound."), _CONVERT),
    "protected": Words(
        N_("The sound “{file}” is copy-protected, so browsers cannot play it."),
        N_("Use a recording without copy protection."),
    ),
    "shortcut": Words(
        N_("“{file}” only points to a sound that is elsewhere, on a CD or in a playlist."),
        N_("Save the sound itself as MP3, and add that file to the quiz."),
    ),
    "picture": Words(N_("“{file}” is a picture, not a sound."), _USE_A_SOUND),
}

EXTENSION = {
    "": Words(
        N_("“{file}” is a sound in the {format} format, but its name does not say so."),
        pictures.EXTENSION[""].hint,
    )
}
