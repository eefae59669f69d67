"""What to say about a package as a whole, and about its files."""

from quizeditor.findings.entry import Words, one_case
from quizeditor.i18n import N_

_GET_AGAIN = N_("Download or copy it again, or ask its author for a new one.")
_ZIP_AGAIN = N_("Unpack it with the program that made it, then open the folder in QuizEditor.")
_SPLIT = N_("Split the quiz into smaller ones.")
_NOT_A_QUIZ = N_("No ordinary quiz is like this. Check that it is the right file.")

UNREADABLE = {
    "": Words(
        N_("“{name}” is neither a zip nor a quiz."),
        N_("Choose a quiz folder, its index.xml, or a zip of it."),
    ),
    "empty": Words(N_("“{name}” is an empty file."), _GET_AGAIN),
    "archive": Words(N_("“{name}” is a {kind} archive, not a zip."), _ZIP_AGAIN),
    "cut": Words(N_("The zip “{name}” is cut short or damaged."), _GET_AGAIN),
    "split": Words(N_("“{name}” is only one part of a zip that was split."), _ZIP_AGAIN),
    "password": Words(
        N_("The zip is locked with a password."),
        N_("Unpack it with the password, then open the folder in QuizEditor."),
    ),
    "method": Words(N_("The zip is compressed in a way that servers cannot unpack."), _ZIP_AGAIN),
    "checksum": Words(N_("“{file}” is damaged inside the zip."), _GET_AGAIN),
    "unused": Words(
        N_("“{file}” is damaged inside the zip."),
        N_("No question uses it, so a package can be exported without it."),
    ),
    "system": Words(
        N_("“{name}” cannot be read. {cause}"),
        N_("Check that its disk is connected and that you may open it."),
    ),
}

LIMIT_EXCEEDED = {
    "questions": Words(N_("“{file}” holds {value} questions; the limit is {most}."), _SPLIT),
    "file-size": Words(
        N_("“{file}” is {value} in size; the limit is {most}."),
        N_("Replace it with a smaller file."),
    ),
    "elements": Words(N_("“{file}” holds {value} elements; the limit is {most}."), _SPLIT),
    "attributes": Words(N_("“{file}” holds {value} attributes; the limit is {most}."), _SPLIT),
    "depth": Words(
        N_("“{file}” is nested {value} deep or more; the limit is {most}."), _NOT_A_QUIZ
    ),
    "files": Words(
        N_("“{file}” holds {value} files or more; the limit is {most}."),
        N_("Keep only index.xml, its pictures and its sounds in the package."),
    ),
    "unpacked": Words(
        N_("The files in “{file}” take {value}; the limit is {most}."),
        N_("Keep only index.xml, its pictures and its sounds in the package."),
    ),
    "pixels": Words(
        N_("“{file}” has {value} megapixels; the limit is {most}."),
        N_("Replace it with a smaller file."),
    ),
}

HEAVY_TOGETHER = {
    "together": Words(
        N_("The quiz takes {size}, but a server takes {most} unless it is set up for more."),
        N_("Use smaller pictures and sounds, or split the quiz."),
    ),
}

PATH_UNSAFE = one_case(
    N_("“{file}” leads outside the package, so it was not read."),
    N_("Remove it, or put the real file beside index.xml."),
)

INDEX_MISSING = {
    "": Words(
        N_("There is no index.xml, the file that holds the questions."),
        N_("Choose the quiz's own folder, or a zip of the whole folder."),
    ),
    "nested": Words(
        N_("There is no index.xml, only another zip: “{name}”."),
        N_("Unpack this one, and use the zip inside it."),
    ),
}

INDEX_AMBIGUOUS = one_case(
    N_("There are several quizzes here: {names}."),
    N_("Open one quiz's own folder, and make one zip for each quiz."),
)

INDEX_NAME = one_case(
    N_("The questions are in “{file}”, but a server looks for “index.xml”."),
    N_("Rename it to index.xml, in small letters. Windows may hide the end of a name."),
)

NAME_COLLISION = {
    "": Words(
        N_("“{file}” and “{other}” would be one file on Windows or macOS."),
        N_("Give one of them another name."),
    ),
    "twice": Words(
        N_("The zip holds two files named “{file}”."),
        N_("Make the zip again, with the right one only."),
    ),
}

NAME_UNPORTABLE = {
    "": Words(
        N_("The name “{file}” has a character that some servers or systems refuse: {signs}"),
        N_("Use only letters, digits and hyphens in a file's name."),
    ),
    "reserved": Words(
        N_("Windows does not allow a file to be named “{file}”."),
        N_("Give the file another name."),
    ),
}

FILE_UNUSED = one_case(
    N_("No question uses “{file}”."),
    N_("Use it in a question, or remove it. An exported package leaves it out."),
)

WRAPPER_FOLDER = one_case(
    N_("The quiz lies inside the folder “{name}”."),
    N_("That is fine for QuizEditor. An exported package has no such folder."),
)

CLUTTER = one_case(
    N_("The system added files of its own: {names}."),
    N_("They do no harm. An exported package leaves them out."),
)
