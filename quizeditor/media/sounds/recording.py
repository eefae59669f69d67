"""Records from this computer's microphone, and finds the silence at the ends of a recording."""

import time
from array import array
from collections.abc import Generator
from typing import NamedTuple

import miniaudio
import numpy as np

from quizeditor.errors import QuizError
from quizeditor.i18n import _
from quizeditor.media.sounds import devices, wav

MOST_SECONDS = 10 * 60
RATE = 44_100

_FULL = 32_768
# -56 dB. A muted microphone gives zeros, or next to that; a quiet voice is ten times as loud.
_SILENCE = 50
# Not every system says that a device has gone: its samples simply stop coming.
_PATIENCE_SECONDS = 3
_WINDOW = RATE // 100
# The click of the key that stops the recording is shorter than this many windows.
_SHORTEST_SOUND = 5
_MARGIN_SECONDS = 0.3
_MOST_GAIN, _WANTED_PEAK = 8, 0.8 * _FULL


class Take(NamedTuple):
    wav: bytes
    # In seconds: what is left without the silence at its ends.
    start: float
    end: float


class Recording:
    """Begins at once, on a thread of its own. Raises QuizError if it cannot."""

    def __init__(self) -> None:
        self._samples = array("h")
        self._last_heard = time.monotonic()
        self._peak = 0
        self.has_heard_sound = False
        collector = self._collect()
        next(collector)
        try:
            self._device = miniaudio.CaptureDevice(
                nchannels=1, sample_rate=RATE, buffersize_msec=50, backends=devices.BACKENDS
            )
            self._device.start(collector)
        except miniaudio.MiniaudioError as error:
            text = _(
                "No microphone was found, or QuizEditor may not use it. Connect one, and check "
                "the system's privacy settings. You can still choose a sound file."
            )
            raise QuizError(text) from error
        # The system may have asked for the teacher's consent meanwhile.
        self._last_heard = time.monotonic()

    def _collect(self) -> Generator[None, "array[int]", None]:
        while True:
            samples = yield
            self._samples += samples[: MOST_SECONDS * RATE - len(self._samples)]
            self._peak = max(max(samples, default=0), -min(samples, default=0))
            self.has_heard_sound |= self._peak > _SILENCE
            self._last_heard = time.monotonic()

    @property
    def seconds(self) -> float:
        return len(self._samples) / RATE

    @property
    def level(self) -> float:
        """From 0 for silence to 1 for the loudest, as the ear hears it."""
        return float(np.log(max(self._peak, _SILENCE) / _SILENCE) / np.log(_FULL / _SILENCE))

    @property
    def has_lost_device(self) -> bool:
        is_stopped = self._device.callback_generator is None
        return is_stopped or time.monotonic() - self._last_heard > _PATIENCE_SECONDS

    def finish(self) -> Take | None:
        """Frees the microphone. None if nothing but silence came."""
        self._device.close()
        return take_of(self._samples.tobytes())


def take_of(recorded: bytes) -> Take | None:
    """Of 16-bit samples in one channel. A quiet recording is made louder."""
    samples = np.frombuffer(recorded, np.int16)
    windows = samples[: len(samples) // _WINDOW * _WINDOW].reshape(-1, _WINDOW)
    if len(windows) < _SHORTEST_SOUND:
        return None
    # From trough to crest, since a cheap microphone's silence is not at zero.
    levels = (windows.max(axis=1).astype(np.int32) - windows.min(axis=1)) / 2
    lasting = np.lib.stride_tricks.sliding_window_view(levels, _SHORTEST_SOUND).min(axis=1)
    if (loudest := lasting.max()) <= _SILENCE:
        return None
    # Above the room's noise, but never so high that a soft word would be lost.
    threshold = np.clip(3 * np.percentile(lasting, 10), loudest / 100, loudest / 10)
    heard = np.flatnonzero(lasting > threshold)
    start = heard[0] * _WINDOW / RATE - _MARGIN_SECONDS
    end = (heard[-1] + _SHORTEST_SOUND) * _WINDOW / RATE + _MARGIN_SECONDS
    peak = max(int(samples.max()), -int(samples.min()))
    louder = samples * np.float32(np.clip(_WANTED_PEAK / peak, 1, _MOST_GAIN))
    data = wav.written(louder.astype(np.int16).tobytes(), 1, RATE)
    return Take(data, max(0, float(start)), min(len(samples) / RATE, float(end)))
