"""Huge and hostile packages, each in a process whose memory is capped."""

import io
import json
import os
import socket
import struct
import zipfile

import pytest
from PIL import Image

from quizeditor.limits import MB
from tests.support.faulty import png_claiming
from tests.support.packages import (
    codes_in,
    encoded,
    illustrated,
    index,
    jpeg,
    make_file,
    make_folder,
    make_zip,
    png,
    question,
    zip_bytes,
)
from tests.support.processes import linux_only, python

pytestmark = linux_only

CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
from quizeditor.cli import main
main(["validate", "--json", sys.argv[1]])
"""


def capped(path) -> list[dict]:
    # Each thread reserves address space that it never uses, so many cores would fill the cap.
    result = python(CAPPED, path, OPENBLAS_NUM_THREADS="1", MALLOC_ARENA_MAX="1")
    path.unlink()
    assert result.stderr == ""
    return json.loads(result.stdout)["packages"][0]["findings"]


def declaring(size: int, data: bytes) -> bytes:
    """The zip, with this size declared for its last entry."""
    at = data.rindex(b"PK\x01\x02") + 24
    return data[:at] + struct.pack("<I", size) + data[at + 4 :]


def jpeg_claiming(side: int, **options) -> bytes:
    return jpeg(**options).replace(b"\x08\0\x0c\0\x10", struct.pack(">BHH", 8, side, side), 1)


def webp_claiming(side: int) -> bytes:
    data = encoded(Image.new("RGB", (8, 8)), "WEBP")
    return data[:26] + struct.pack("<HH", side, side) + data[30:]


def gif_growing_to(side: int) -> bytes:
    frame = b"," + struct.pack("<4H", 0, 0, side, side) + b"\0\x02\x02\x44\x01\0;"
    return encoded(Image.new("RGB", (8, 8)), "GIF")[:-1] + frame


def with_index(*body: str) -> bytes:
    return zip_bytes({"index.xml": index(*body)}, zipfile.ZIP_STORED)


def with_picture(data: bytes) -> bytes:
    return zip_bytes({"index.xml": illustrated("a"), "a": data})


def attributes(count: int) -> str:
    return "".join(f' a{number}=""' for number in range(count))


PAST_A_LIMIT = {
    "100,001 questions; the limit is 100,000": lambda: with_index(*[question()] * 100_001),
    "10,000,002 elements; the limit is 2,000,000": lambda: with_index("<a/>" * 10**7),
    "attributes; the limit is 2,000,000": lambda: with_index(f"<a{attributes(200)}/>" * 10_001),
    "201 deep": lambda: with_index("<a>" * 5000 + "</a>" * 5000),
    "“index.xml” is 65 MB in size; the limit is 64 MB": lambda: declaring(65 * MB, with_index()),
    "“a” is 65 MB in size; the limit is 64 MB": lambda: declaring(65 * MB, with_picture(png())),
    "3.0 GB; the limit is 2 GB": lambda: declaring(3072 * MB, with_picture(png())),
    "20,001 files": lambda: zip_bytes({str(n): "" for n in range(20_001)}, zipfile.ZIP_STORED),
    "81 megapixels; the limit is 64": lambda: with_picture(jpeg_claiming(9000, progressive=True)),
    "225 megapixels; the limit is 210": lambda: with_picture(jpeg_claiming(15_000)),
    "10,000 megapixels; the limit is 64": lambda: with_picture(png_claiming(10**5, 10**5)),
    "196 megapixels; the limit is 64": lambda: with_picture(webp_claiming(14_000)),
    "144 megapixels; the limit is 64": lambda: with_picture(gif_growing_to(12_000)),
}


@pytest.mark.parametrize("words", PAST_A_LIMIT)
def test_a_refusal_names_the_limit_and_the_value(tmp_path, words):
    (finding,) = capped(make_file(tmp_path / "q.zip", PAST_A_LIMIT[words]()))
    assert finding["code"] == "limit-exceeded"
    assert words in finding["message"].replace("\u00a0", " ")


# Within the limits, but careless code would take minutes over each, or all memory.
HOSTILE = {
    "ampersands": (lambda: question("&" * 30 * MB), {"xml-malformed"}),
    "end tags": (lambda: "</a>" * 8 * MB, {"xml-malformed"}),
    "attributes": (lambda: question().replace(">", f"{attributes(10**5)}>", 1), {"schema-invalid"}),
    "attributes of a text": (
        lambda: question().replace("<text>", f"<text{attributes(10**5)}>"),
        {"schema-invalid"},
    ),
    "comments": (lambda: question() + "<!----><?a?>" * 200_000, set()),
    "garbling": (lambda: question("Â" * 100_000 + "\u00a0"), {"text-garbled", "question-too-long"}),
    "spaces in a tag": (lambda: f'<a{" " * 10**6}b="c"d"e/>' + question(), {"xml-malformed"}),
    "accents": (lambda: question("a" + "\u0301\u0316" * 300_000), {"question-too-long"}),
}


@pytest.mark.parametrize("kind", HOSTILE)
def test_a_hostile_index_ends_in_findings(tmp_path, kind):
    body, codes = HOSTILE[kind]
    findings = capped(make_file(tmp_path / "index.xml", index(body())))
    assert {finding["code"] for finding in findings} == codes


def test_a_bomb_that_lies_about_its_size_is_not_unpacked(tmp_path):
    with zipfile.ZipFile(
        buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as zip_:
        zip_.writestr("index.xml", bytes(80 * MB))
    (finding,) = capped(make_file(tmp_path / "q.zip", declaring(MB, buffer.getvalue())))
    assert finding["code"] == "package-unreadable"


def test_a_200_megapixel_photo_is_only_heavy(tmp_path):
    photo = encoded(Image.new("L", (16_320, 12_240)), "JPEG")
    path = make_zip(tmp_path / "q.zip", {"index.xml": illustrated("a.jpg"), "a.jpg": photo})
    assert [finding["code"] for finding in capped(path)] == ["image-heavy"]


def test_a_text_that_fills_the_whole_index_is_read(tmp_path):
    findings = capped(make_file(tmp_path / "index.xml", index(question("čebela " * 7 * MB))))
    assert [finding["code"] for finding in findings] == ["question-too-long"]


@pytest.mark.parametrize(("name", "size"), [("index.xml", 65), ("a.png", 65), ("film.mp4", 2049)])
def test_the_limits_hold_for_folders_too(tmp_path, name, size):
    make_folder(tmp_path, {"index.xml": illustrated("a.png"), "a.png": png()})
    with (tmp_path / name).open("ab") as file:
        file.truncate(size * MB)
    assert codes_in(tmp_path) == ["limit-exceeded"]


WATCHED = """
import sys
from quizeditor.cli import main
sys.addaudithook(lambda event, args: event == "open" and print(args[0], args[1], file=sys.stderr))
main(["validate", sys.argv[1]])
"""


def test_nothing_outside_the_package_is_read_written_or_fetched(tmp_path):
    # Opening a pipe blocks, so even the XML parser's own reading would show, as a timeout.
    os.mkfifo(pipe := tmp_path / "outside.png")
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}"
        text = illustrated(str(pipe), "../outside.png", pipe.as_uri(), f"{url}/a.png", "link.png")
        hints = (
            'xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation'
        )
        text = text.replace("<quiz ", f'<!DOCTYPE quiz SYSTEM "{pipe}"><quiz {hints}="{url}/q" ')
        folder = make_folder(tmp_path / "quiz", {"index.xml": text})
        (folder / "link.png").symlink_to(pipe)
        result = python(WATCHED, folder)
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert "5 errors" in result.stdout
    touched = [line for line in result.stderr.splitlines() if str(tmp_path) in line]
    assert touched == [f"{folder / 'index.xml'} r"]
