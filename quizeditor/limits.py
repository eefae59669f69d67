"""How much a package may hold. These keep a huge or hostile file from stalling the program."""

from collections.abc import Callable
from dataclasses import dataclass

from quizeditor.errors import QuizError
from quizeditor.findings import Finding, found
from quizeditor.i18n import format_number, format_size

MB = 2**20


@dataclass(frozen=True)
class Limit:
    case: str
    most: int
    show: Callable[[int], str] = format_number

    def finding(self, value: int, file: str | None) -> Finding:
        # Rounding must not turn "just over the limit" into "64 MB, but the limit is 64 MB".
        shown = self.show(value)
        if self.show is not format_number and value < self.most * 1.01:
            shown += f" ({format_number(value)})"
        return found("limit-exceeded", self.case, file=file, value=shown, most=self.show(self.most))

    def check(self, value: int, file: str | None) -> None:
        if value > self.most:
            raise QuizError.because(self.finding(value, file))


def _megapixels(pixels: int) -> str:
    return format_number(pixels / 10**6, 1 if pixels % 10**6 else 0)


QUESTIONS = Limit("questions", 100_000)
INDEX_BYTES = Limit("file-size", 64 * MB, format_size)
ELEMENTS = Limit("elements", 2_000_000)
ATTRIBUTES = Limit("attributes", 2_000_000)
DEPTH = Limit("depth", 200)
FILES = Limit("files", 20_000)
UNPACKED_BYTES = Limit("unpacked", 2048 * MB, format_size)
PICTURE_BYTES = Limit("file-size", 64 * MB, format_size)
# Before it is made small: 25 minutes of a CD.
NEW_SOUND_BYTES = Limit("file-size", 256 * MB, format_size)
# A baseline JPEG decodes row by row at an eighth of its size; all else needs the whole picture.
BASELINE_JPEG_PIXELS = Limit("pixels", 210_000_000, _megapixels)
PIXELS = Limit("pixels", 64_000_000, _megapixels)
# One question's texts, as checks/length.py measures them.
QUESTION_BYTES = 32 * 1024
# What a server takes, unless it is started with another --max-upload.
UPLOAD_MB = 200

# Not refusals: past these, a picture is slow to load on a class's phones.
HEAVY_BYTES = 2 * MB
HEAVY_SIDE = 2560
PREPARED_SIDE = 1600
