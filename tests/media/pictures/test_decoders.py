"""What the native decoders are given, and what happens where one is not installed."""

import base64
import io
import json
import random
from itertools import compress

import pytest
from PIL import Image
from PySide6.QtCore import QMimeData

from quizeditor.errors import QuizError
from quizeditor.gui.widgets.clipboard import pictures_in
from quizeditor.media.pictures import jpeg_strict
from quizeditor.media.pictures.inspection import inspect
from quizeditor.media.pictures.jpeg import Jpeg
from quizeditor.media.pictures.jpeg_probe import doubtful_intervals
from quizeditor.media.pictures.jpeg_scans import scans_of
from quizeditor.media.pictures.preparing import prepare
from tests.media.pictures.varieties.jpeg_writer import lossless_jpeg
from tests.media.pictures.varieties.model import drawing, overwritten
from tests.support.packages import FIXTURES, encoded, illustrated, make_folder
from tests.support.processes import python, quizeditor

WIDE_LOSSLESS = lossless_jpeg(Image.new("L", (3300, 16), 200))


def test_a_lossless_jpeg_is_repaired_from_the_command_line(tmp_path):
    files = {"index.xml": illustrated("scan.jpg"), "scan.jpg": WIDE_LOSSLESS}
    folder, repaired = make_folder(tmp_path / "quiz", files), tmp_path / "repaired.zip"
    result = quizeditor("validate", folder)
    assert result.returncode == 1
    assert "unusual kind of JPEG picture, which browsers do not show" in result.stdout
    assert quizeditor("repair", folder, "-o", repaired).returncode == 0
    report = json.loads(quizeditor("validate", "--json", repaired).stdout)
    assert report["packages"][0]["findings"] == []


def test_a_jpeg_without_an_end_marker_is_repaired_without_loss():
    whole = encoded(drawing(), "JPEG")
    assert prepare(whole[:-2], "a") == prepare(whole, "a")


@pytest.mark.parametrize(
    ("missing", "words"),
    [
        ("pi_heif", "is in the HEIC format"),
        ("pillow_heif pi_heif", "is a HEIC photo, and the part of QuizEditor that reads those is"),
        ("_pillow_heif pi_heif", "is a HEIC photo, and the part of QuizEditor that reads those is"),
    ],
    ids=["with a decoder", "without", "with one that does not load"],
)
def test_a_heic_photo_says_whether_it_can_be_converted(tmp_path, missing, words):
    files = {"index.xml": illustrated("a.heic"), "a.heic": (FIXTURES / "photo.heic").read_bytes()}
    code = (
        f"import sys; sys.modules.update(dict.fromkeys({missing.split()}));"
        "from quizeditor.cli import main; main()"
    )
    result = python(code, "validate", "--json", make_folder(tmp_path, files))
    [finding] = json.loads(result.stdout)["packages"][0]["findings"]
    assert (finding["code"], finding["fixable"]) == ("image-format", missing == "pi_heif")
    assert words in finding["message"]


def is_sound(data: bytes) -> bool:
    try:
        inspect(data, "a")
    except QuizError:
        return False
    return True


@pytest.mark.parametrize(
    "options",
    [{}, {"subsampling": 0, "optimize": True}, {"restart_marker_rows": 1}, {"progressive": True}],
    ids=str,
)
def test_without_simplejpeg_the_same_damage_is_found(monkeypatch, options):
    pytest.importorskip("simplejpeg")
    data, rng = encoded(drawing((160, 120)), "JPEG", quality=90, **options), random.Random(1)
    files = [data]
    for at in rng.sample(range(len(data) // 4, len(data) - 600), 8):
        files += [
            data[:at] + data[-2:],
            data[:at] + data[at + 400 :],
            data[:at] + data[at - 400 :],
            overwritten(data, at, bytes(200)),
            overwritten(data, at, rng.randbytes(200).replace(b"\xff", b"\0")),
        ]
    verdicts = list(map(is_sound, files))
    assert verdicts[0]
    assert sum(verdicts) < len(files) / 4
    # Counting units cannot see a lone bad code after which the count comes out right.
    is_countable = [
        "bad Huffman" not in (jpeg_strict.complaint_about(each) or "") for each in files
    ]
    monkeypatch.setattr(jpeg_strict, "_library", lambda: None)
    assert list(compress(map(is_sound, files), is_countable)) == list(
        compress(verdicts, is_countable)
    )


@pytest.mark.parametrize("options", [{}, {"subsampling": 1}, {"restart_marker_blocks": 7}], ids=str)
def test_an_ordinary_photo_needs_no_slow_check_without_simplejpeg(options):
    jpeg = Jpeg(encoded(drawing((160, 120)).point(lambda level: level // 2), "JPEG", **options))
    assert doubtful_intervals(jpeg, *scans_of(jpeg)) == []


def svg(body: str) -> bytes:
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {spaces} viewBox="0 0 40 4">{body}</svg>'.encode()


def embedding(data: bytes) -> str:
    address = "data:image/png;base64," + base64.encodebytes(data).decode()
    return f'<image width="40" height="4" preserveAspectRatio="none" xlink:href="{address}"/>'


def test_a_picture_inside_a_drawing_is_decoded_by_us():
    # Qt would show it upside down.
    exif = Image.Exif()
    exif[0x0112] = 3
    picture = Image.new("RGB", (40, 4), "red")
    picture.paste("blue", (20, 0, 40, 4))
    result = prepare(svg(embedding(encoded(picture, "PNG", exif=exif))), "a")
    assert Image.open(io.BytesIO(result.data)).getpixel((100, 80)) == (0, 0, 255)


BOX = '<rect id="n0" width="9" height="4"/>'
UNPAINTABLE = {
    "a picture that only Qt would read": embedding(b"P1 1 1 1"),
    "a marker on itself": '<marker id="m"><path d="M0 0h5" marker-end="url(#m)"/></marker>',
    "a long chain": BOX + "".join(f'<use id="n{n + 1}" xlink:href="#n{n}"/>' for n in range(99)),
    "a billion copies": BOX
    + "".join(f'<g id="n{n + 1}">' + f'<use xlink:href="#n{n}"/>' * 10 + "</g>" for n in range(9)),
    "a deep nest": "<g>" * 99 + BOX + "</g>" * 99,
}


@pytest.mark.parametrize("kind", UNPAINTABLE)
def test_a_drawing_that_qt_cannot_be_trusted_with_is_refused(kind):
    with pytest.raises(QuizError, match="unusual kind of SVG"):
        prepare(svg(UNPAINTABLE[kind]), "a")


@pytest.mark.parametrize(
    ("kind", "data"),
    [("image/pjpeg", WIDE_LOSSLESS), ("image/x-portable-bitmap", b"P1 1 1 1")],
    ids=["known", "unknown"],
)
def test_a_copied_file_of_any_picture_type_is_not_left_to_qt(kind, data):
    mime = QMimeData()
    mime.setData(kind, data)
    mime.setData("application/x-qt-image", b"")
    assert [each.source for each in pictures_in(mime)] == [data]
