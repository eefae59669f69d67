"""Small sounds of our own making."""

import math
import struct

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
