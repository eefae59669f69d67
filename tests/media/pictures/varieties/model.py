"""What every generator of pictures shares: the drawing that it encodes, and its result."""

import enum
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageChops

# Odd, so that no row ends on a byte, and no block, tile or interlacing pass comes out even.
WIDTH, HEIGHT = SIZE = 37, 29


class Verdict(enum.Enum):
    READY = "sound, and browsers show it"
    CONVERT = "sound, but browsers show it only once we have converted it"
    UNREADABLE = "sound, but neither browsers nor we can read it"
    DAMAGED = "damaged, and Chromium shows it wrongly, in part or not at all"
    FORGIVEN = "damaged, though Chromium may show it whole"


READY, CONVERT, UNREADABLE, DAMAGED, FORGIVEN = Verdict


class Variety(NamedTuple):
    name: str
    verdict: Verdict
    data: bytes
    frames: Sequence[Image.Image]  # as its author meant them
    tolerance: int = 1


def drawing(size=SIZE, shift=0) -> Image.Image:
    """Smooth in colour, for the lossy formats, and grainy in brightness, as a photo is."""
    width, height = size
    samples = bytearray()
    for y in range(height):
        for x in range(width):
            grain = (x * 7 + y * 13 + x * y + shift) % 23
            samples += bytes((130 + 90 * x // width + grain, 20 + 80 * y // height + grain))
            samples.append(30 + shift + grain)
    return Image.frombytes("RGB", size, samples)


def palette(count: int) -> list[tuple[int, int, int]]:
    return [(255 - n * 37 % 200, 40 + n * 91 % 200, 30 + n * 53 % 220) for n in range(count)]


def indexes(count: int, size=SIZE, shift=0) -> list[list[int]]:
    """Rows that have both runs and changes."""
    width, height = size
    return [
        [((x // 6 if x > 10 else x) * 5 + y * 3 + shift) % count for x in range(width)]
        for y in range(height)
    ]


def painted(rows, colour_of) -> Image.Image:
    samples = bytes(each for row in rows for cell in row for each in (*colour_of(cell), 255)[:4])
    return Image.frombytes("RGBA", (len(rows[0]), len(rows)), samples)


def packed(samples, bits: int) -> bytes:
    """From the highest bit down, and filled up to a whole byte."""
    text = "".join(f"{sample:0{bits}b}" for sample in samples)
    text += "0" * (-len(text) % 8)
    return int(text, 2).to_bytes(len(text) // 8)


def overwritten(data: bytes, at: int, new: bytes) -> bytes:
    return data[:at] + new + data[at + len(new) :]


def look_alike(frames, others, tolerance: int) -> bool:
    """Over black and over white, since what is transparent has no colour."""

    def over(colour, image):
        return Image.alpha_composite(Image.new("RGBA", image.size, colour), image.convert("RGBA"))

    return [each.size for each in frames] == [each.size for each in others] and all(
        most <= tolerance
        for frame, other in zip(frames, others, strict=True)
        for colour in ("black", "white")
        for _, most in ImageChops.difference(over(colour, frame), over(colour, other)).getextrema()
    )
