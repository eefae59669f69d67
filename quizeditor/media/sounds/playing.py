"""Plays a sound on this computer's loudspeakers."""

from collections.abc import Generator
from contextlib import suppress

import miniaudio

from quizeditor.errors import QuizError
from quizeditor.i18n import _
from quizeditor.media.sounds.inspection import inspect

# The library falls back on a device that plays nothing, and would seem to work.
_BACKENDS = [each for each in miniaudio.Backend if each.name not in ("NULL", "CUSTOM")]
_SILENT_FRAMES = 44_100

# It is sent how many frames the device wants, and yields their samples.
_Samples = Generator[object, int, None]


class Playback:
    """One playing of a sound, on a thread of its own. Raises QuizError, here or in `start`."""

    def __init__(self, data: bytes, name: str) -> None:
        self._device: miniaudio.PlaybackDevice | None = None
        try:
            samples = None if inspect(data, name) == "M4A" else miniaudio.stream_memory(data)
        except miniaudio.DecodeError:
            samples = None
        if samples is None:
            text = _("The preview cannot play this kind of sound. In the game, the browser will.")
            raise QuizError(text)
        self._samples = _then_silence(samples)
        next(self._samples)

    def start(self) -> None:
        try:
            self._device = miniaudio.PlaybackDevice(backends=_BACKENDS)
            self._device.start(self._samples)
        except miniaudio.MiniaudioError as error:
            self.stop()
            text = _("No loudspeakers or headphones were found. Connect some, and try again.")
            raise QuizError(text) from error

    @property
    def is_playing(self) -> bool:
        # Not `running`, which stays set if the sound ends before `start` has returned.
        return self._device is not None and self._device.callback_generator is not None

    def stop(self) -> None:
        if self._device is not None:
            self._device.close()
            self._device = None


def _then_silence(samples: _Samples) -> _Samples:
    """The device reads ahead, and would be closed before the sound's end was heard."""
    wanted = yield b""
    with suppress(StopIteration, miniaudio.DecodeError):
        while True:
            wanted = yield samples.send(wanted)
    silent = 0
    while silent < _SILENT_FRAMES:
        silent += yield b""
