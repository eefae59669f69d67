"""The sounds: notes made of a few sine waves."""

import io
import math
import struct
import wave
from collections.abc import Callable, Iterable

RATE = 16_000
_OVERTONES = (1, 0.45, 0.2, 0.1)

Samples = list[float]


def _hertz(semitones_above_middle_c: int) -> float:
    return 440 * 2 ** ((semitones_above_middle_c - 9) / 12)


def _sampled(seconds: float, level: Callable[[float], float]) -> Samples:
    """Faded at both ends, or it would click."""
    times = (at / RATE for at in range(round(seconds * RATE)))
    return [level(time) * min(1, time / 0.01, (seconds - time) / 0.03) for time in times]


def struck(seconds: float, *semitones: int, loudness: float = 1) -> Samples:
    """Notes that sound together and die away, a little like a piano's."""
    waves = [
        (_hertz(each) * n, share) for each in semitones for n, share in enumerate(_OVERTONES, 1)
    ]
    peak = loudness / sum(share for _frequency, share in waves)

    def level(time: float) -> float:
        swing = sum(share * math.sin(math.tau * frequency * time) for frequency, share in waves)
        return peak * swing * math.exp(-2.2 * time)

    return _sampled(seconds, level)


def steady(seconds: float, hertz: float, loudness: float) -> Samples:
    return _sampled(seconds, lambda time: loudness * math.sin(math.tau * hertz * time))


def rest(seconds: float) -> Samples:
    return [0.0] * round(seconds * RATE)


def wav(parts: Iterable[Samples]) -> bytes:
    samples = [round(29_000 * sample) for part in parts for sample in part]
    out = io.BytesIO()
    with wave.open(out, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"<{len(samples)}h", *samples))
    return out.getvalue()
