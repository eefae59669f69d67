"""Writes PNGs and animated PNGs of every kind."""

import struct
import zlib

from PIL import Image

from tests.media.pictures.varieties.model import (
    DAMAGED,
    FORGIVEN,
    HEIGHT,
    READY,
    SIZE,
    UNREADABLE,
    WIDTH,
    Variety,
    indexes,
    overwritten,
    packed,
    painted,
    palette,
)
from tests.support.faulty import png_chunk as chunk

GREY, RGB, INDEXED, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6
DEPTHS = {GREY: (1, 2, 4, 8, 16), INDEXED: (1, 2, 4, 8)} | dict.fromkeys((2, 4, 6), (8, 16))
CHANNELS = {GREY: 1, RGB: 3, INDEXED: 1, GREY_ALPHA: 2, RGBA: 4}
ADAM7 = "0088 4088 0448 2044 0224 1022 0112"
END = chunk(b"IEND")


def file(*chunks: bytes) -> bytes:
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)


def header(kind=RGB, bits=8, size=SIZE, methods=(0, 0, 0)) -> bytes:
    return chunk(b"IHDR", struct.pack(">IIBB3B", *size, bits, kind, *methods))


def colours(count: int) -> bytes:
    return chunk(b"PLTE", b"".join(map(bytes, palette(count))))


def cells(kind=RGB, bits=8, size=SIZE, shift=0):
    top = 2**bits - 1
    return [
        [tuple((n * 0x2B2B + band * 0x4747) & top for band in range(CHANNELS[kind])) for n in row]
        for row in indexes(31, size, shift)
    ]


def meant(rows, kind=RGB, bits=8, clear=None):
    def colour_of(cell):
        levels = [round(sample * 255 / (2**bits - 1)) for sample in cell]
        if kind == INDEXED:
            levels = palette(2**bits)[cell[0]]
        elif kind in (GREY, GREY_ALPHA):
            levels = levels[:1] * 2 + levels
        return (*levels, 0 if cell == clear else 255)[:4]

    return painted(rows, colour_of)


def filtered(rows, bits=8, *, interlaced=False) -> bytes:
    """Each of the five filters takes its turn."""
    result = bytearray()
    step = max(1, len(rows[0][0]) * bits // 8)
    for left, top, across, down in (
        (map(int, each) for each in ADAM7.split()) if interlaced else [(0, 0, 1, 1)]
    ):
        lines = [sum(row[left::across], ()) for row in rows[top::down]]
        above = bytes(8 * len(rows[0]))
        for number, line in enumerate(packed(line, bits) for line in lines if line):
            result.append(number % 5)
            for byte, a, b, c in zip(
                line, bytes(step) + line, above, bytes(step) + above, strict=False
            ):
                paeth = min((abs(a + b - c - n), at, n) for at, n in enumerate((a, b, c)))[2]
                result.append((byte - (0, a, b, (a + b) // 2, paeth)[number % 5]) % 256)
            above = line
    return bytes(result)


def pixels(raw: bytes) -> bytes:
    return chunk(b"IDAT", zlib.compress(raw))


def spoilt(whole_chunk: bytes) -> bytes:
    return whole_chunk[:-1] + bytes([whole_chunk[-1] ^ 1])


def _depths():
    for kind, depths in DEPTHS.items():
        for bits in depths:
            rows, table = cells(kind, bits), colours(2**bits) if kind == INDEXED else b""
            for interlaced in (0, 1):
                head = header(kind, bits, methods=(0, 0, interlaced)) + table
                raw = filtered(rows, bits, interlaced=interlaced)
                name = f"type {kind}, {bits} bits" + ", interlaced" * interlaced
                frames = [meant(rows, kind, bits)]
                yield Variety(name, READY, file(head, pixels(raw), END), frames)
                short = file(head, pixels(raw[: -len(filtered(rows[:1], bits))]), END)
                yield Variety(f"{name}, a row short", DAMAGED, short, frames)
            if kind in (GREY, RGB, INDEXED):
                clear = rows[0][1]
                key = b"\xff" * clear[0] + b"\0" if table else packed(clear, 16)
                data = file(head, chunk(b"tRNS", key), pixels(raw), END)
                name = f"type {kind}, {bits} bits, one colour clear"
                yield Variety(name, READY, data, [meant(rows, kind, bits, clear)])
    for size in ((1, 1), (2, 3), (5, 1), (1, 9)):
        rows = cells(size=size)
        data = file(
            header(size=size, methods=(0, 0, 1)), pixels(filtered(rows, interlaced=True)), END
        )
        yield Variety(f"interlaced, {size[0]} by {size[1]}", READY, data, [meant(rows)])


def _layouts():
    head, raw = header(), filtered(cells())
    stream, body, note = zlib.compress(raw), pixels(raw), chunk(b"tEXt", b"Title\0A")
    first, second = chunk(b"IDAT", stream[:90]), chunk(b"IDAT", stream[90:])
    unended = zlib.compressobj()
    unended = unended.compress(raw) + unended.flush(zlib.Z_SYNC_FLUSH)
    single_bytes = (chunk(b"IDAT", bytes([byte])) for byte in stream)
    for name, verdict, *chunks in (
        ("data in single bytes", READY, head, *single_bytes, END),
        (
            "empty data chunks",
            READY,
            head,
            chunk(b"IDAT"),
            first,
            chunk(b"IDAT"),
            second,
            chunk(b"IDAT"),
            END,
        ),
        ("stored without packing", READY, head, chunk(b"IDAT", zlib.compress(raw, 0)), END),
        ("a small window", READY, head, chunk(b"IDAT", zlib.compress(raw, wbits=9)), END),
        ("a suggested palette", READY, head, colours(9), body, END),
        ("notes on both sides", READY, head, note, body, note, END),
        ("a private chunk", READY, head, chunk(b"prIv", b"x"), body, END),
        ("a chunk with the reserved bit", READY, head, chunk(b"priv", b"x"), body, END),
        ("a spoilt note", READY, head, spoilt(note), body, END),
        ("sRGB", READY, head, chunk(b"sRGB", b"\0"), body, END),
        ("sRGB twice", READY, head, chunk(b"sRGB", b"\0") * 2, body, END),
        ("a late gamma", READY, head, body, chunk(b"gAMA", (100_000).to_bytes(4)), END),
        (
            "a background",
            READY,
            head,
            chunk(b"bKGD", bytes(6)),
            chunk(b"sBIT", b"\5\6\5"),
            body,
            END,
        ),
        *(
            (f"a stump of {kind}", READY, head, chunk(kind.encode(), b"\x09"), body, END)
            for kind in (
                "gAMA",
                "cHRM",
                "sRGB",
                "cICP",
                "iCCP",
                "pHYs",
                "sBIT",
                "bKGD",
                "tRNS",
                "eXIf",
                "iTXt",
                "zTXt",
                "acTL",
            )
        ),
        ("an empty note", READY, head, chunk(b"tEXt"), body, END),
        (
            "a late transparent colour",
            READY,
            head,
            body,
            chunk(b"tRNS", packed(cells()[0][0], 16)),
            END,
        ),
        (
            "a spoilt transparent colour",
            FORGIVEN,
            head,
            spoilt(chunk(b"tRNS", bytes(6))),
            body,
            END,
        ),
        ("a trailer", READY, head, body, END, b"more"),
        ("a row too many", READY, head, pixels(raw + raw[: 1 + 3 * WIDTH]), END),
        ("bytes after the stream", READY, head, chunk(b"IDAT", stream + b"more"), END),
        ("a data chunk after the stream", READY, head, body, chunk(b"IDAT", b"more"), END),
        ("a late empty data chunk", READY, head, body, note, chunk(b"IDAT"), END),
        ("a stream with no end", READY, head, chunk(b"IDAT", unended), END),
        ("a stream with no checksum", READY, head, chunk(b"IDAT", stream[:-4]), END),
        ("a wrong stream checksum", FORGIVEN, head, chunk(b"IDAT", spoilt(stream)), END),
        ("a spoilt end", READY, head, body, spoilt(END)),
        ("no end", FORGIVEN, head, body),
        ("a note amid the data", DAMAGED, head, first, note, second, END),
        ("an unknown critical chunk", DAMAGED, head, chunk(b"CRIT", b"x"), body, END),
        ("a late unknown critical chunk", FORGIVEN, head, body, chunk(b"CRIT", b"x"), END),
        ("a note before the header", DAMAGED, note, head, body, END),
        ("two headers", DAMAGED, head, head, body, END),
        ("a long header", DAMAGED, chunk(b"IHDR", head[8:-4] + b"\0"), body, END),
        ("a spoilt header", DAMAGED, spoilt(head), body, END),
        ("spoilt data", FORGIVEN, head, spoilt(body), END),
        ("two suggested palettes", DAMAGED, head, colours(9) * 2, body, END),
        ("no data", DAMAGED, head, END),
        ("half the data", DAMAGED, head, first, END),
        ("cut in the data", DAMAGED, head, body[:-60]),
        ("half the rows", DAMAGED, head, pixels(filtered(cells()[:14])), END),
        ("a byte short", DAMAGED, head, pixels(raw[:-1]), END),
        (
            "an unknown filter",
            DAMAGED,
            head,
            pixels(overwritten(raw, 9 * (1 + 3 * WIDTH), b"\5")),
            END,
        ),
        ("no zlib header", DAMAGED, head, chunk(b"IDAT", stream[2:]), END),
        ("an unknown compression", DAMAGED, header(methods=(1, 0, 0)), body, END),
        ("an unknown filter method", DAMAGED, header(methods=(0, 64, 0)), body, END),
        (
            "an unknown interlacing",
            DAMAGED,
            header(methods=(0, 0, 2)),
            pixels(filtered(cells(), interlaced=True)),
            END,
        ),
        ("a depth that its type lacks", DAMAGED, header(bits=4), body, END),
        ("no width", DAMAGED, header(size=(0, HEIGHT)), body, END),
    ):
        yield Variety(name, verdict, file(*chunks), [meant(cells())])
    # What Xcode makes of a PNG: a chunk before the header, and no zlib wrapper.
    data = file(chunk(b"CgBI", bytes(4)), head, chunk(b"IDAT", stream[2:-4]), END)
    yield Variety("Apple's CgBI", UNREADABLE, data, [meant(cells())])


def _palettes():
    rows = cells(INDEXED, 4)
    body, table = pixels(filtered(rows, 4)), colours(16)
    for name, verdict, *chunks in (
        ("a palette longer than its depth", READY, colours(40), body),
        ("more opacities than colours", READY, table, chunk(b"tRNS", b"\xff" * 20), body),
        ("opacities before the palette", READY, chunk(b"tRNS", bytes(3)), table, body),
        ("no palette", DAMAGED, body),
        ("an empty palette", DAMAGED, colours(0), body),
        ("a late palette", DAMAGED, body, table),
        ("two palettes", DAMAGED, table, table, body),
        ("a palette with a byte over", FORGIVEN, chunk(b"PLTE", table[8:-4] + b"\0"), body),
        ("a palette of 300", DAMAGED, colours(300), body),
        ("too few colours", DAMAGED, colours(5), body),
    ):
        yield Variety(
            name, verdict, file(header(INDEXED, 4), *chunks, END), [meant(rows, INDEXED, 4)]
        )
    rows = cells(GREY)
    data = file(header(GREY), table, pixels(filtered(rows)), END)
    yield Variety("grey with a palette", READY, data, [meant(rows, GREY)])
    rows = cells(RGBA)
    data = file(header(RGBA), chunk(b"tRNS", bytes(6)), pixels(filtered(rows)), END)
    yield Variety("alpha and a transparent colour", READY, data, [meant(rows, RGBA)])


def _control(number, size=SIZE, at=(0, 0), dispose=0, blend=0, delay=(1, 10)) -> bytes:
    return chunk(b"fcTL", struct.pack(">5I2H2B", number, *size, *at, *delay, dispose, blend))


def _frame(number: int, raw: bytes) -> bytes:
    return chunk(b"fdAT", number.to_bytes(4) + zlib.compress(raw))


def _count(frames: int) -> bytes:
    return chunk(b"acTL", struct.pack(">II", frames, 0))


def _animations():
    one, two, patch = cells(), cells(shift=7), cells(size=(9, 5), shift=3)
    frames, raw = [meant(one), meant(two)], filtered(two)
    start = _control(0) + pixels(filtered(one))
    rest, stream = _control(1) + _frame(2, raw), zlib.compress(raw)
    halves = chunk(b"fdAT", b"\0\0\0\2" + stream[:50]), chunk(b"fdAT", b"\0\0\0\3" + stream[50:])
    still = pixels(filtered(cells(shift=1)))
    after_still = _control(0) + _frame(1, filtered(one)) + _control(2) + _frame(3, raw)
    for name, verdict, *chunks in (
        ("two frames", READY, _count(2), start, rest),
        ("a frame in two chunks", READY, _count(2), start, _control(1), *halves),
        ("a still for old viewers", READY, _count(2), still, after_still),
        ("no delay", READY, _count(2), start, _control(1, delay=(0, 0)), _frame(2, raw)),
        ("a note between frames", READY, _count(2), start, chunk(b"tEXt", b"a\0b"), rest),
        ("a frame missing", DAMAGED, _count(2), start),
        ("a frame without data", DAMAGED, _count(2), start, _control(1)),
        (
            "a frame a row short",
            DAMAGED,
            _count(2),
            start,
            _control(1),
            _frame(2, filtered(two[:-1])),
        ),
        ("frames out of order", DAMAGED, _count(2), start, _control(5), _frame(6, raw)),
        ("a frame outside", DAMAGED, _count(2), start, _control(1, at=(1, 1)), _frame(2, raw)),
        ("an unknown disposal", DAMAGED, _count(2), start, _control(1, dispose=3), _frame(2, raw)),
        ("an unknown blending", DAMAGED, _count(2), start, _control(1, blend=2), _frame(2, raw)),
        ("a spoilt frame", FORGIVEN, _count(2), start, spoilt(rest)),
        ("no count, and a frame outside", DAMAGED, _control(0, at=(1, 1)), pixels(filtered(one))),
        ("a frame too many", DAMAGED, _count(1), start, rest),
        (
            "a small first frame",
            DAMAGED,
            _count(2),
            _control(0, (9, 5)),
            pixels(filtered(patch)),
            rest,
        ),
    ):
        yield Variety(f"animated, {name}", verdict, file(header(), *chunks, END), frames)
    for name, *chunks in (
        ("one frame", _count(1), start),
        ("frames but no count", start, rest),
        ("a late count", start, _count(2), rest),
        ("a count of none", _count(0), start),
    ):
        yield Variety(f"animated, {name}", READY, file(header(), *chunks, END), frames[:1])
    for dispose in range(3):
        for blend in range(2):
            second = meant(one)
            second.paste(meant(patch), (4, 6))
            third = meant(one) if dispose == 2 else second.copy()
            if dispose == 1:
                third.paste((0, 0, 0, 0), (4, 6, 13, 11))
            third.paste(meant(patch), (20, 20))
            opaque = [
                filtered([[(*cell, 255) for cell in row] for row in rows]) for rows in (one, patch)
            ]
            data = file(
                header(RGBA) + _count(3) + _control(0) + pixels(opaque[0]),
                _control(1, (9, 5), (4, 6), dispose, blend) + _frame(2, opaque[1]),
                _control(3, (9, 5), (20, 20)) + _frame(4, opaque[1]) + END,
            )
            name = f"animated, disposal {dispose}, blending {blend}"
            yield Variety(name, READY, data, [meant(one), second, third])
    veil, head = cells(RGBA), header(RGBA) + _count(2)
    under = [[(*cell, 255) for cell in row] for row in two]
    data = file(
        head,
        _control(0),
        pixels(filtered(under)),
        _control(1, blend=1),
        _frame(2, filtered(veil)),
        END,
    )
    frames = [meant(two), Image.alpha_composite(meant(two), meant(veil, RGBA))]
    yield Variety("animated, a see-through frame", READY, data, frames, 2)
    for kind, bits, interlaced in (
        (INDEXED, 4, 0),
        (GREY, 16, 0),
        (GREY, 1, 0),
        (RGB, 16, 0),
        (RGB, 8, 1),
    ):
        both = cells(kind, bits), cells(kind, bits, shift=7)
        first, second = (filtered(rows, bits, interlaced=interlaced) for rows in both)
        head = header(kind, bits, methods=(0, 0, interlaced)) + colours(16) * (kind == INDEXED)
        data = file(
            head, _count(2), _control(0), pixels(first), _control(1), _frame(2, second), END
        )
        name = f"animated, type {kind}, {bits} bits" + ", interlaced" * interlaced
        yield Variety(name, READY, data, [meant(rows, kind, bits) for rows in both])


def varieties():
    for group in (_depths, _layouts, _palettes, _animations):
        yield from group()
