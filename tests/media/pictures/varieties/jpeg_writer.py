"""A small JPEG encoder, for the kinds that Pillow does not write (ITU-T T.81)."""

import math
import struct
from functools import cache
from itertools import product

from PIL import Image

from tests.media.pictures.varieties.arithmetic import ArithmeticCoder

START, END = b"\xff\xd8", b"\xff\xd9"
_STEP = 2
_ZIGZAG = sorted(product(range(8), repeat=2), key=lambda at: (sum(at), at[1 - sum(at) % 2]))
_WAVES = [
    [math.cos((2 * x + 1) * u * math.pi / 16) / (2 if u else math.sqrt(8)) for x in range(8)]
    for u in range(8)
]
_AC_SYMBOLS = [0, 0xF0, *(run << 4 | size for run in range(16) for size in range(1, 15))]


def segment(marker: int, body: bytes) -> bytes:
    return struct.pack(">BBH", 0xFF, marker, len(body) + 2) + body


def adobe(transform: int) -> bytes:
    return segment(0xEE, b"Adobe\0\x64\0\0\0\0" + bytes([transform]))


def frame_header(marker: int, bits: int, size, sampling, ids) -> bytes:
    parts = (bytes([id_, h << 4 | v, 0]) for id_, (h, v) in zip(ids, sampling, strict=False))
    return segment(
        marker, struct.pack(">BHHB", bits, size[1], size[0], len(sampling)) + b"".join(parts)
    )


def scan_header(ids, first: int, last: int, approximation=0) -> bytes:
    parts = b"".join(bytes([id_, 0]) for id_ in ids)
    return segment(0xDA, bytes([len(ids)]) + parts + bytes([first, last, approximation]))


def _table(kind: int, length: int, symbols) -> bytes:
    counts = bytes(len(symbols) * (each == length) for each in range(1, 17))
    return segment(0xC4, bytes([kind << 4]) + counts + bytes(symbols))


class HuffmanCoder:
    """With codes of one length: five bits for a difference, and eight for the rest."""

    TABLES = _table(0, 5, range(16)) + _table(1, 8, _AC_SYMBOLS)

    def __init__(self) -> None:
        self._bits = []

    def difference(self, _component: int, value: int) -> None:
        self._bits += [f"{abs(value).bit_length():05b}", self._digits(value)]

    def band(self, values: list[int], _first: int) -> None:
        run = 0
        for value in values:
            if value:
                symbols = [0xF0] * (run // 16) + [run % 16 << 4 | abs(value).bit_length()]
                self._bits += [f"{_AC_SYMBOLS.index(each):08b}" for each in symbols]
                self._bits.append(self._digits(value))
            run = 0 if value else run + 1
        self._bits.append("0" * 8 if run else "")

    def finish(self) -> bytes:
        text = "".join(self._bits)
        text += "1" * (-len(text) % 8)
        return int(text, 2).to_bytes(len(text) // 8)

    @staticmethod
    def _digits(value: int) -> str:
        size = abs(value).bit_length()
        return f"{value if value > 0 else value + 2**size - 1:0{size}b}" if value else ""


@cache
def _transformed(samples: bytes, bits: int) -> list[int]:
    rows = [[(each - 128) << bits - 8 for each in samples[y : y + 8]] for y in range(0, 64, 8)]
    across = [[sum(map(float.__mul__, wave, row)) for row in rows] for wave in _WAVES]
    return [round(sum(map(float.__mul__, _WAVES[v], across[u])) / _STEP) for v, u in _ZIGZAG]


def _block(plane: Image.Image, left: int, top: int, bits: int) -> list[int]:
    samples, (width, height) = plane.tobytes(), plane.size
    places = product(range(8 * top, 8 * top + 8), range(8 * left, 8 * left + 8))
    inside = (samples[min(y, height - 1) * width + min(x, width - 1)] for y, x in places)
    return _transformed(bytes(inside), bits)


def _joined(intervals) -> bytes:
    parts = [each.replace(b"\xff", b"\xff\0") for each in intervals]
    return b"".join(part + bytes([0xFF, 0xD0 + n % 8]) for n, part in enumerate(parts))[:-2]


def dct_jpeg(
    image,
    marker=0xC0,
    *,
    sampling=None,
    bits=8,
    restart=0,
    scans=None,
    ids=(1, 2, 3, 4, 5),
    extra=b"",
) -> bytes:
    """The image's bands are coded as they are. A scan is its components and its coefficients."""
    sampling = sampling or [(1, 1)] * len(image.getbands())
    widest, tallest = map(max, zip(*sampling, strict=True))
    planes = [
        band.resize(
            (-(-image.width * h // widest), -(-image.height * v // tallest)), Image.Resampling.BOX
        )
        for band, (h, v) in zip(image.split(), sampling, strict=True)
    ]
    everything = range(len(planes))
    if marker & 3 == 2:
        bands = [([n], first, last) for first, last in ((1, 5), (6, 63)) for n in everything]
        scans = scans or [(everything, 0, 0), *bands]
    coder_type = ArithmeticCoder if marker & 8 else HuffmanCoder
    steps = bytes([0] + [_STEP] * 64) if marker == 0xC0 else b"\x10" + _STEP.to_bytes(2) * 64
    data = (
        START + extra + segment(0xDB, steps) + frame_header(marker, bits, image.size, sampling, ids)
    )
    data += b"" if marker & 8 else HuffmanCoder.TABLES
    data += segment(0xDD, restart.to_bytes(2)) if restart else b""
    for components, first, last in scans or [(everything, 0, 63)]:
        if len(components) == 1:
            shapes, (width, height) = {components[0]: (1, 1)}, planes[components[0]].size
        else:
            shapes = {n: sampling[n] for n in components}
            width, height = image.width / widest, image.height / tallest
        units = list(product(range(math.ceil(height / 8)), range(math.ceil(width / 8))))
        intervals = []
        for start in range(0, len(units), restart or len(units)):
            coder, previous = coder_type(), dict.fromkeys(components, 0)
            for (row, column), (n, (h, v)) in product(
                units[start:][: restart or None], shapes.items()
            ):
                for y, x in product(range(v), range(h)):
                    block = _block(planes[n], column * h + x, row * v + y, bits)
                    if first == 0:
                        coder.difference(n, block[0] - previous[n])
                        previous[n] = block[0]
                    coder.band(block[first or 1 : last + 1], first or 1)
            intervals.append(coder.finish())
        data += scan_header([ids[n] for n in components], first, last) + _joined(intervals)
    return data + END


def lossless_jpeg(image, predictor=1, *, bits=8, ids=b"RGBK", restart_rows=0, marker=0xC3) -> bytes:
    bands, (width, height) = [band.tobytes() for band in image.split()], image.size
    intervals = []
    for top in range(0, height, restart_rows or height):
        coder = HuffmanCoder()
        for y, x, band in product(range(top, height)[: restart_rows or None], range(width), bands):
            here = y * width + x
            own, a, b, c = (band[here - back] << bits >> 8 for back in (0, 1, width, width + 1))
            guesses = (a, b, c, a + b - c, a + (b - c >> 1), b + (a - c >> 1), a + b >> 1)
            edge = a if x else b if y > top else 1 << bits - 1
            coder.difference(0, own - (guesses[predictor - 1] if x and y > top else edge))
        intervals.append(coder.finish())
    data = START + frame_header(marker, bits, image.size, [(1, 1)] * len(bands), ids)
    data += HuffmanCoder.TABLES + segment(0xDD, (restart_rows * width).to_bytes(2))
    return data + scan_header(ids[: len(bands)], predictor, 0) + _joined(intervals) + END
