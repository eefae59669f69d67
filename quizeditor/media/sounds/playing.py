"""Plays a sound on this computer's loudspeakers."""

from collections.abc import Generator

import miniaudio

from quizeditor.errors import QuizError
from quizeditor.i18n import _
from quizeditor.media.sounds.decoding import decoding
from quizeditor.media.sounds.inspection import streams_in
from quizeditor.media.sounds.reading import Stream

# The library falls back on a device that plays nothing, and would seem to work.
_BACKENDS = [each for each in miniaudio.Backend if each.name not in ("NULL", "CUSTOM")]
_CHANNELS, _RATE = 2, 44_100

# It is sent how many frames the device wants, and yields their samples.
_Samples = Generator[object, int, None]


class Playback:
    """One playing of a sound, on a thread of its own. Raises QuizError, here or in `start`."""

    def __init__(self, data: bytes, name: str) -> None:
        self._device: miniaudio.PlaybackDevice | None = None
        if not (streams := streams_in(data, name)):
            text = _("The preview cannot play this kind of sound. In the game, the browser will.")
            raise QuizError(text)
        self._samples = _samples_of(streams)
        next(self._samples)

    def start(self) -> None:
        try:
            self._device = miniaudio.PlaybackDevice(
                nchannels=_CHANNELS, sample_rate=_RATE, backends=_BACKENDS
            )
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


def _samples_of(streams: list[Stream]) -> _Samples:
    wanted = yield b""
    for stream in streams:
        with decoding(stream, _CHANNELS, _RATE) as read:
            while samples := read(wanted):
                wanted = yield samples
    # A second of silence: the device reads ahead, and would be closed before the end was heard.
    silent = 0
    while silent < _RATE:
        silent += yield b""
