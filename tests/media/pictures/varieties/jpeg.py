"""Writes JPEGs of every kind."""

import re

from PIL import Image, ImageChops

from tests.media.pictures.varieties.jpeg_writer import (
    END,
    START,
    adobe,
    dct_jpeg,
    frame_header,
    lossless_jpeg,
    segment,
)
from tests.media.pictures.varieties.model import (
    CONVERT,
    DAMAGED,
    FORGIVEN,
    HEIGHT,
    READY,
    SIZE,
    UNREADABLE,
    Variety,
    drawing,
    overwritten,
)
from tests.support.packages import encoded

PHOTO = drawing()
GREY, YCC = PHOTO.convert("L"), PHOTO.convert("YCbCr")
SCAN = b"\xff\xda"
TOLERANCE = 14


def _variety(name, verdict, data, meant=PHOTO):
    return Variety(name, verdict, data, [meant], TOLERANCE)


def _by_pillow(image=PHOTO, **options) -> bytes:
    return encoded(image, "JPEG", quality=97, **options)


def _sampling(text: str):
    return [(int(each[0]), int(each[1])) for each in text.split()]


def with_late_height(data: bytes) -> bytes:
    """The height is 0 in the header, and follows the first scan, as from a scanner."""
    data = overwritten(data, re.search(rb"\xff[\xc0-\xc3]", data).start() + 5, b"\0\0")
    after = re.compile(rb"\xff[\xc4\xda\xd9]").search(data, data.index(SCAN) + 2).start()
    return data[:after] + segment(0xDC, HEIGHT.to_bytes(2)) + data[after:]


def _colours():
    full = Image.new("L", SIZE, 255)
    inks = Image.merge("CMYK", [*PHOTO.split(), full])
    ycck = Image.merge("CMYK", [*ImageChops.invert(PHOTO).convert("YCbCr").split(), full])
    yield _variety("grey", READY, dct_jpeg(GREY), GREY)
    yield _variety("grey, sampled 2 by 2", READY, dct_jpeg(GREY, sampling=[(2, 2)]), GREY)
    yield _variety("grey, progressive", READY, _by_pillow(GREY, progressive=True), GREY)
    yield _variety("two components", UNREADABLE, dct_jpeg(GREY.convert("LA")), GREY)
    for name, data in {
        "RGB by Adobe's marker": dct_jpeg(PHOTO, extra=adobe(0)),
        "RGB by its components' names": dct_jpeg(PHOTO, ids=b"RGB"),
        "components counted from 0": dct_jpeg(YCC, ids=(0, 1, 2)),
        "components of one name": dct_jpeg(YCC, ids=(1, 1, 1)),
        "an unknown Adobe transform": dct_jpeg(YCC, extra=adobe(7)),
        "CMYK": dct_jpeg(inks, extra=adobe(0)),
        "CMYK without Adobe's marker": dct_jpeg(inks),
        "CMYK, progressive": dct_jpeg(inks, 0xC2, extra=adobe(0)),
        "YCCK": dct_jpeg(ycck, extra=adobe(2)),
        "YCCK, subsampled": dct_jpeg(ycck, sampling=_sampling("22 11 11 22"), extra=adobe(2)),
    }.items():
        yield _variety(name, READY, data)
    for text in (
        "21 11 11",
        "12 11 11",
        "22 11 11",
        "41 11 11",
        "14 11 11",
        "42 11 11",
        "24 11 11",
        "31 11 11",
        "13 11 11",
        "32 11 11",
        "22 21 12",
        "22 12 12",
        "21 21 21",
        "22 22 11",
        "41 21 11",
    ):
        data = dct_jpeg(YCC, sampling=_sampling(text))
        yield _variety(f"sampled {text}", READY, data)
        yield _variety(f"sampled {text}, cut and closed", DAMAGED, data[:-400] + END)
    yield _variety(
        "brightness coarser than colour", READY, dct_jpeg(YCC, sampling=_sampling("11 22 22"))
    )._replace(tolerance=30)
    yield _variety(
        "sampled in fractions", UNREADABLE, dct_jpeg(YCC, sampling=_sampling("31 21 11"))
    )
    apart = [([n], 0, 63) for n in range(3)]
    yield _variety(
        "sampled 44 11 11, in three scans",
        READY,
        dct_jpeg(YCC, sampling=_sampling("44 11 11"), scans=apart),
    )
    yield _variety("18 blocks to a unit", DAMAGED, dct_jpeg(YCC, sampling=_sampling("44 11 11")))


def _processes():
    halved, apart = _sampling("22 11 11"), [([n], 0, 63) for n in range(3)]
    for name, verdict, data in (
        ("baseline", READY, dct_jpeg(YCC)),
        ("baseline, optimised", READY, _by_pillow(optimize=True)),
        ("extended, with 16-bit steps", READY, dct_jpeg(YCC, 0xC1)),
        ("a scan for each component", READY, dct_jpeg(YCC, sampling=halved, scans=apart)),
        ("one scan for both colours", READY, dct_jpeg(YCC, scans=[apart[0], ([1, 2], 0, 63)])),
        ("restarts after each unit", READY, dct_jpeg(YCC, restart=1)),
        ("restarts in mid-row", READY, dct_jpeg(YCC, sampling=halved, restart=4)),
        ("progressive by bands", READY, dct_jpeg(YCC, 0xC2, sampling=halved)),
        ("progressive by bits", READY, _by_pillow(progressive=True)),
        ("progressive with restarts", READY, _by_pillow(progressive=True, restart_marker_blocks=2)),
        ("arithmetic", CONVERT, dct_jpeg(YCC, 0xC9, sampling=halved)),
        ("arithmetic with restarts", CONVERT, dct_jpeg(YCC, 0xC9, restart=3)),
        ("arithmetic, progressive", CONVERT, dct_jpeg(YCC, 0xCA)),
        ("height after the scan", CONVERT, with_late_height(dct_jpeg(YCC))),
        ("height after the scan, progressive", CONVERT, with_late_height(dct_jpeg(YCC, 0xC2))),
        ("lossless RGB", CONVERT, lossless_jpeg(PHOTO)),
        ("lossless with restarts", CONVERT, lossless_jpeg(PHOTO, 4, restart_rows=4)),
    ):
        yield _variety(name, verdict, data)
        middle = (data.index(SCAN) + len(data)) // 2
        yield _variety(f"{name}, cut", DAMAGED, data[:middle])
        if "arithmetic" not in name:  # That code may end anywhere: zeros are implied.
            yield _variety(f"{name}, cut and closed", DAMAGED, data[: data.index(SCAN) + 40] + END)
            yield _variety(
                f"{name}, a piece missing", FORGIVEN, data[: middle - 150] + data[middle + 150 :]
            )
            yield _variety(f"{name}, zeroed", FORGIVEN, overwritten(data, middle - 150, bytes(300)))
    yield _variety("a component's scan missing", DAMAGED, dct_jpeg(YCC, scans=apart[:2]))
    for predictor in range(1, 8):
        yield _variety(
            f"lossless, predictor {predictor}", CONVERT, lossless_jpeg(GREY, predictor), GREY
        )
    # Large enough to be scaled down for a thumbnail, and for the package.
    wide = drawing((3300, 16)).convert("L")
    yield _variety("lossless, wide", CONVERT, lossless_jpeg(wide), wide)
    wide = drawing((3300, 4))
    yield _variety("lossless RGB, wide", CONVERT, lossless_jpeg(wide), wide)
    # Pillow reads 64 kB at a time, and libjpeg cannot pause within arithmetic code.
    data = dct_jpeg(YCC, 0xC9, extra=segment(0xFE, bytes(65_000)))
    yield _variety("arithmetic, past 64 kB", CONVERT, data)
    flat = dct_jpeg(GREY, 0xC1)
    nothing_more = dct_jpeg(Image.new("L", SIZE, 128), 0xC5)[2:]
    outline = frame_header(0xDE, 8, SIZE, [(1, 1)], [1])
    for name, data in {
        "12 bits": dct_jpeg(YCC, 0xC1, bits=12),
        "12 bits, progressive": dct_jpeg(YCC, 0xC2, bits=12),
        "12 bits, arithmetic": dct_jpeg(YCC, 0xC9, bits=12),
        **{f"lossless, {bits} bits": lossless_jpeg(GREY, bits=bits) for bits in (2, 7, 12, 16)},
        "lossless YCbCr": START
        + segment(0xE0, b"JFIF\0\1\1\0\0\1\0\1\0\0")
        + lossless_jpeg(YCC, ids=(1, 2, 3))[2:],
        "hierarchical": START + outline + flat[2:-2] + nothing_more,
        "hierarchical, of one frame": START + outline + flat[2:],
        # Only their headers are true: they must be turned away before any decoder looks further.
        "lossless, arithmetic": lossless_jpeg(GREY, marker=0xCB),
        "JPEG-LS": lossless_jpeg(GREY, marker=0xF7),
    }.items():
        yield _variety(name, UNREADABLE, data)


def _layouts():
    data, restarting = _by_pillow(), dct_jpeg(YCC, restart=2)
    scan, frame, tables = data.index(SCAN), data.index(b"\xff\xc0"), data.index(b"\xff\xc4")
    progressive, third = _by_pillow(progressive=True), restarting.index(b"\xff\xd2")
    scans = [match.start() for match in re.finditer(SCAN, progressive)]
    bands = [([n], 1, 63) for n in range(3)]
    many = [([n], at, at) for n in range(2) for at in range(1, 64)]
    for name, verdict, variant in (
        ("no Huffman tables", READY, data[:tables] + data[scan:]),
        (
            "tables before the frame",
            READY,
            data[:frame] + data[tables:scan] + data[frame:tables] + data[scan:],
        ),
        ("fill bytes", READY, data[:scan] + b"\xff\xff" + data[scan:-2] + b"\xff" + END),
        (
            "fill bytes before a restart",
            READY,
            restarting[:third] + b"\xff\xff" + restarting[third:],
        ),
        ("a restart after the last unit", READY, restarting[:-2] + b"\xff\xd1" + END),
        ("padding between segments", READY, data[:scan] + bytes(5) + data[scan:]),
        ("padding before the end", READY, data[:-2] + bytes(40) + END),
        ("a camera's leftovers", READY, data[:-2] + bytes(range(1, 13)) + END),
        ("a comment after the scan", READY, data[:-2] + segment(0xFE, b"x") + END),
        ("an empty comment", READY, START + segment(0xFE, b"") + data[2:]),
        (
            "a lossless thumbnail",
            READY,
            START + segment(0xE1, b"Exif\0\0" + lossless_jpeg(GREY)) + data[2:],
        ),
        ("a second picture behind", READY, data + lossless_jpeg(GREY)),
        ("its height said twice", READY, data[:-2] + segment(0xDC, HEIGHT.to_bytes(2)) + END),
        ("zeros for the scan's range", READY, overwritten(data, scan + 11, bytes(3))),
        ("no end marker", CONVERT, data[:-2]),
        ("no end marker, with restarts", CONVERT, restarting[:-2]),
        ("no end marker, progressive", FORGIVEN, progressive[:-2]),
        ("zeroed up to its end marker", DAMAGED, data[:-302] + bytes(900) + END),
        (
            "99 scans",
            READY,
            dct_jpeg(YCC, 0xC2, scans=[([0, 1, 2], 0, 0), *many[:96], ([1], 34, 63), ([2], 1, 63)]),
        ),
        (
            "100 scans",
            CONVERT,
            dct_jpeg(YCC, 0xC2, scans=[([0, 1, 2], 0, 0), *many[:97], ([1], 35, 63), ([2], 1, 63)]),
        ),
        ("cut between scans", DAMAGED, progressive[: scans[2]]),
        ("no scan of the first coefficient", DAMAGED, dct_jpeg(YCC, 0xC2, scans=bands)),
        (
            "a scan missing",
            FORGIVEN,
            progressive[: scans[1]] + progressive[progressive.index(b"\xff\xc4", scans[1]) :],
        ),
        ("restarts out of order", FORGIVEN, overwritten(restarting, third, b"\xff\xd6")),
        (
            "an interval missing",
            DAMAGED,
            restarting[:third] + restarting[restarting.index(b"\xff\xd3") :],
        ),
        (
            "restarts that were not announced",
            DAMAGED,
            restarting.replace(segment(0xDD, b"\0\2"), b""),
        ),
        ("no quantisation table", DAMAGED, data[: data.index(b"\xff\xdb")] + data[frame:]),
        ("no frame", DAMAGED, data[:frame] + data[tables:]),
        ("two frames", DAMAGED, data[:tables] + data[frame:]),
        (
            "a lossless frame before its own",
            DAMAGED,
            START + overwritten(data[frame:tables], 1, b"\xc3") + data[2:],
        ),
        (
            "a lossless frame after its own",
            DAMAGED,
            data[:tables] + overwritten(data[frame:], 1, b"\xc3"),
        ),
        ("two starts", DAMAGED, START + data),
        ("an unknown marker", DAMAGED, data[:scan] + segment(0x33, b"x") + data[scan:]),
        ("no scan", DAMAGED, data[:scan] + END),
        ("no height", DAMAGED, overwritten(data, frame + 5, bytes(2))),
        ("too great a height", DAMAGED, overwritten(data, frame + 5, b"\0\x60")),
        ("too small a height", DAMAGED, overwritten(data, frame + 5, b"\0\x08")),
        ("no sampling", DAMAGED, overwritten(data, frame + 11, b"\0")),
        ("a scan of an unknown component", DAMAGED, overwritten(data, scan + 5, b"\x09")),
    ):
        yield _variety(name, verdict, variant)
    dot = Image.new("RGB", (1, 1), (200, 90, 40))
    yield _variety("one pixel", READY, _by_pillow(dot), dot)
    blank = Image.new("RGB", SIZE, (128, 128, 128))
    yield _variety("all middle grey", READY, _by_pillow(blank), blank)
    line = Image.new("L", (65_520, 1), 128)
    data = overwritten(_by_pillow(line.crop((0, 0, 8, 1))), 94, b"\0\1\xff\xf0")
    data = data[: data.index(SCAN) + 10] + b"\x28\xa2\x8a" * 2047 + b"\x28\xaf" + END
    yield _variety("wider than libjpeg allows", UNREADABLE, data, line)


def varieties():
    for group in (_colours, _processes, _layouts):
        yield from group()
