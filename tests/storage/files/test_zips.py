"""Zips as the tools that teachers have really make them."""

import io
import shutil
import stat
import struct
import sys
import zipfile
import zlib

import pytest

from quizeditor.storage.opening import open_package
from tests.support.packages import (
    RawName,
    codes_in,
    findings_in,
    illustrated,
    index,
    make_file,
    make_folder,
    make_zip,
    png,
    zip_bytes,
)
from tests.support.processes import posix_only, run

INDEX, PICTURE = illustrated("a.png"), png()
QUIZ = {"index.xml": INDEX, "a.png": PICTURE}
WRAPPED = {f"quiz/{name}": content for name, content in QUIZ.items()}


def entry(name: str, attributes: int, system: int = 3) -> zipfile.ZipInfo:
    info = zipfile.ZipInfo(name)
    info.external_attr, info.create_system = attributes, system
    return info


def with_field(data: bytes, offset: int, value: bytes) -> bytes:
    """Overwrites a field of the last entry in the zip's directory."""
    at = data.rindex(b"PK\x01\x02") + offset
    return data[:at] + value + data[at + len(value) :]


LAYOUTS = {
    "flat": (QUIZ, []),
    "zip -r": ({"quiz/": "", **WRAPPED}, ["wrapper-folder"]),
    "unpacked and zipped again": (
        {f"quiz/{name}": content for name, content in WRAPPED.items()},
        ["wrapper-folder"],
    ),
    "Finder": (
        {**WRAPPED, "__MACOSX/": "", "__MACOSX/quiz/._index.xml": "\0\5", "quiz/.DS_Store": ""},
        ["wrapper-folder", "clutter"],
    ),
    "a Mac's memory stick": ({**QUIZ, "._index.xml": "\0\5", "._a.png": "\0\5"}, ["clutter"]),
    "Explorer": ({**QUIZ, "Thumbs.db": "", "desktop.ini": ""}, ["clutter"]),
    "PowerShell 5": (
        {b"quiz\\": "", b"quiz\\index.xml": INDEX, b"quiz\\a.png": PICTURE},
        ["wrapper-folder"],
    ),
    "tar -a": ({"./": "", "./index.xml": INDEX, "./a.png": PICTURE}, []),
    "jar": ({"META-INF/": "", "META-INF/MANIFEST.MF": "", **QUIZ}, ["clutter"]),
    "a Git folder": ({".git/HEAD": "", ".git/index": "", **QUIZ}, ["clutter"]),
    "a network disk": ({"@eaDir/a.png/a.jpg": "", ".AppleDouble/a.png": "", **QUIZ}, ["clutter"]),
    "notes named index": ({**WRAPPED, "index.txt": "Notes"}, ["file-unused", "wrapper-folder"]),
    "a cloud download": ({"/": "", **QUIZ}, []),
    "a DOS folder without a slash": ({entry("quiz", 0x10, 0): "", **WRAPPED}, ["wrapper-folder"]),
    "a Unix folder without a slash": ({entry("empty", stat.S_IFDIR << 16): "", **QUIZ}, []),
    "a note beside the folder": ({**WRAPPED, "read me.txt": ""}, ["file-unused", "wrapper-folder"]),
    "an old copy inside": ({**QUIZ, "old/index.xml": index()}, ["file-unused"]),
    "a copy beside it": ({**QUIZ, "index (1).xml": index()}, ["file-unused"]),
    "two that Windows takes for one": ({**QUIZ, "Index.xml": index()}, ["name-collision"]),
    "one name twice": ([("a.png", png("blue")), *QUIZ.items()], ["name-collision"]),
    "Notepad's suffix": ({"index.xml.txt": INDEX, "a.png": PICTURE}, ["index-name"]),
    "a hidden suffix": ({"index.xml.xml": INDEX, "a.png": PICTURE}, ["index-name"]),
    "another name": ({"kviz.xml": INDEX, "a.png": PICTURE}, ["index-name"]),
}


@pytest.mark.parametrize("kind", LAYOUTS)
def test_layouts(tmp_path, kind):
    files, expected = LAYOUTS[kind]
    path = make_zip(tmp_path / "q.zip", files)
    assert codes_in(path) == expected
    assert open_package(path).snapshot.files["a.png"].read("a.png") == PICTURE


@pytest.mark.parametrize(
    "method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA]
)
def test_compression_methods(tmp_path, method):
    path = make_zip(tmp_path / "q.zip", {**QUIZ, "Thumbs.db": ""}, method)
    assert codes_in(path) == ["clutter"]


def test_a_zip_is_read_where_libdeflate_is_not_installed(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "deflate", None)
    assert codes_in(make_zip(tmp_path / "q.zip", QUIZ)) == []
    damaged = with_field(zip_bytes(QUIZ), 16, b"\0\0\0\0")
    assert codes_in(make_file(tmp_path / "q.zip", damaged)) == ["package-unreadable"]


def test_a_deflate_stream_that_was_flushed_but_never_ended(tmp_path):
    packer = zlib.compressobj(wbits=-zlib.MAX_WBITS)
    stream = packer.compress(PICTURE) + packer.flush(zlib.Z_SYNC_FLUSH)
    data = zip_bytes({**QUIZ, "a.png": stream}, zipfile.ZIP_STORED)
    data = with_field(data, 10, struct.pack("<H", zipfile.ZIP_DEFLATED))
    data = with_field(data, 16, struct.pack("<III", zlib.crc32(PICTURE), len(stream), len(PICTURE)))
    assert codes_in(make_file(tmp_path / "q.zip", data)) == []


def test_a_streamed_zip64_with_a_comment(tmp_path):
    class Pipe(io.BytesIO):
        def seek(self, *_):
            raise OSError

    with zipfile.ZipFile(pipe := Pipe(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.comment = b"From the cloud"
        for name, data in (("index.xml", INDEX.encode()), ("a.png", PICTURE)):
            with archive.open(name, "w", force_zip64=True) as file:
                file.write(data)
    assert codes_in(make_file(tmp_path / "q.zip", pipe.getvalue())) == []


@pytest.mark.parametrize(("name", "stub"), [("q.ZIP", b""), ("q", b""), ("q.exe", b"MZ" * 500)])
def test_a_zip_is_known_by_its_content(tmp_path, name, stub):
    assert codes_in(make_file(tmp_path / name, stub + zip_bytes(QUIZ))) == []


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("čebela.png", "cp852"),
        ("ŠOLA Žiri.png", "cp852"),
        ("č.png", "cp852"),
        ("čebela.png", "cp1250"),
        ("šola.png", "iso8859-2"),
        ("čebela.png", "utf-8"),
        ("Straße.png", "cp850"),
        ("Straße.png", "cp1252"),
        ("città.png", "cp850"),
        ("città.png", "cp437"),
        ("caffè.png", "cp1252"),
        ("è.png", "cp850"),
        ("пчела.png", "cp866"),
        ("表.png", "cp932"),
    ],
)
def test_names_are_read_as_the_zipping_tool_meant_them(tmp_path, name, encoding):
    text = illustrated(name, title="Še čisto žive, è già così")
    files = {f"{name[:-4]}/index.xml".encode(encoding): text}
    files[f"{name[:-4]}/{name}".encode(encoding)] = PICTURE
    (finding,) = findings_in(make_zip(tmp_path / "q.zip", files))
    assert finding.code == "wrapper-folder"
    assert f"“{name[:-4]}”" in finding.message


@pytest.mark.parametrize(("name", "encoding"), [("čaša.txt", "cp852"), ("città.txt", "cp850")])
def test_a_name_that_the_index_does_not_mention_is_read_by_its_letters(tmp_path, name, encoding):
    (finding,) = findings_in(make_zip(tmp_path / "q.zip", {**QUIZ, name.encode(encoding): ""}))
    assert finding.file == name


def test_the_unicode_name_that_7zip_and_winrar_add_has_the_say(tmp_path):
    body = struct.pack("<BI", 1, zlib.crc32(b"_ebela.png")) + "čebela.png".encode()
    name = RawName(b"_ebela.png", struct.pack("<HH", 0x7075, len(body)) + body)
    files = {"index.xml": illustrated("čebela.png"), name: PICTURE}
    assert codes_in(make_zip(tmp_path / "q.zip", files)) == []


def test_a_decomposed_name_from_a_mac_is_a_mismatch(tmp_path):
    files = {"index.xml": illustrated("č.png"), "c\u030c.png".encode(): PICTURE}
    assert codes_in(make_zip(tmp_path / "q.zip", files)) == ["image-name-mismatch"]


@posix_only
@pytest.mark.parametrize(
    "command", [("zip", "-qr"), ("zip", "-qr", "-fz"), ("7z", "a"), ("7z", "a", "-mm=LZMA")]
)
def test_real_tools(tmp_path, command):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    make_folder(tmp_path / "kviz", {"index.xml": illustrated("ß.png"), "ß.png": PICTURE})
    assert run(*command, "q.zip", "kviz", cwd=tmp_path).returncode == 0
    assert codes_in(tmp_path / "q.zip") == ["wrapper-folder"]


@posix_only
@pytest.mark.skipif(not shutil.which("zip"), reason="zip is not installed")
@pytest.mark.parametrize("part", ["q.z01", "q.zip"])
def test_a_part_of_a_split_zip_is_called_so(tmp_path, part):
    make_folder(tmp_path / "kviz", {**QUIZ, "film.mp4": bytes(100_000)})
    assert run("zip", "-qr0", "-s", "64k", "q.zip", "kviz", cwd=tmp_path).returncode == 0
    (finding,) = findings_in(tmp_path / part)
    assert "only one part" in finding.message


STORED = zip_bytes({**QUIZ, "notes.txt": "Remember"}, zipfile.ZIP_STORED)
UNREADABLE = {
    "empty file": b"",
    "neither a zip nor a quiz": b"<html>Please sign in</html>",
    "RAR archive": b"Rar!\x1a\x07\x00",
    "7z archive": b"7z\xbc\xaf\x27\x1c",
    "cut short": STORED[:-40],
    "password": with_field(STORED, 8, b"\x01"),
    "compressed in a way": with_field(STORED, 10, b"\x62"),
    "“index.xml” is damaged": STORED.replace(b"Triglav", b"Trigluv"),
    "“a.png” is damaged": STORED.replace(b"IDAT", b"IDAX"),
    "“notes.txt” is damaged": STORED.replace(b"Remember", b"Remembex"),
}


@pytest.mark.parametrize("words", UNREADABLE)
def test_an_unreadable_zip_is_one_finding_that_names_the_cause(tmp_path, words):
    findings = findings_in(make_file(tmp_path / "q.zip", UNREADABLE[words]))
    (error,) = (finding for finding in findings if finding.severity == "error")
    assert error.code == "package-unreadable"
    assert words in error.message
    assert [finding for finding in findings if finding.file == error.file] == [error]


@pytest.mark.parametrize("size", [5, 5000])
def test_a_declared_size_that_is_untrue_is_damage(tmp_path, size):
    data = with_field(zip_bytes(QUIZ), 24, struct.pack("<I", size))
    assert codes_in(make_file(tmp_path / "q.zip", data)) == ["package-unreadable"]


@pytest.mark.parametrize(
    ("files", "words"),
    [({}, "no index.xml"), ({"quiz.zip": zip_bytes(QUIZ)}, "only another zip")],
    ids=["empty", "nested"],
)
def test_a_zip_with_no_index(tmp_path, files, words):
    (finding,) = findings_in(make_zip(tmp_path / "q.zip", files))
    assert finding.code == "index-missing"
    assert words in finding.message


@pytest.mark.parametrize(
    "name", [b"../x.png", b"a/../../x.png", b"..\\x.png", b"/x.png", b"C:\\x.png", b"x\0.png"]
)
def test_an_entry_that_leads_outside_is_left_out(tmp_path, name):
    path = make_zip(tmp_path / "q.zip", {**QUIZ, name: PICTURE})
    assert codes_in(path) == ["path-unsafe"]
    assert open_package(path).snapshot.files.keys() == {"a.png"}


@pytest.mark.parametrize("folder", ["", "quiz/"])
def test_a_link_is_refused_and_is_not_missing_as_well(tmp_path, folder):
    link = entry(f"{folder}a.png", (stat.S_IFLNK | 0o777) << 16)
    path = make_zip(tmp_path / "q.zip", {f"{folder}index.xml": INDEX, link: "../secret.png"})
    assert codes_in(path) == ["path-unsafe", *(["wrapper-folder"] if folder else [])]
