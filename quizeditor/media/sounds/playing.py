"""Plays a sound on this computer's loudspeakers."""

import miniaudio

from quizeditor.errors import QuizError
from quizeditor.i18n import _
from quizeditor.media.sounds.inspection import inspect

# The library falls back on a device that plays nothing, and would seem to work.
_BACKENDS = [each for each in miniaudio.Backend if each.name not in ("NULL", "CUSTOM")]


class Playback:
    """One playing of a sound, on a thread of its own. Raises QuizError, here or in `start`."""

    def __init__(self, data: bytes, name: str) -> None:
        self._device: miniaudio.PlaybackDevice | None = None
        try:
            self._samples = None if inspect(data, name) == "M4A" else miniaudio.stream_memory(data)
        except miniaudio.DecodeError:
            self._samples = None
        if self._samples is None:
            text = _("The preview cannot play this kind of sound. In the game, the browser will.")
            raise QuizError(text)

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
        return self._device is not None and bool(self._device.running)

    def stop(self) -> None:
        if self._device is not None:
            self._device.close()
            self._device = None
