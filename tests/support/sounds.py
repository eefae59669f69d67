"""Small sounds, written here."""

import math
import struct

from tests.support.packages import index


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
    tone = (round(9000 * math.sin(2 * math.pi * pitch * at / 8000)) for at in range(800))
    layout = struct.pack("<HHIIHH", tag, 1, 8000, 1000 * bits, bits // 8, bits)
    samples = chunk(b"data", struct.pack("<800h", *tone))
    return chunk(b"RIFF", b"WAVE" + chunk(b"fmt ", layout) + before + samples + after)
