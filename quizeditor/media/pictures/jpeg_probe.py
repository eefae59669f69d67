"""Has Pillow count the units of a baseline JPEG, far faster than following its codes in Python.

Pillow does not pass on libjpeg's warnings, but the pixels give them away. We claim two more units
for each restart interval than it has, and put ones, which are no code, after its data. If the
data is whole, the first extra block repeats the block before it, the data runs out there, and
libjpeg paints the second extra unit middle grey.
"""

import io

from PIL import Image

from quizeditor.media.pictures.jpeg import END, LONGEST_SIDE, RESTART_INTERVAL, SCAN, START, Jpeg
from quizeditor.media.pictures.jpeg_scans import Scan

_EXTRA_UNITS = 2
_ONES = b"\xff\0" * 3
_GREY = 128
_METADATA = 0xE0


def doubtful_intervals(jpeg: Jpeg, scan: Scan) -> list[tuple[range, bytes]]:
    """Those that are damaged, and a few sound ones, such as those that end in middle grey."""
    intervals = scan.intervals()
    across, down = jpeg.frame.finest_sampling if len(scan.blocks) > 1 else (1, 1)
    step = len(intervals[0][0]) + _EXTRA_UNITS
    rows = -(-step * len(intervals) // scan.columns)
    size = scan.columns * across, rows * down
    if 8 * max(size) > LONGEST_SIDE or (len(intervals) > 1 and step > 0xFFFF):
        return intervals
    probe = _probe(jpeg, scan, [code for _units, code in intervals], step, size)
    brightness = _brightness_of_blocks(probe, size)
    if brightness is None:
        return intervals

    def blocks_of(unit: int) -> bytes:
        row, column = divmod(unit, scan.columns)
        starts = ((row * down + line) * size[0] + column * across for line in range(down))
        return b"".join(brightness[start : start + across] for start in starts)

    def is_whole(end: int) -> bool:
        last, first_extra, second_extra = map(blocks_of, range(end - 1, end + _EXTRA_UNITS))
        return last[-1] == first_extra[0] != _GREY and set(second_extra) == {_GREY}

    return [each for n, each in enumerate(intervals) if not is_whole(n * step + len(each[0]))]


def _probe(jpeg: Jpeg, scan: Scan, codes: list[bytes], step: int, size: tuple[int, int]) -> bytes:
    parts = [START]
    for marker, data in jpeg.resized(8 * size[0], 8 * size[1]):
        if marker == SCAN:
            break
        if marker < _METADATA and marker != RESTART_INTERVAL:
            parts.append(data)
    if len(codes) > 1:
        parts.append(bytes([0xFF, RESTART_INTERVAL, 0, 4]) + step.to_bytes(2))
    parts.append(scan.header)
    for number, code in enumerate(codes):
        parts += [code, _ONES, bytes([0xFF, 0xD0 + number % 8])]
    return b"".join([*parts[:-1], END])


def _brightness_of_blocks(probe: bytes, size: tuple[int, int]) -> bytes | None:
    try:
        with Image.open(io.BytesIO(probe), formats=["JPEG"]) as image:
            image.draft("L", size)
            return image.tobytes() if (image.mode, image.size) == ("L", size) else None
    except (OSError, Image.DecompressionBombError):
        return None
