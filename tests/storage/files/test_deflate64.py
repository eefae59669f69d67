"""Deflate64 zips, with inflate64 and without it."""

import random
import shutil
import struct
import subprocess
import sys
import tracemalloc
import zipfile
import zlib

import pytest

import quizeditor
from quizeditor.errors import QuizError
from quizeditor.storage.files.zips import list_zip
from tests.support.packages import (
    codes_in,
    encoded,
    illustrated,
    make_file,
    make_folder,
    noise,
    zip_bytes,
)

SEVEN_ZIP = shutil.which("7zz") or shutil.which("7z")
DEFLATE64 = 9


@pytest.fixture(params=["inflate64", "python"])
def decoder(request, monkeypatch):
    if request.param == "python":
        monkeypatch.setitem(sys.modules, "inflate64", None)
    else:
        pytest.importorskip("inflate64")


pytestmark = pytest.mark.usefixtures("decoder")


def by_seven_zip(tmp_path, files, level=5):
    if not SEVEN_ZIP:
        pytest.skip("7-Zip is not installed")
    command = [SEVEN_ZIP, "a", "-tzip", "-mm=Deflate64", f"-mx={level}", "../quiz.zip", *files]
    subprocess.run(
        command, cwd=make_folder(tmp_path / "in", files), check=True, capture_output=True
    )
    with zipfile.ZipFile(tmp_path / "quiz.zip") as archive:
        assert {each.compress_type for each in archive.infolist()} == {DEFLATE64}
    return tmp_path / "quiz.zip"


def zip_of_stream(path, stream: bytes, data: bytes):
    """A zip whose one file, "a", claims that `stream` unpacks to `data`."""
    written = bytearray(zip_bytes({"a": stream}, zipfile.ZIP_STORED))
    for method in (8, written.rindex(b"PK\x01\x02") + 10):
        struct.pack_into("<H", written, method, DEFLATE64)
        struct.pack_into("<3I", written, method + 6, zlib.crc32(data), len(stream), len(data))
    return make_file(path, bytes(written))


def read(path) -> bytes:
    return list_zip(path).files["a"].read("a")


def stored_block(data: bytes) -> bytes:
    return b"\0" + struct.pack("<2H", len(data), len(data) ^ 0xFFFF) + data


def last_block(*matches) -> bytes:
    """With the fixed codes. Each match is a length, a distance code and its extra bits' value."""

    def number(value, width):
        return f"{value:0{width}b}"[::-1] if width else ""

    bits = "1" + number(1, 2)
    for length, code, extra in matches:
        bits += "11000101" + number(length - 3, 16)  # length code 285
        bits += f"{code:05b}" + number(extra, max(0, code // 2 - 1))
    bits += "0000000"
    return int(bits[::-1], 2).to_bytes(-(-len(bits) // 8), "little")


@pytest.mark.parametrize("level", [1, 5, 9])
def test_what_seven_zip_packs_with_long_distances_is_read(tmp_path, level):
    chance = random.Random(level)
    near, far = chance.randbytes(40_000), chance.randbytes(60_000)
    words = b" ".join(chance.choices([chance.randbytes(n % 9) for n in range(500)], k=30_000))
    data = near * 2 + far * 2 + bytes(70_000) + words + chance.randbytes(140_000)
    path = by_seven_zip(tmp_path, {"a": data}, level)
    assert path.stat().st_size < len(zlib.compress(data, 9)) - 80_000  # only a 64 KB window can
    assert read(path) == data


def test_a_quiz_opens_and_is_ready(tmp_path):
    picture = encoded(noise((100, 50)).resize((200, 200), 0), "BMP")
    path = by_seven_zip(tmp_path, {"index.xml": illustrated("a.bmp"), "a.bmp": picture})
    assert codes_in(path) == []
    assert quizeditor.load(path).pictures["a.bmp"] == picture


def test_the_longest_lengths_and_distances_are_read(tmp_path):
    """7-Zip reads length code 285 but never writes it, so this stream is made here."""
    start = random.Random(0).randbytes(65_536)
    matches = [(65_538, 31, 16_383), (300, 30, 0), (1000, 0, 0), (3, 31, 0)]
    data = bytearray(start)
    for length, distance in [(65_538, 65_536), (300, 32_769), (1000, 1), (3, 49_153)]:
        for _each in range(length):
            data.append(data[-distance])
    stream = stored_block(start[:1]) + stored_block(start[1:]) + last_block(*matches)
    path = zip_of_stream(tmp_path / "a.zip", stream, bytes(data))
    assert read(path) == data
    if SEVEN_ZIP:
        subprocess.run([SEVEN_ZIP, "t", path], check=True, capture_output=True)


def test_no_more_is_unpacked_than_the_zip_declares(tmp_path):
    stream = stored_block(b"x") + last_block(*[(65_538, 0, 0)] * 5000)  # 328 MB
    path = zip_of_stream(tmp_path / "a.zip", stream, b"x" * 20_000)
    tracemalloc.start()
    try:
        with pytest.raises(QuizError, match="damaged inside the zip"):
            read(path)
        assert tracemalloc.get_traced_memory()[1] < 30 * 2**20
    finally:
        tracemalloc.stop()


def test_reading_again_and_again_takes_no_more_memory(tmp_path):
    data = random.Random(0).randbytes(65_000)
    path = zip_of_stream(tmp_path / "a.zip", stored_block(data) + last_block(), data)
    read(path)
    tracemalloc.start()
    try:
        assert all(read(path) == data for _each in range(30))
        assert tracemalloc.get_traced_memory()[0] < 10 * len(data)
    finally:
        tracemalloc.stop()


def test_a_damaged_or_cut_stream_is_a_finding(tmp_path):
    data = b" ".join(b"%d" % (n * n) for n in range(600))
    stream = zlib.compress(data, wbits=-15)  # With no long match, it is Deflate64 too.
    assert read(zip_of_stream(tmp_path / "a.zip", stream, data)) == data
    for at in [*range(60), *range(60, len(stream) - 2, 37)]:
        for spoilt in (stream[:at], stream[:at] + bytes([stream[at] ^ 0x14]) + stream[at + 1 :]):
            with pytest.raises(QuizError, match="damaged inside the zip"):
                read(zip_of_stream(tmp_path / "a.zip", spoilt, data))
