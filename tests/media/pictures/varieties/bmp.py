"""Writes BMPs of every kind."""

import struct
from itertools import groupby

from tests.media.pictures.varieties.jpeg_writer import lossless_jpeg
from tests.media.pictures.varieties.model import (
    CONVERT,
    DAMAGED,
    FORGIVEN,
    HEIGHT,
    READY,
    SIZE,
    UNREADABLE,
    WIDTH,
    Variety,
    drawing,
    indexes,
    overwritten,
    packed,
    painted,
    palette,
)
from tests.support.packages import encoded

PLAIN, RLE8, RLE4, MASKS, JPEG, PNG, ALPHA_MASKS = range(7)
CORE, OS2_SHORT, INFO, V2, V3, OS2, V4, V5 = 12, 16, 40, 52, 56, 64, 108, 124
LINE_END, PICTURE_END = b"\0\0", b"\0\1"


def file(
    pixels: bytes, bits: int, packing=PLAIN, *, header=INFO, size=SIZE, masks=(), colours=0, gap=b""
) -> bytes:
    fields = struct.pack(f"<{len(masks)}I", *masks)
    if header == CORE:
        info = struct.pack("<I4H", header, *size, 1, bits)
    else:
        used = 0 if colours == 2**bits else colours
        info = struct.pack("<IiiHHII8xI4x", header, *size, 1, bits, packing, len(pixels), used)
        info = (info + fields) if header == INFO else (info + fields).ljust(header, b"\0")[:header]
        if header >= V4:
            info = overwritten(info, 56, b"BGRs")
    info += (
        b"".join(bytes(each[::-1]) + b"\0" * (header != CORE) for each in palette(colours)) + gap
    )
    return b"BM" + struct.pack("<I4xI", 14 + len(info + pixels), 14 + len(info)) + info + pixels


def lines(rows, bits: int) -> bytes:
    """From the bottom up."""
    raw = (
        packed(row, bits) if bits <= 8 else b"".join(n.to_bytes(bits // 8, "little") for n in row)
        for row in reversed(rows)
    )
    return b"".join(each + bytes(-len(each) % 4) for each in raw)


def runs(row, bits: int) -> bytes:
    """The first seven pixels as they are, and the others as runs."""

    def cells(values):
        return (
            packed(values, bits) if bits <= 8 else b"".join(n.to_bytes(3, "little") for n in values)
        )

    start = cells(row[:7])
    rest = (bytes([len(list(run))]) + cells([n] * max(1, 8 // bits)) for n, run in groupby(row[7:]))
    return b"\0\7" + start + bytes(len(start) % 2) + b"".join(rest)


def meant(rows):
    colours = palette(256)
    return painted(rows, lambda n: (0, 0, 0, 0) if n is None else colours[n])


def _masked(masks):
    """Rows of numbers, and what they look like."""
    tops = [(mask // (mask & -mask), mask & -mask) for mask in masks if mask]
    rows = [
        [
            sum((n * 7 + band * 5) % 32 * top // 31 * unit for band, (top, unit) in enumerate(tops))
            for n in row
        ]
        for row in indexes(31)
    ]
    return rows, painted(
        rows, lambda n: [round((n // unit & top) * 255 / top) for top, unit in tops]
    )


RGB_MASKS = (0xFF0000, 0xFF00, 0xFF)


def _indexed():
    for header in (CORE, OS2_SHORT, INFO, V2, V3, OS2, V4, V5):
        for bits in (1, 2, 4, 8) if header == INFO else (1, 4, 8):
            rows = indexes(2**bits)
            data = file(lines(rows, bits), bits, header=header, colours=2**bits)
            yield Variety(f"header of {header}, {bits} bits", READY, data, [meant(rows)])
    rows = indexes(11)
    pixels = lines(rows, 8)
    whole = file(pixels, 8, colours=11)
    for name, verdict, data in (
        ("a short palette", READY, whole),
        ("a short palette, old header", READY, file(pixels, 8, header=CORE, colours=11)),
        ("a palette of 300", READY, file(pixels, 8, colours=300)),
        ("a gap before the pixels", READY, file(pixels, 8, colours=11, gap=bytes(10))),
        ("top down", READY, file(lines(rows[::-1], 8), 8, colours=11, size=(WIDTH, -HEIGHT))),
        ("a wrong file size", READY, overwritten(whole, 2, bytes(4))),
        ("no offset", DAMAGED, overwritten(whole, 10, bytes(4))),
        ("no planes", READY, overwritten(whole, 26, bytes(2))),
        ("more colours claimed than stored", CONVERT, overwritten(whole, 46, b"\xff")),
        ("a trailer", READY, whole + b"more"),
        ("no padding after the last row", DAMAGED, whole[:-3]),
        ("too few colours", DAMAGED, file(pixels, 8, colours=5)),
        ("a row short", DAMAGED, whole[:-40]),
        ("cut in the palette", DAMAGED, whole[:70]),
        ("an offset inside the header", DAMAGED, overwritten(whole, 10, b"\x14")),
        ("an offset past the end", DAMAGED, overwritten(whole, 12, b"\1")),
        ("a negative width", DAMAGED, file(pixels, 8, colours=11, size=(-WIDTH, HEIGHT))),
        ("no height", DAMAGED, file(pixels, 8, colours=11, size=(WIDTH, 0))),
        ("7 bits", DAMAGED, file(pixels, 7, colours=11)),
        ("an unknown packing", DAMAGED, file(pixels, 8, 99, colours=11)),
        ("masks for a palette", DAMAGED, file(pixels, 8, MASKS, masks=RGB_MASKS, colours=11)),
        # Only their headers are true.
        ("fax coding", UNREADABLE, file(pixels, 1, 3, header=OS2, colours=2)),
        ("CMYK", UNREADABLE, file(pixels, 8, 11, colours=11)),
        ("64 bits", UNREADABLE, file(pixels * 8, 64)),
    ):
        yield Variety(name, verdict, data, [meant(rows)])


def _run_lengths():
    rows = indexes(11)
    for bits, packing in ((4, RLE4), (8, RLE8)):
        coded = [runs(row, bits) + LINE_END for row in reversed(rows)]
        body, gap = b"".join(coded), [[None] * WIDTH]
        moved = [*rows[:-3], [None] * 5 + rows[-3][:-5], *gap, rows[-1]]
        for name, verdict, pixels, shown in (
            ("whole", READY, body + PICTURE_END, rows),
            ("no last line end", READY, body[:-2] + PICTURE_END, rows),
            ("no picture end", READY, body, rows),
            ("no end at all", DAMAGED, body[:-2], rows),
            (
                "a run past the edge",
                READY,
                coded[0][:-2] + b"\5\0" + body[len(coded[0]) - 2 :] + PICTURE_END,
                rows,
            ),
            (
                "a jump",
                CONVERT,
                coded[0]
                + b"\0\2\5\1"
                + runs(rows[-3][:-5], bits)
                + LINE_END
                + b"".join(coded[3:])
                + PICTURE_END,
                moved,
            ),
            ("an early end", CONVERT, b"".join(coded[:20]) + PICTURE_END, gap * 9 + rows[9:]),
            ("cut", DAMAGED, body[: len(body) // 2], rows),
            ("a jump outside", DAMAGED, coded[0] + b"\0\2\x63\0" + body + PICTURE_END, rows),
            ("pixels past the edge", FORGIVEN, coded[0][:-2] + body + PICTURE_END, rows),
        ):
            yield Variety(
                f"RLE{bits}, {name}",
                verdict,
                file(pixels, bits, packing, colours=11),
                [meant(shown)],
            )
        pixels = b"".join(reversed(coded)) + PICTURE_END
        data = file(pixels, bits, packing, colours=11, size=(WIDTH, -HEIGHT))
        yield Variety(f"RLE{bits}, top down", CONVERT, data, [meant(rows)])
    rows, image = _masked(RGB_MASKS)
    pixels = b"".join(runs(row, 24) + LINE_END for row in reversed(rows)) + PICTURE_END
    yield Variety("RLE24", READY, file(pixels, 24, 4, header=OS2), [image])


def _direct():
    for bits, masks in ((16, (0x7C00, 0x3E0, 0x1F)), (24, RGB_MASKS), (32, RGB_MASKS)):
        rows, image = _masked(masks)
        for header in (CORE, INFO, OS2, V5) if bits == 24 else (INFO, V4, V5):
            yield Variety(
                f"header of {header}, {bits} bits",
                READY,
                file(lines(rows, bits), bits, header=header),
                [image],
            )
        data = file(lines(rows, bits), bits, colours=5)
        yield Variety(f"{bits} bits, with a palette", READY, data, [image])
        yield Variety(f"{bits} bits, cut", DAMAGED, data[:-200], [image])
    for bits, *masks in (
        (16, 0xF800, 0x7E0, 0x1F),
        (16, 0x1F, 0x7E0, 0xF800),
        (16, 0x30, 0xE, 0x1),
        (16, 0xF00, 0xF0, 0xF, 0xF000),
        (16, 0x7C00, 0x3E0, 0x1F, 0x8000),
        (32, *RGB_MASKS),
        (32, *RGB_MASKS, 0xFF000000),
        (32, 0xFF000000, 0xFF0, 0xFF0000),
        (32, 0xFF, 0xFF000000, 0xFF00, 0xFF0000),
        (32, 0x3FF00000, 0xFFC00, 0x3FF, 0xC0000000),
        (32, 0xFFE00000, 0x1FFC00, 0x3FF),
    ):
        rows, image = _masked(masks)
        kinds = (
            ((INFO, MASKS), (V2, MASKS)) if len(masks) == 3 else ((INFO, ALPHA_MASKS), (V3, MASKS))
        )
        for header, packing in (*kinds, (V5, MASKS)):
            name = f"header of {header}, {bits} bits, masks " + " ".join(f"{n:x}" for n in masks)
            yield Variety(
                name,
                READY,
                file(lines(rows, bits), bits, packing, header=header, masks=masks),
                [image],
                2,
            )
    rows, image = _masked((0xF800, 0x7E0, 0x1F))
    data = file(lines(rows, 16), 16, MASKS, header=V5, masks=(0xF800, 0x7E0, 0x1F, 0xFF000000))
    yield Variety("a mask outside its pixel", CONVERT, data, [image])
    rows, image = _masked((*RGB_MASKS, 0xFF000000))
    pixels = lines(rows, 32)
    yield Variety("32 bits, the spare byte used", READY, file(pixels, 32), [image.convert("RGB")])
    yield Variety(
        "32 bits, an alpha mask alone",
        READY,
        file(pixels, 32, header=V5, masks=(0, 0, 0, 0xFF000000)),
        [image],
        2,
    )
    rows, image = _masked(RGB_MASKS)
    pixels = lines(rows, 32)
    for name, verdict, masks in (
        ("an alpha of zeros", CONVERT, (*RGB_MASKS, 0xFF000000)),
        ("masks that overlap", FORGIVEN, (0xFFFF00, 0xFF00, 0xFF)),
        ("a mask with a hole", DAMAGED, (0xF70000, 0xFF00, 0xFF)),
        ("an alpha mask on a colour", CONVERT, (*RGB_MASKS, 0x100)),
        ("no masks", DAMAGED, (0, 0, 0)),
    ):
        yield Variety(name, verdict, file(pixels, 32, MASKS, header=V5, masks=masks), [image])
    yield Variety(
        "24 bits with masks", DAMAGED, file(lines(rows, 24), 24, MASKS, masks=RGB_MASKS), [image]
    )
    for width, verdict in ((65_535, READY), (65_536, CONVERT)):
        line = [[0] * width]
        data = file(lines(line, 1), 1, size=(width, 1), colours=2)
        yield Variety(f"{width} wide", verdict, data, [meant(line)])
    whole = file(pixels, 32, header=V5)
    place = struct.pack("<II", len(whole) - 14, 8)
    for name, kind, tail, verdict in (
        ("a broken profile", b"DEBM", b"nonsense", READY),
        ("calibrated with zeros", bytes(4), b"", READY),
        ("a linked profile", b"KNIL", b"own.icc\0", READY),
        ("its profile cut off", b"DEBM", b"", DAMAGED),
    ):
        yield Variety(
            name, verdict, overwritten(overwritten(whole, 70, kind), 126, place) + tail, [image]
        )


def _embedded():
    photo = drawing()
    for name, packing, inner in (
        ("JPEG", JPEG, encoded(photo, "JPEG", quality=97)),
        ("PNG", PNG, encoded(photo, "PNG")),
        ("lossless JPEG", JPEG, lossless_jpeg(photo)),
    ):
        yield Variety(f"holding a {name}", CONVERT, file(inner, 0, packing, header=V5), [photo], 14)
        yield Variety(
            f"holding half a {name}",
            DAMAGED,
            file(inner[: len(inner) * 3 // 4], 0, packing, header=V5),
            [photo],
            14,
        )


def varieties():
    for group in (_indexed, _run_lengths, _direct, _embedded):
        yield from group()
