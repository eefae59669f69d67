"""Refuses a text that would take minutes to read, such as a log or a book."""

import re
from collections.abc import Iterable, Iterator

from quizeditor import limits
from quizeditor.errors import QuizError
from quizeditor.formats import bounds
from quizeditor.formats.documents.typed.counting import sure_questions
from quizeditor.formats.documents.typed.lines import Form, Line
from quizeditor.i18n import _

MOST_LINES = 7 * limits.QUESTIONS.most
MOST_UNLABELLED = 2 * limits.QUESTIONS.most


def check_text(text: str, file: str) -> None:
    """Counts ahead, since reading as far as the limit would take too long."""
    bounds.check_elements(text.count("\n") + text.count("|"), file)
    if text.count("\n") >= limits.QUESTIONS.most:
        lines = re.findall(r"\S.*", text)
        bounds.check_questions(sure_questions(lines[:MOST_LINES]), file)
        if len(lines) > MOST_LINES:
            raise _too_long(file)


def counted(lines: Iterable[Line], file: str) -> Iterator[Line]:
    """Counts each once the reader has labelled it: those without a label cost the most."""
    unlabelled = 0
    for line in lines:
        yield line
        unlabelled += line.form is Form.PLAIN and bool(line.text) and "?" not in line.text
        if unlabelled > MOST_UNLABELLED:
            raise _too_long(file)


def _too_long(file: str) -> QuizError:
    text = _("“{name}” has too many lines. Copy its questions into shorter files.")
    return QuizError(text.format(name=file))
