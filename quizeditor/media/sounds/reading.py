"""What the readers of all sound formats return and raise."""

from typing import Literal, NamedTuple


class Stream(NamedTuple):
    """Sound whose structure we have read, and found whole."""

    codec: Literal["WAV", "MP3", "VORBIS"]
    data: bytes | memoryview
    channels: int
    rate: int
    least: int  # how many samples each channel must yield


class SoundError(Exception):
    """`case` and `details` are those of the finding `code`."""

    code: str

    def __init__(self, case: str = "", **details: str) -> None:
        super().__init__(case)
        self.case, self.details = case, details


class DamagedError(SoundError):
    code = "sound-damaged"


class UnplayableError(SoundError):
    """It may be whole, but not every browser plays it."""

    code = "sound-format"


def check_layout(channels: int, rate: int) -> None:
    if not (channels and rate):
        raise DamagedError
    # Beyond these, Chromium or our decoder refuses it.
    if channels > 32 or not 3000 <= rate <= 384_000:
        raise UnplayableError("unusual")
