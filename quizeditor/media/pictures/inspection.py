"""Decodes a picture to learn whether it is sound, and what it is."""

import re
from dataclasses import dataclass, replace

from PIL import ExifTags, Image

from quizeditor.media.pictures import bmp, jpeg_checking
from quizeditor.media.pictures.decoding import decoded_bmp, explained, frames_of, identify, opened
from quizeditor.media.pictures.formats import CHECKED_ANIMATION_PIXELS
from quizeditor.media.pictures.gif import Gif
from quizeditor.media.pictures.png import Png

_XMP_POSITION = re.compile(rb"GPSLatitude\s*(?:=\s*[\"']|>)\s*[-+0]*[1-9]")


@dataclass(frozen=True, slots=True)
class Facts:
    format: str
    width: int = 0
    height: int = 0
    has_position: bool = False
    needs_converting: bool = False  # sound, but of a kind that browsers do not show


def inspect(data: bytes, name: str) -> Facts:
    """Raises QuizError for a picture that is damaged, too large or of an unknown format."""
    format_ = identify(data, name)
    if format_ == "SVG":
        # Painting it would load Qt, and a package may not hold one anyway.
        return Facts(format_)
    if format_ == "BMP":
        return _inspect_bmp(data, name)
    with opened(data, format_, name) as image:
        size = image.size
        is_shown = verify(image, data, format_, name)
        return Facts(format_, *size, _has_position(image), needs_converting=not is_shown)


def _inspect_bmp(data: bytes, name: str) -> Facts:
    if inner := bmp.embedded(data):
        return replace(inspect(inner, name), format="BMP", needs_converting=True)
    with explained("BMP", name):
        image, is_shown = decoded_bmp(data, name)
    return Facts("BMP", *image.size, needs_converting=not is_shown)


def verify(image: Image.Image, data: bytes, format_: str, name: str) -> bool:
    """Raises if an opened picture is damaged. Returns whether browsers show its kind."""
    if format_ == "JPEG":
        return jpeg_checking.verify(data)
    if format_ == "GIF":
        return Gif(data).verify()
    if format_ == "PNG":
        png = Png(data)
        if not png.verify() and any(image.histogram()[png.colours :]):
            raise ValueError("a colour that the palette does not have")
        return True
    budget = CHECKED_ANIMATION_PIXELS
    for frame in frames_of(image, name):
        frame.load()
        budget -= max(frame.width * frame.height, 20_000)
        if budget < 0:
            break
    return True


def _has_position(image: Image.Image) -> bool:
    try:
        # Not a PNG's own method, which decodes it in search of what we have moved to the front.
        exif = Image.Image.getexif(image) if image.format == "PNG" else image.getexif()
        latitude = exif.get_ifd(ExifTags.IFD.GPSInfo).get(ExifTags.GPS.GPSLatitude)
        # With no fix, or with location turned off, phones write zeros or 0/0.
        if latitude and any(float(part) > 0 for part in latitude):
            return True
    except Exception:  # Metadata that cannot be read gives nothing away.
        pass
    xmp = image.info.get("xmp") or b""
    return bool(_XMP_POSITION.search(xmp.encode() if isinstance(xmp, str) else xmp))
