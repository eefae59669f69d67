"""Plays a sound on this computer's loudspeakers."""

import time
from collections.abc import Generator, Iterator
from contextlib import suppress
from itertools import chain, islice

import miniaudio

from quizeditor.errors import QuizError
from quizeditor.i18n import _
from quizeditor.media.sounds import devices
from quizeditor.media.sounds.audio import Audio, Block, audio_of
from quizeditor.progress import Cancelled, Progress, silent

_BUFFER_SECONDS = 0.1

# It is sent how many frames the device wants, and yields their samples.
_Samples = Generator[bytes, int, None]


class Playback:
    """One playing of a sound, on a thread of its own. Raises QuizError, here or in `start`."""

    def __init__(
        self,
        data: bytes,
        name: str,
        start: float = 0,
        end: float | None = None,
        progress: Progress = silent,
    ) -> None:
        """From `start` to `end`, in seconds. Finding a late start takes a while."""
        self._device: miniaudio.PlaybackDevice | None = None
        if (audio := audio_of(data, name)) is None:
            text = _("The preview cannot play this kind of sound. In the game, the browser will.")
            raise QuizError(text)
        self._audio, self._start, self._started_at = audio, start, 0.0
        blocks = audio.stretch(start, end, progress)
        self._samples = _samples_of(chain(list(islice(blocks, 1)), blocks), audio)
        next(self._samples)

    def start(self) -> None:
        try:
            self._device = miniaudio.PlaybackDevice(
                nchannels=self._audio.channels,
                sample_rate=self._audio.rate,
                buffersize_msec=round(1000 * _BUFFER_SECONDS),
                backends=devices.BACKENDS,
            )
            self._device.start(self._samples)
        except miniaudio.MiniaudioError as error:
            self.stop()
            text = _("No loudspeakers or headphones were found. Connect some, and try again.")
            raise QuizError(text) from error
        self._started_at = time.monotonic()

    @property
    def is_playing(self) -> bool:
        # Not `running`, which stays set if the sound ends before `start` has returned.
        return self._device is not None and self._device.callback_generator is not None

    @property
    def position(self) -> float:
        """In seconds. By the clock, since the device reads ahead, and in leaps."""
        return self._start + time.monotonic() - self._started_at

    def stop(self) -> None:
        if self._device is not None:
            self._device.close()
            self._device = None


def _samples_of(blocks: Iterator[Block], audio: Audio) -> _Samples:
    wanted, ahead, frame = (yield b""), b"", 2 * audio.channels
    # Damage that only decoding shows ends the sound early.
    with suppress(QuizError, Cancelled):
        for block in blocks:
            ahead += block.tobytes()
            while len(ahead) >= (size := wanted * frame):
                given, ahead = ahead[:size], ahead[size:]
                wanted = yield given
    yield ahead
    # Then silence: the device reads ahead, and would be closed before the end was heard.
    quiet = 0
    while quiet < 5 * _BUFFER_SECONDS * audio.rate:
        quiet += yield b""
