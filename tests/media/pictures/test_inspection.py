"""Odd but sound pictures pass, and damaged ones do not."""

import struct
import zlib
from contextlib import nullcontext

import pytest
from hypothesis import given
from PIL import Image

from quizeditor.errors import QuizError
from quizeditor.media.pictures.inspection import inspect
from quizeditor.media.pictures.preparing import prepare
from tests.support.faulty import png_chunk
from tests.support.packages import FIXTURES, camera_exif, encoded, noise
from tests.support.strategies import damaged

# The program silences these itself, but pytest puts its own filters first.
pytestmark = pytest.mark.filterwarnings(r"ignore:::PIL\..*")

PHOTO = noise((64, 48))
JPEG, PROGRESSIVE = encoded(PHOTO, "JPEG"), encoded(PHOTO, "JPEG", progressive=True)
PNG = encoded(PHOTO, "PNG")
SCAN = JPEG.index(b"\xff\xda")
ANIMATION = {"save_all": True, "append_images": [noise(seed=1)]}


def with_segment(marker: int, body: bytes) -> bytes:
    return JPEG[:2] + struct.pack(">BBH", 0xFF, marker, len(body) + 2) + body + JPEG[2:]


def overwritten(data: bytes, at: int, new: bytes) -> bytes:
    return data[:at] + new + data[at + len(new) :]


def without_tables(data: bytes) -> bytes:
    return data[: data.index(b"\xff\xc4")] + data[SCAN:]


def samsung_trailer() -> bytes:
    block = b"\0\0\x01\x0a\x0e\0\0\0Image_UTC_Data1600000000000"
    table = b"SEFH" + struct.pack("<IIHHII", 106, 1, 0, 0x0A01, len(block), len(block))
    return block + table + struct.pack("<I", len(table)) + b"SEFT"


SOUND = {
    "Samsung photo": JPEG + samsung_trailer(),
    "Samsung panorama, with no end marker": JPEG[:-2] + samsung_trailer(),
    "JPEG whose gain map was cut off": encoded(PHOTO, "MPO", **ANIMATION)[:-500],
    "progressive JPEG": PROGRESSIVE,
    "grey JPEG": encoded(PHOTO.convert("L"), "JPEG"),
    "CMYK JPEG": encoded(PHOTO.convert("CMYK"), "JPEG"),
    "RGB JPEG": encoded(PHOTO, "JPEG", keep_rgb=True),
    "4:2:2 JPEG": encoded(PHOTO, "JPEG", subsampling=1),
    "JPEG with restart markers": encoded(PHOTO, "JPEG", restart_marker_blocks=2),
    "JPEG with a depth map": encoded(PHOTO, "MPO", **ANIMATION),
    "motion photo": JPEG + b"\0\0\0\x18ftypmp42" + PHOTO.tobytes(),
    "webcam JPEG without Huffman tables": without_tables(JPEG),
    "JPEG with padding before a marker": JPEG[:SCAN] + b"\0\0\0" + JPEG[SCAN:],
    "JPEG with padding before its end": JPEG[:-2] + b"\0" * 40 + JPEG[-2:],
    "JPEG with a camera's leftovers before its end": JPEG[:-2] + bytes(range(1, 13)) + JPEG[-2:],
    "JPEG with fill bytes": JPEG[:SCAN] + b"\xff\xff" + JPEG[SCAN:-2] + b"\xff\xff" + JPEG[-2:],
    "JPEG without an end marker": JPEG[:-2],
    "JPEG with zeros for scan parameters": overwritten(JPEG, SCAN + 11, b"\0\0\0"),
    "JPEG of an unknown JFIF version": overwritten(JPEG, 11, b"\x02\x01"),
    "JPEG with a misnumbered profile": with_segment(0xE2, b"ICC_PROFILE\0\x03\x01junk"),
    "JPEG with a stump of a profile": with_segment(0xE2, b"ICC_PROFILE\0"),
    "JPEG with broken EXIF": with_segment(0xE1, b"Exif\0\0II*\0\xff\xff\xff\x7f"),
    "JPEG with a thumbnail": with_segment(0xE1, b"Exif\0\0" + JPEG),
    "JPEG with a broken MPO table": with_segment(0xE2, b"MPF\0junk"),
    **{f"PNG in mode {mode}": encoded(PHOTO.convert(mode), "PNG") for mode in ("1", "P", "LA")},
    "16-bit PNG": encoded(Image.new("I;16", PHOTO.size, 40_000), "PNG"),
    "animated PNG": encoded(PHOTO, "PNG", **ANIMATION),
    "PNG with a trailer": PNG + b"trailing bytes",
    "PNG with an empty data chunk": PNG[:33] + png_chunk(b"IDAT") + PNG[33:],
    **{
        f"PNG with {kind} {place} its pixels": PNG[:at] + chunk + PNG[at:]
        for place, at in (("before", 33), ("after", -12))
        for kind, chunk in {
            "a private chunk": png_chunk(b"mkBF", b"Fireworks"),
            "a miscounted note": png_chunk(b"tEXt", b"a\0b")[:-4] + b"\0\0\0\0",
            "a broken note": png_chunk(b"zTXt", b"a\0\x07junk"),
            "a huge note": png_chunk(b"zTXt", b"a\0\0" + zlib.compress(bytes(17 * 2**20))),
            "a broken profile": png_chunk(b"iCCP", b"a\0\0junk"),
            "a stump of a resolution": png_chunk(b"pHYs", b"\0"),
            "a stump of a gamma": png_chunk(b"gAMA", b"\0"),
            "broken EXIF": png_chunk(b"eXIf", b"junk"),
        }.items()
    },
    "GIF without a trailer": encoded(PHOTO, "GIF")[:-1],
    "animated WebP": encoded(PHOTO, "WEBP", **ANIMATION),
}


@pytest.mark.parametrize("kind", SOUND)
def test_a_sound_picture_passes_and_can_be_added(kind):
    facts = inspect(SOUND[kind], "a")
    assert (facts.width, facts.height, facts.has_position) == (64, 48, False)
    added = inspect(prepare(SOUND[kind], "a").data, "a")
    assert (added.width, added.height) == (64, 48)


DAMAGED = {
    "JPEG cut in its header": JPEG[:100],
    "Samsung photo with its end missing": JPEG[: len(JPEG) // 2] + samsung_trailer(),
    "JPEG cut in half": JPEG[: len(JPEG) // 2],
    "JPEG cut and closed again": JPEG[: len(JPEG) // 2] + JPEG[-2:],
    "JPEG whose download stopped": JPEG[: len(JPEG) // 2].ljust(len(JPEG), b"\0"),
    "JPEG zeroed in the middle": overwritten(JPEG, SCAN + 400, bytes(512)),
    "JPEG with a piece missing": JPEG[: SCAN + 400] + JPEG[SCAN + 900 :],
    "progressive JPEG cut in half": PROGRESSIVE[: len(PROGRESSIVE) // 2],
    "progressive JPEG cut between scans": PROGRESSIVE[: PROGRESSIVE.rindex(b"\xff\xc4")],
    "PNG cut in half": PNG[: len(PNG) // 2],
    "PNG with a flipped byte": overwritten(PNG, 500, bytes([PNG[500] ^ 1])),
    "PNG copied as text": PNG.replace(b"\r\n", b"\n"),
    "PNG without pixels": PNG[:33] + PNG[-12:],
    "PNG with junk for pixels": PNG[:33] + png_chunk(b"IDAT", b"junk") + PNG[-12:],
    **{f"cut {name}": encoded(PHOTO, name)[:-500] for name in ("GIF", "WEBP", "BMP")},
    "GIF cut in its second frame": encoded(PHOTO, "GIF", **ANIMATION)[:-500],
    "cut HEIC": (FIXTURES / "photo.heic").read_bytes()[:-200],
}


@pytest.mark.parametrize("kind", DAMAGED)
@pytest.mark.parametrize("job", [inspect, prepare])
def test_a_damaged_picture_is_refused(job, kind):
    with pytest.raises(QuizError) as raised:
        job(DAMAGED[kind], "a")
    assert [finding.code for finding in raised.value.findings] == ["image-damaged"]


def test_a_cut_is_found_in_a_jpeg_with_4_4_1_sampling():
    # Four blocks of brightness to one of each colour, as in 4:2:0, but stacked.
    data = encoded(noise((64, 64)), "JPEG", subsampling=2)
    data = overwritten(data, data.index(b"\xff\xc0") + 11, b"\x14")
    assert inspect(data, "a").width == 64
    with pytest.raises(QuizError, match="damaged"):
        inspect(data[: len(data) // 2] + data[-2:], "a")


def test_a_12_bit_jpeg_is_of_another_format_and_not_damaged():
    with pytest.raises(QuizError) as raised:
        inspect(overwritten(JPEG, JPEG.index(b"\xff\xc0") + 1, b"\xc1\0\x11\x0c"), "a")
    assert [finding.code for finding in raised.value.findings] == ["image-format"]


def test_a_position_is_found_in_a_png_with_other_broken_metadata():
    data = encoded(PHOTO, "PNG", exif=camera_exif())
    assert inspect(data[:33] + png_chunk(b"pHYs", b"\0") + data[33:], "a").has_position


SMALL = noise((9, 7))
ORIGINALS = [
    *(encoded(SMALL, name, exif=camera_exif(6)) for name in ("JPEG", "PNG", "WEBP")),
    encoded(SMALL, "JPEG", progressive=True),
    encoded(SMALL, "BMP"),
    encoded(SMALL, "GIF", save_all=True, append_images=[noise((9, 7), seed=1)]),
]


@given(damaged(ORIGINALS, [b"\xff\xd9", b"\xff\xda", b"\0\0\0\0", b"\xff\xff\xff\xff"]))
def test_any_bytes_are_a_picture_or_a_finding(data):
    findings = ()
    try:
        assert inspect(data, "a").width > 0
    except QuizError as error:
        findings = error.findings
    assert {each.code for each in findings} <= {"image-damaged", "image-format", "limit-exceeded"}


@pytest.mark.parametrize(
    ("bits", "row", "is_sound"),
    [
        (8, b"\0\x02\x01\x02", True),
        (8, b"\0\x02\x03\x02", False),
        (8, b"\x01\x02\x01\x00", False),  # Filtered, so these are 2, 3 and 3.
        (8, b"\x01\x02\xff\x00", True),
        (4, b"\0\x21\x20", True),
        (4, b"\0\x23\x20", False),
        (4, b"\0\x21\x2f", True),  # The last four bits only fill the byte.
    ],
)
def test_three_pixels_must_keep_to_a_palette_of_three(bits, row, is_sound):
    chunks = {
        b"IHDR": struct.pack(">2I5B", 3, 1, bits, 3, 0, 0, 0),
        b"PLTE": bytes(range(9)),
        b"IDAT": zlib.compress(row),
        b"IEND": b"",
    }
    data = b"\x89PNG\r\n\x1a\n" + b"".join(png_chunk(*each) for each in chunks.items())
    with nullcontext() if is_sound else pytest.raises(QuizError, match="damaged"):
        assert inspect(data, "a").width == 3
