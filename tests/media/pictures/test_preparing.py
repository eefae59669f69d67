import io
import struct
from pathlib import Path

import pytest
from PIL import Image, ImageCms, ImageDraw, ImageOps, ImageSequence, PngImagePlugin
from PySide6.QtGui import QColorSpace

from quizeditor import limits
from quizeditor.errors import QuizError
from quizeditor.media.pictures.decoding import decoded
from quizeditor.media.pictures.inspection import inspect
from quizeditor.media.pictures.preparing import prepare
from tests.support.packages import FIXTURES, camera_exif, encoded, make_file, noise, png
from tests.support.processes import python

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def prepared(data: bytes) -> Image.Image:
    result = prepare(data, "a")
    image = Image.open(io.BytesIO(result.data))
    assert Image.registered_extensions()[result.suffix] == image.format
    assert len(result.data) <= limits.HEAVY_BYTES
    return image


def colour(image, x=0.5, y=0.5):
    at = int(image.width * x), int(image.height * y)
    return pytest.approx(image.convert("RGB").getpixel(at), abs=25)


def quarters():
    image = Image.new("RGB", (64, 48), BLUE)
    image.paste(RED, (0, 0, 32, 24))
    image.paste(GREEN, (32, 0, 64, 24))
    return image


def corners(image):
    return [colour(image, x, y) for x in (0.2, 0.8) for y in (0.2, 0.8)]


@pytest.mark.parametrize(
    ("format_", "orientation"),
    [*(("JPEG", n) for n in range(1, 9)), *((f, 6) for f in ("PNG", "WEBP", "TIFF", "AVIF"))],
)
def test_a_photo_is_upright_and_tells_no_position(format_, orientation):
    tagged = quarters()
    tagged.getexif()[0x0112] = orientation
    upright = ImageOps.exif_transpose(tagged)
    data = encoded(quarters(), format_, exif=camera_exif(orientation).tobytes())
    assert inspect(data, "a").has_position
    for image in (prepared(data), decoded(data, "a", 100)):
        assert image.size == upright.size
        assert [each.expected for each in corners(upright)] == corners(image)
        assert not image.getexif()


@pytest.mark.parametrize("name", ["IMG_1.HEIC", "IMG_1.jpg"])
def test_heic_is_converted_whatever_its_name(name):
    result = prepare((FIXTURES / "photo.heic").read_bytes(), name)
    image = Image.open(io.BytesIO(result.data))
    assert (result.suffix, image.format, image.size) == (".jpg", "JPEG", (48, 64))
    assert [colour(image, y=0.2), colour(image, y=0.8)] == [RED, BLUE]
    assert not image.getexif()


@pytest.mark.parametrize("size", [(64, 48), (1700, 20)])
@pytest.mark.parametrize("format_", ["JPEG", "PNG", "WEBP", "GIF"])
def test_all_metadata_goes(format_, size):
    notes, exif = PngImagePlugin.PngInfo(), Image.Exif()
    notes.add_text("Author", "SECRET")
    exif[0x013B] = "SECRET"
    data = encoded(noise(size), format_, exif=exif, xmp=b"SECRET", comment="SECRET", pnginfo=notes)
    assert b"SECRET" in data
    assert b"SECRET" not in prepare(data + b"SECRET", "a").data


@pytest.mark.parametrize("format_", ["JPEG", "PNG"])
def test_a_small_picture_keeps_its_very_pixels(format_):
    data = encoded(noise(), format_, exif=camera_exif())
    assert prepared(data).tobytes() == Image.open(io.BytesIO(data)).tobytes()
    assert prepare(prepare(data, "a").data, "a") == prepare(data, "a")


@pytest.mark.parametrize(
    ("format_", "size", "expected"),
    [
        ("JPEG", (4000, 3000), (1600, 1200)),
        ("PNG", (100, 3200), (50, 1600)),
        ("PNG", (5000, 1), (1600, 1)),
        ("PNG", (1600, 9), (1600, 9)),
    ],
)
def test_a_large_picture_shrinks_to_1600_pixels(format_, size, expected):
    image = prepared(encoded(Image.new("RGB", size, RED), format_))
    assert (image.format, image.size, colour(image)) == (format_, expected, RED)


@pytest.mark.parametrize(("mode", "expected"), [("RGB", "JPEG"), ("RGBA", "WEBP")])
def test_a_heavy_photo_in_a_png_becomes_light(mode, expected):
    image = prepared(encoded(noise((900, 800), mode), "PNG", compress_level=0))
    assert (image.format, image.mode, image.size) == (expected, mode, (900, 800))


@pytest.mark.parametrize("width", [100, 3200])
@pytest.mark.parametrize("mode", ["RGBA", "LA", "P"])
def test_a_black_line_on_a_transparent_png_stays_both(mode, width):
    drawing = Image.new("RGBA", (width, 40))
    ImageDraw.Draw(drawing).line((0, 20, width, 20), "black", 4)
    image = prepared(encoded(drawing.convert(mode), "PNG")).convert("RGBA")
    assert image.getpixel((5, 0))[3] == 0
    assert image.getpixel((5, image.height // 2)) == pytest.approx((0, 0, 0, 255), abs=60)


@pytest.mark.parametrize("width", [40, 3200])
@pytest.mark.parametrize("format_", ["GIF", "PNG", "WEBP"])
def test_an_animation_keeps_its_frames_pace_and_transparency(format_, width):
    frames = [Image.new("RGBA", (width, 20)) for _ in range(3)]
    for number, fill in enumerate((RED, GREEN, BLUE)):
        frames[number].paste(fill, (number * width // 3, 0, (number + 1) * width // 3, 20))
    options = {"duration": [100, 200, 300], "loop": 0, "disposal": 2 if format_ == "GIF" else 0}
    image = prepared(
        encoded(frames[0], format_, save_all=True, append_images=frames[1:], **options)
    )
    assert (image.width, image.n_frames, image.info["loop"]) == (min(width, 1600), 3, 0)
    for number, frame in enumerate(ImageSequence.Iterator(image)):
        pixels = frame.convert("RGBA")
        assert colour(pixels, (number + 0.5) / 3) == (RED, GREEN, BLUE)[number]
        assert pixels.getpixel((int((number + 1.5) % 3 * image.width / 3), 5))[3] == 0
        assert frame.info["duration"] == options["duration"][number]


def test_the_still_that_an_animated_png_has_for_old_viewers_is_no_frame():
    still, *frames = (Image.new("RGB", (8, 8), fill) for fill in (RED, GREEN, BLUE))
    image = prepared(encoded(still, "PNG", save_all=True, append_images=frames, default_image=True))
    assert [colour(frame) for frame in ImageSequence.Iterator(image)] == [GREEN, BLUE]


@pytest.mark.parametrize(
    ("mode", "fill", "format_", "expected"),
    [
        ("CMYK", (0, 255, 255, 0), "JPEG", RED),
        ("CMYK", (0, 255, 255, 0), "TIFF", RED),
        ("I;16", 0x8000, "PNG", (128, 128, 128)),
        ("I;16", 0x8000, "TIFF", (128, 128, 128)),
        ("I;16B", 0x8080, "TIFF", (128, 128, 128)),
        ("F", 0.5, "TIFF", (128, 128, 128)),
        ("1", 1, "TIFF", (255, 255, 255)),
        *(("RGB", RED, name, RED) for name in ("BMP", "GIF", "WEBP", "AVIF", "JPEG2000")),
    ],
)
def test_colours_survive_every_mode_and_format(mode, fill, format_, expected):
    image = prepared(encoded(Image.new(mode, (1700, 16), fill), format_))
    assert image.format in ("PNG", "JPEG")
    assert image.mode in ("L", "RGB")
    assert colour(image) == expected


def swapping_profile() -> bytes:
    """sRGB with its red and blue exchanged, under another name."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    profile = profile.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    return profile.replace("sRGB".encode("utf-16-be"), "Swap".encode("utf-16-be"))


@pytest.mark.parametrize(
    ("profile", "expected"),
    [(swapping_profile(), BLUE), (b"junk" * 40, RED)],
    ids=["own", "broken"],
)
@pytest.mark.parametrize("format_", ["JPEG", "PNG"])
def test_a_colour_profile_is_applied_before_it_goes(format_, profile, expected):
    image = prepared(encoded(Image.new("RGB", (16, 16), RED), format_, icc_profile=profile))
    assert colour(image) == expected
    assert not image.info.get("icc_profile")


def test_a_linear_srgb_profile_is_not_taken_for_srgb():
    space = QColorSpace(QColorSpace.NamedColorSpace.SRgbLinear)
    assert "sRGB" in space.description()
    profile = bytes(space.iccProfile().data())
    data = encoded(Image.new("RGB", (8, 8), (55, 55, 55)), "PNG", icc_profile=profile)
    assert colour(prepared(data)) == (128, 128, 128)


def test_a_ten_bit_heic_in_display_p3_keeps_its_colours():
    # Four stripes, written with pillow-heif. It names its colour space by number, with no profile.
    image = prepared((Path(__file__).parent / "display-p3.heic").read_bytes())
    stripes = [(200, 40, 40), (40, 160, 70), (50, 80, 200), (128, 128, 128)]
    for number, stripe in enumerate(stripes):
        assert image.getpixel((32 * number + 16, 16)) == pytest.approx(stripe, abs=5)


@pytest.mark.parametrize(
    ("primaries", "transfer", "stored"),
    [(1, 13, (40, 160, 70)), (12, 13, (80, 158, 80)), (9, 13, (102, 154, 83)), (1, 8, (5, 90, 16))],
)
def test_an_avif_is_read_in_the_colour_space_that_it_names(primaries, transfer, stored):
    data = encoded(Image.new("RGB", (16, 16), stored), "AVIF", quality=100)
    at = data.index(b"colrnclx") + 8
    data = data[:at] + struct.pack(">HH", primaries, transfer) + data[at + 4 :]
    for image in (prepared(data), decoded(data, "a", 100)):
        assert image.getpixel((8, 8)) == pytest.approx((40, 160, 70), abs=7)


def test_the_bright_half_of_an_hlg_photo_does_not_turn_white():
    data = encoded(Image.new("RGB", (16, 16), (160, 160, 160)), "AVIF")
    at = data.index(b"colrnclx") + 8
    assert colour(prepared(data[:at] + struct.pack(">HH", 9, 18) + data[at + 4 :])) == (160,) * 3


@pytest.mark.parametrize(
    ("bits", "zero_is_black", "samples"),
    [(12, 1, b"\xc0\x0c\x00"), (32, 1, b"\0\0\0\xc0" * 2), (16, 0, b"\xff\x3f" * 2)],
)
def test_a_deep_grey_scan_keeps_its_brightness(bits, zero_is_black, samples):
    tags = {256: 2, 257: 1, 258: bits, 262: zero_is_black, 273: 8, 278: 1, 279: len(samples)}
    entries = b"".join(struct.pack("<HHII", tag, 4, 1, value) for tag, value in tags.items())
    data = struct.pack("<4sI8sH", b"II*\0", 16, samples, len(tags)) + entries + bytes(4)
    assert prepared(data).getpixel((0, 0)) == pytest.approx(191, abs=1)


def test_of_a_tiff_with_many_pages_the_first_is_taken():
    first, second = (Image.new("RGB", (8, 8), fill) for fill in (RED, BLUE))
    data = encoded(first, "TIFF", save_all=True, append_images=[second], compression="tiff_lzw")
    assert (prepared(data).n_frames, colour(prepared(data))) == (1, RED)


@pytest.mark.parametrize(
    ("paint", "alpha"),
    [
        ('fill="rgba(40, 160, 70, 0.5)"', 128),
        ('fill="#28a04680"', 128),
        ('fill="hsl(135, 60%, 39.2%)"', 255),
        ('fill="rgb(15.7%, 62.7%, 27.5%)"', 255),
        ('fill="#28a046 icc-color(Print, 0.7, 0, 0.9, 0.1)"', 255),
        ('style="fill: rgb(40 160 70 / 50%)"', 128),
        ('style="fill: light-dark(rgb(40, 160, 70), rgb(0, 0, 0))"', 255),
        ('style="fill: light-dark(var(--unknown, #28a046), #000)"', 255),
        ('class="leaf"', 255),
    ],
)
def test_an_svg_keeps_its_colours_in_every_notation(qapp, paint, alpha):
    drawing = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 1">'
        "<style>:root { --green: #28a046 } .leaf { fill: var(--green) }</style>"
        f'<rect width="40" height="1" {paint}/></svg>'
    )
    image = prepared(drawing.encode()).convert("RGBA")
    assert image.getpixel((9, 9)) == pytest.approx((40, 160, 70, alpha), abs=2)


def test_an_svg_is_painted_without_the_files_that_it_links_to(tmp_path):
    private = make_file(tmp_path / "private.png", png("blue"))
    drawing = make_file(
        tmp_path / "a.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        'viewBox="0 0 20 10"><rect width="10" height="10" fill="red"/>'
        f'<image x="10" width="10" height="10" xlink:href="{private}"/></svg>',
    )
    # In a process of its own: it starts a kind of Qt application that cannot show widgets.
    code = (
        "import sys, pathlib; from quizeditor.media.pictures.preparing import prepare;"
        "path = pathlib.Path(sys.argv[1]); path.write_bytes(prepare(path.read_bytes(), 'a').data)"
    )
    result = python(code, drawing)
    assert result.returncode == 0, result.stderr
    with Image.open(drawing) as image:
        assert (image.format, image.size, colour(image, 0.25)) == ("PNG", (1600, 800), RED)
        assert image.getpixel((1200, 400))[3] == 0


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "empty file"),
        (b"<!doctype html><html>", "web page"),
        (b"%PDF-1.4", "PDF format"),
        (b"Words", "not a picture"),
        (b"<svg><g></svg>", "damaged"),
    ],
)
def test_what_cannot_be_used_is_refused_with_its_cause(data, words):
    with pytest.raises(QuizError, match=f"“a.png”.*{words}"):
        prepare(data, "a.png")
