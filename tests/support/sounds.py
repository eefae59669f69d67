"""Small sounds of our own making."""

import math
import struct
from io import BytesIO

import numpy as np
import soundfile

from tests.support.packages import FIXTURES, index


def listening(*sources: str) -> str:
    """An index with one question for each sound."""
    questions = (
        f'<question><text>What is heard in clip {number}?</text><sound src="{src}" alt="A beep"/>'
        "<answer>A tone</answer></question>"
        for number, src in enumerate(sources, 1)
    )
    return index(*questions).replace("quizeditor/1", "quizeditor/2")


def chunk(kind: bytes, body: bytes) -> bytes:
    return kind + struct.pack("<I", len(body)) + body + b"\0" * (len(body) % 2)


def wav(pitch=440, *, tag=1, bits=16, before=b"", after=b"") -> bytes:
    """A tenth of a second. `before` and `after` are chunks around the samples."""
    wave = (round(9000 * math.sin(2 * math.pi * pitch * at / 8000)) for at in range(800))
    layout = struct.pack("<HHIIHH", tag, 1, 8000, 1000 * bits, bits // 8, bits)
    samples = chunk(b"data", struct.pack("<800h", *wave))
    return chunk(b"RIFF", b"WAVE" + chunk(b"fmt ", layout) + before + samples + after)


def tone(name: str) -> bytes:
    """One of the fixtures, by its name or its suffix."""
    return (FIXTURES / "sounds" / (name if "." in name else f"tone.{name}")).read_bytes()


def id3(body: bytes = bytes(20)) -> bytes:
    return b"ID3\3\0\0" + bytes(len(body) >> shift & 0x7F for shift in (21, 14, 7, 0)) + body


def mp3_frames(count: int, head: bytes = b"\xff\xfb\x90\x00", size: int = 417) -> bytes:
    """Silence, by default in stereo at 128 kbit/s. No frame is a summary."""
    return head.ljust(size, b"\0") * count


def melody(format_="WAV", subtype=None, *, rate=16_000, channels=1, seconds=4, **more) -> bytes:
    """300 Hz for a second, then 400 Hz, and so on. `more` are libsndfile's settings."""
    times = np.arange(seconds * rate) / rate
    samples = 0.4 * np.sin(2 * np.pi * (300 + 100 * (times // 1 % 20)) * times)
    result = BytesIO()
    with soundfile.SoundFile(result, "w", rate, channels, subtype, format=format_, **more) as file:
        if format_ in ("WAV", "AIFF", "FLAC", "OGG", "MP3"):
            file.title = "Secret title"
        for second in np.split(samples, seconds):
            file.write(np.repeat(second[:, None], channels, axis=1))
    return result.getvalue()


def pitches(samples, rate: int) -> list[int]:
    """Of each second, to the nearest 10 Hz."""
    seconds = np.array_split(samples, round(len(samples) / rate))
    spectra = (abs(np.fft.rfft(each - each.mean(), rate)) for each in seconds)
    return [round(int(spectrum.argmax()), -1) for spectrum in spectra]


def heard_in(data: bytes) -> tuple[float, list[int]]:
    """Its length and its pitches, by another decoder than the one that the product plays with."""
    samples, rate = soundfile.read(BytesIO(data), always_2d=True)
    return len(samples) / rate, pitches(samples[:, 0], rate)


def stored_sound(document) -> bytes:
    """That of the current question."""
    name = document.question.sound.src
    return document.snapshot.files[name].read(name)
