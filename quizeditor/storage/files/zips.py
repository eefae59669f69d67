"""Lists the files of a zip, and reads them without ever unpacking more than they declare."""

import io
import re
import stat
import struct
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from quizeditor import limits
from quizeditor.errors import QuizError
from quizeditor.findings import found
from quizeditor.libdeflate import libdeflate
from quizeditor.storage.files.listing import Listing, is_index_name
from quizeditor.storage.files.stored import StoredFile
from quizeditor.storage.files.zip_names import decode_names
from quizeditor.text.names import base_name

_LOCAL_HEADER = struct.Struct("<4s22xHH")
_ENCRYPTED = 0x1
_DEFLATE64 = 9
_DOS_FOLDER = 0x10
_LONGEST_DIRECTORY = 64 * limits.MB
_LONGEST_ENDING = 22 + 0xFFFF
_LEADS_OUTSIDE = re.compile(r"^/|^[A-Za-z]:/|(?:^|/)\.\.(?:/|$)|\0")


class _CountingReader(io.BufferedReader):
    """zipfile takes the directory in one read and then builds every entry, so count them first."""

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(min(size, _LONGEST_DIRECTORY) if size and size > 0 else size)
        # Folders have entries too, so only a count far past the limit is proof.
        if (entries := data.count(b"PK\x01\x02")) > 3 * limits.FILES.most:
            limits.FILES.check(entries, Path(self.name).name)
        return data


def list_zip(path: Path) -> Listing:
    """Raises OSError if the file cannot be opened, and QuizError if it is no usable zip."""
    if _is_one_part(path):
        raise QuizError.because(found("package-unreadable", "split", name=path.name))
    entries = _directory(path)
    files = [entry for entry in entries if not _is_folder(entry)]
    limits.FILES.check(len(files), path.name)
    limits.UNPACKED_BYTES.check(sum(entry.file_size for entry in files), path.name)
    if any(entry.flag_bits & _ENCRYPTED for entry in files):
        raise QuizError.because(found("package-unreadable", "password"))
    if any(entry.compress_type not in _UNPACKERS for entry in files):
        raise QuizError.because(found("package-unreadable", "method"))

    listing = Listing()
    names = decode_names(files, partial(_index_bytes, path, files))
    for entry, written in zip(files, names, strict=True):
        name = "/".join(part for part in written.split("/") if part not in ("", "."))
        is_link = entry.create_system == 3 and stat.S_ISLNK(entry.external_attr >> 16)
        if is_link or not name or _LEADS_OUTSIDE.search(written):
            listing.findings.append(found("path-unsafe", file=written))
            continue
        if name in listing.files:
            listing.findings.append(found("name-collision", "twice", file=name))
        # Of two with one name the later wins, as it does when a zip is unpacked.
        listing.files[name] = StoredFile(partial(read_entry, path, entry, name), entry.file_size)
    return listing


def _is_one_part(path: Path) -> bool:
    """Whether this is the first or the last part of a zip that was split, as for e-mail."""
    with path.open("rb") as file:
        head = file.read(4)
        file.seek(max(0, path.stat().st_size - _LONGEST_ENDING))
        _before, has_end, end = file.read().rpartition(b"PK\x05\x06")
    if not has_end:
        return head == b"PK\x07\x08"
    # Some tools number the one part of a whole zip 1, so the number alone is no proof.
    return end[:2] not in (b"\0\0", b"\xff\xff") and not head.startswith(b"PK")


def _is_folder(entry: zipfile.ZipInfo) -> bool:
    # Some tools mark a folder by its attributes alone.
    is_marked = entry.external_attr & _DOS_FOLDER or stat.S_ISDIR(entry.external_attr >> 16)
    return entry.orig_filename.endswith(("/", "\\")) or bool(is_marked and not entry.file_size)


def _directory(path: Path) -> list[zipfile.ZipInfo]:
    with _CountingReader(io.FileIO(path)) as file:
        try:
            with zipfile.ZipFile(file) as archive:
                return archive.infolist()
        except (zipfile.BadZipFile, NotImplementedError, ValueError, OverflowError, OSError) as e:
            raise QuizError.because(found("package-unreadable", "cut", name=path.name)) from e


def _index_bytes(path: Path, entries: list[zipfile.ZipInfo]) -> bytes:
    for entry in entries:
        if is_index_name(base_name(entry.filename)) and entry.file_size <= limits.INDEX_BYTES.most:
            try:
                return read_entry(path, entry, entry.filename)
            except QuizError:
                break  # Reported when the index is read in earnest.
    return b""


def read_entry(path: Path, entry: zipfile.ZipInfo, name: str) -> bytes:
    """The bytes of one file. Raises QuizError, with a finding about `name`, or OSError.

    The zip is opened afresh: threads need no lock, and Windows lets the teacher move the file.
    zipfile's own reader would unpack bzip2 and LZMA without bound before it looks at the size.
    """
    if entry.compress_type not in _UNPACKERS:
        raise QuizError.because(found("package-unreadable", "method"))
    with path.open("rb") as file:
        try:
            file.seek(entry.header_offset)
            signature, *lengths = _LOCAL_HEADER.unpack(file.read(_LOCAL_HEADER.size))
            file.seek(sum(lengths), io.SEEK_CUR)
            packed = file.read(min(entry.compress_size, 2 * entry.file_size + 1024))
            data = _UNPACKERS[entry.compress_type](packed, entry.file_size)
        except (struct.error, zlib.error, ValueError, OverflowError, OSError):
            signature = data = b""
    is_whole = len(data) == entry.file_size and _crc32(data) == entry.CRC
    if signature != b"PK\x03\x04" or not is_whole:
        raise QuizError.because(found("package-unreadable", "checksum", file=name))
    return data


def _inflate(packed: bytes, size: int) -> bytes:
    """libdeflate is twice as fast, but only zlib reads a stream that its writer never ended."""
    if fast := libdeflate():
        with suppress(fast.DeflateError):
            return bytes(fast.deflate_decompress(packed, size + 1))
    return zlib.decompressobj(-zlib.MAX_WBITS).decompress(packed, size + 1)


def _crc32(data: bytes) -> int:
    return int((libdeflate() or zlib).crc32(data))


def _unpack_deflate64(packed: bytes, size: int) -> bytes:
    from quizeditor.storage.files.deflate64 import inflate

    return inflate(packed, size + 1)


def _unpack_bzip2(packed: bytes, size: int) -> bytes:
    import bz2

    return bz2.BZ2Decompressor().decompress(packed, size + 1)


def _unpack_lzma(packed: bytes, size: int) -> bytes:
    import lzma

    # A zip has four bytes of its own before the settings. No dictionary need outgrow the file.
    dictionary = 1 << max(12, size.bit_length())
    header = packed[4:5] + struct.pack("<Iq", dictionary, -1)
    try:
        return lzma.LZMADecompressor(lzma.FORMAT_ALONE).decompress(header + packed[9:], size)
    except lzma.LZMAError as error:
        raise ValueError(error) from error


_UNPACKERS: dict[int, Callable[[bytes, int], bytes]] = {
    zipfile.ZIP_STORED: lambda packed, size: packed,
    zipfile.ZIP_DEFLATED: _inflate,
    _DEFLATE64: _unpack_deflate64,
    zipfile.ZIP_BZIP2: _unpack_bzip2,
    zipfile.ZIP_LZMA: _unpack_lzma,
}
