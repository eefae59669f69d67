"""The limits of an import. Reading stops where one is passed, so a refusal says "more than"."""

from quizeditor import limits
from quizeditor.errors import QuizError
from quizeditor.findings import found
from quizeditor.i18n import N_, _, format_size

# A question may take several rows.
ROWS = limits.Limit("elements", 4 * limits.QUESTIONS.most)
# A workbook's XML: all of it, and what is left of it without the empty rows and cells.
WORKBOOK_BYTES = limits.Limit("unpacked", 1024 * limits.MB, format_size)
FILLED_BYTES = limits.Limit("unpacked", 128 * limits.MB, format_size)

_QUESTIONS = N_("“{name}” holds more than {most} questions, which is the limit for one quiz.")
_ROWS = N_("“{name}” is too large to import: it has more than {most} filled rows.")
_ELEMENTS = N_("“{name}” is too large to import: it has more than {most} cells or other elements.")
_BYTES = N_("“{name}” is too large to import: unpacked, its content takes more than {most}.")


def check_questions(at_least: int, file: str) -> None:
    if at_least > limits.QUESTIONS.most:
        raise _refusal(_QUESTIONS, limits.QUESTIONS, file)


def check_rows(at_least: int, file: str) -> None:
    if at_least > ROWS.most:
        raise _refusal(_ROWS, ROWS, file)


def check_elements(at_least: int, file: str) -> None:
    if at_least > limits.ELEMENTS.most:
        raise _refusal(_ELEMENTS, limits.ELEMENTS, file)


def check_unpacked(at_least: int, limit: limits.Limit, file: str) -> None:
    """For what a file holds, which may be far more than the file's own size."""
    if at_least > limit.most:
        raise _refusal(_BYTES, limits.Limit("unpacked", limit.most, format_size), file)


def _refusal(words: str, limit: limits.Limit, file: str) -> QuizError:
    most = limit.show(limit.most)
    finding = found("limit-exceeded", limit.case, file=file, value=f"> {most}", most=most)
    advice = _("Copy its questions into smaller files.")
    return QuizError(f"{_(words).format(name=file, most=most)} {advice}", [finding])
