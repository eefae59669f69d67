"""How long a sound is, and how loud at each moment."""

from typing import NamedTuple

import numpy as np

from quizeditor.media.sounds.audio import audio_of
from quizeditor.media.sounds.inspection import explaining
from quizeditor.media.sounds.m4a_track import Track
from quizeditor.progress import Progress, silent

_PEAKS_A_SECOND = 100


class Outline(NamedTuple):
    seconds: float
    # Evenly spread over that time, up to 255 for the loudest. None if we cannot decode it.
    peaks: bytes | None


def outline_of(data: bytes, name: str, progress: Progress = silent) -> Outline:
    """Raises QuizError."""
    if (audio := audio_of(data, name)) is None:
        with explaining(name):
            return Outline(Track(data).seconds, None)
    step, frames, parts = audio.rate // _PEAKS_A_SECOND, 0, [np.zeros(0, np.int32)]
    for block in audio.stretch(progress=progress):
        starts = np.arange(-frames % step, len(block), step) * audio.channels
        parts.append(np.maximum.reduceat(np.abs(block.ravel(), dtype=np.int32), starts))
        frames += len(block)
    peaks = np.concatenate(parts)
    return Outline(frames / audio.rate, bytes((peaks * 255 // peaks.max(initial=1)).tolist()))
