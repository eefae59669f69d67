"""Writes WebPs of every kind: Pillow codes the pixels, and the container is put together here."""

from PIL import Image

from tests.media.pictures.varieties.model import DAMAGED, READY, SIZE, Variety, drawing, overwritten
from tests.support.packages import encoded

ANIMATED, XMP, EXIF, ALPHA, PROFILE = 2, 4, 8, 16, 32
LOSSY_TOLERANCE = 16


def chunk(kind: bytes, body: bytes) -> bytes:
    return kind + len(body).to_bytes(4, "little") + body + bytes(len(body) % 2)


def file(*chunks: bytes) -> bytes:
    return chunk(b"RIFF", b"WEBP" + b"".join(chunks))


def _triples(*numbers: int) -> bytes:
    return b"".join(number.to_bytes(3, "little") for number in numbers)


def extended(flags=0, size=SIZE) -> bytes:
    return chunk(b"VP8X", bytes([flags, 0, 0, 0]) + _triples(size[0] - 1, size[1] - 1))


def coded(image, **options) -> bytes:
    """The chunks that hold its pixels."""
    data = encoded(image, "WEBP", quality=98, **options)
    return data[30:] if data[12:16] == b"VP8X" else data[12:]


def frame(pixels: bytes, size=SIZE, at=(0, 0), flags=0) -> bytes:
    place = _triples(at[0] // 2, at[1] // 2, size[0] - 1, size[1] - 1, 100)
    return chunk(b"ANMF", place + bytes([flags]) + pixels)


def _halved(pixels: bytes) -> bytes:
    return chunk(pixels[:4], pixels[8 : len(pixels) // 2])


def _stills():
    photo = drawing()
    for coding, pixels in (("lossy", coded(photo)), ("lossless", coded(photo, lossless=True))):
        whole = file(pixels)
        for name, verdict, data in (
            ("simple", READY, whole),
            ("extended", READY, file(extended(), pixels)),
            (
                "unknown chunks",
                READY,
                file(extended(), chunk(b"ABCD", b"x"), pixels, chunk(b"EFGH", b"")),
            ),
            ("simple, with an unknown chunk", READY, file(pixels, chunk(b"ABCD", b"x"))),
            (
                "broken metadata",
                READY,
                file(
                    extended(EXIF | XMP | PROFILE),
                    chunk(b"ICCP", b"x"),
                    pixels,
                    chunk(b"EXIF", b"x"),
                    chunk(b"XMP ", b"x"),
                ),
            ),
            ("flags for what is not there", READY, file(extended(EXIF | ALPHA | PROFILE), pixels)),
            ("a trailer", READY, whole + b"more bytes"),
            ("reserved flags", DAMAGED, file(extended(0x81), pixels)),
            ("cut", DAMAGED, whole[: len(whole) // 2]),
            ("cut and closed", DAMAGED, file(_halved(pixels))),
            (
                "cut in its metadata",
                DAMAGED,
                file(extended(XMP), pixels, chunk(b"XMP ", bytes(40)))[:-20],
            ),
            (
                "too great a length",
                DAMAGED,
                overwritten(whole, 4, len(whole).to_bytes(4, "little")),
            ),
            ("too small a length", DAMAGED, overwritten(whole, 4, b"\x64\0")),
            ("another size than its canvas", DAMAGED, file(extended(size=(40, 40)), pixels)),
            ("two pictures", DAMAGED, file(extended(), pixels, pixels)),
            ("a still that claims to move", DAMAGED, file(extended(ANIMATED), pixels)),
            ("a spoilt header", DAMAGED, overwritten(whole, 20, b"\x11" * 6)),
        ):
            yield Variety(f"{coding}, {name}", verdict, data, [photo], LOSSY_TOLERANCE)
    few = photo.quantize(4).convert("RGB")
    yield Variety("lossless, four colours", READY, file(coded(few, lossless=True)), [few])
    yield Variety("no pixels", DAMAGED, file(extended()), [photo])

    veiled, alpha = photo.copy(), Image.linear_gradient("L").resize(SIZE)
    veiled.putalpha(alpha)
    head, lossy = extended(ALPHA), coded(photo)
    plain = chunk(b"ALPH", b"\0" + alpha.tobytes())
    for name, verdict, data in (
        ("lossless", READY, file(coded(veiled, lossless=True))),
        ("packed", READY, file(head, coded(veiled))),
        ("plain", READY, file(head, plain, lossy)),
        ("too short", DAMAGED, file(head, _halved(plain), lossy)),
        ("of an unknown packing", DAMAGED, file(head, overwritten(plain, 8, b"\3"), lossy)),
        ("after the pixels", DAMAGED, file(head, lossy, plain)),
    ):
        yield Variety(f"alpha, {name}", verdict, data, [veiled], LOSSY_TOLERANCE)


def _animations():
    one, two, patch = drawing(), drawing(shift=90), drawing((9, 5), 150)
    head = extended(ANIMATED | ALPHA) + chunk(b"ANIM", bytes(6))
    first, lossy, lossless = frame(coded(one, lossless=True)), coded(two), coded(two, lossless=True)
    for name, verdict, data in (
        ("lossless", READY, file(head, first, frame(lossless))),
        ("lossless and lossy", READY, file(head, first, frame(lossy))),
        (
            "an unknown chunk in a frame",
            READY,
            file(head, first, frame(lossy + chunk(b"ABCD", b"x"))),
        ),
        ("cut in the second frame", DAMAGED, file(head, first, frame(lossy))[:-99]),
        ("cut between frames", DAMAGED, file(head, first, frame(lossy))[: -len(frame(lossy))]),
        ("half a second frame", DAMAGED, file(head, first, frame(_halved(lossless)))),
        ("a frame outside", DAMAGED, file(head, first, frame(lossy, at=(2, 2)))),
        ("no settings", DAMAGED, file(extended(ANIMATED), first, frame(lossy))),
        ("no flag", DAMAGED, file(extended(), chunk(b"ANIM", bytes(6)), first, frame(lossy))),
        ("no frames", DAMAGED, file(head)),
    ):
        yield Variety(f"animated, {name}", verdict, data, [one, two], LOSSY_TOLERANCE)
    yield Variety("animated, one frame", READY, file(head, first), [one])
    small = coded(patch, lossless=True)
    for flags in range(4):
        second = one.convert("RGBA")
        second.paste(patch, (4, 6))
        third = second.copy()
        if flags & 1:
            third.paste((0, 0, 0, 0), (4, 6, 13, 11))
        third.paste(patch, (20, 20))
        data = file(
            head, first, frame(small, (9, 5), (4, 6), flags), frame(small, (9, 5), (20, 20))
        )
        yield Variety(
            f"animated, disposal and blending {flags}",
            READY,
            data,
            [one, second, third],
            LOSSY_TOLERANCE,
        )


def varieties():
    yield from _stills()
    yield from _animations()
