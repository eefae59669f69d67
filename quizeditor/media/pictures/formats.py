"""Tells a picture's format from its first bytes, whatever its name says."""

import re

# What a package may hold, with the usual suffix first.
PACKAGE_SUFFIXES = {
    "PNG": (".png", ".apng"),
    "JPEG": (".jpg", ".jpeg", ".jpe", ".jfif"),
    "GIF": (".gif",),
    "WebP": (".webp",),
    "BMP": (".bmp", ".dib"),
}
CONVERTIBLE_SUFFIXES = {
    "HEIC": (".heic", ".heif"),
    "AVIF": (".avif",),
    "TIFF": (".tif", ".tiff"),
    "SVG": (".svg",),
    "ICO": (".ico",),
    "JPEG 2000": (".jp2",),
}
READABLE = PACKAGE_SUFFIXES | CONVERTIBLE_SUFFIXES
SUFFIXES = tuple(suffix for suffixes in READABLE.values() for suffix in suffixes)

# A small file can describe an animation that takes hours to decode. Frames past this go unchecked.
CHECKED_ANIMATION_PIXELS = 400_000_000

_SIGNATURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "WebP": rb"RIFF....WEBP",
    "BMP": rb"BM.{12}[\x0c\x10\x28\x34\x38\x40\x6c\x7c]\0\0\0",
    "AVIF": rb"....ftyp(?:avi[fs]|m[is]f1.{4}(?:.{4}){0,6}?avi[fs])",
    "HEIC": rb"....ftyp(?:hei[cxms]|hev[cxms]|m[is]f1)",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "ICO": rb"\0\0\x01\0[\x01-\x40]\0",
    "JPEG 2000": rb"\0\0\0\x0cjP  |\xff\x4f\xff\x51",
    "JPEG XL": rb"\xff\x0a|\0\0\0\x0cJXL ",
    "PDF": rb"%PDF-",
    "PSD": rb"8BPS",
    "EMF": rb"\x01\0\0\0.{36} EMF",
    "WMF": rb"\xd7\xcd\xc6\x9a|[\x01\x02]\0\x09\0\0[\x01\x03]",
    "EPS": rb"%!PS|\xc5\xd0\xd3\xc6",
    "XCF": rb"gimp xcf",
}
_FIRST_TAG = re.compile(r"<(?![?!])(?:\w+:)?(\w+)")


class UnreadableKindError(Exception):
    """The picture may be sound, but is of a kind that no decoder of ours is known to take."""


def sniff(data: bytes) -> str | None:
    """A format's name, "HTML" for a web page, or None."""
    for name, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            return name
    encoding = "utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"
    head = data[:8192].decode(encoding, "replace").lstrip()
    tag = _FIRST_TAG.search(re.sub(r"(?s)<!--.*?-->", "", head)) if head[:1] == "<" else None
    return {"svg": "SVG", "html": "HTML", "head": "HTML"}.get(tag[1].lower()) if tag else None


def webp_pixels(data: bytes) -> int:
    """From the header alone: the decoder takes memory for the whole picture as it opens it."""

    def field(at: int, bits: int, skip: int = 0) -> int:
        return int.from_bytes(data[at : at + 4], "little") >> skip & (1 << bits) - 1

    if data[12:16] == b"VP8X":
        return (field(24, 24) + 1) * (field(27, 24) + 1)
    if data[12:16] == b"VP8L":
        return (field(21, 14) + 1) * (field(21, 14, skip=14) + 1)
    return field(26, 14) * field(28, 14) if data[12:16] == b"VP8 " else 0


def has_picture_suffix(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)
