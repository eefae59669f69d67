"""Decodes JPEGs with simplejpeg, which reports the damage that Pillow paints over.

It is only a shortcut, and is not installed where it has no wheel.
"""

from functools import cache
from types import ModuleType

from PIL import Image

from quizeditor.media.pictures.jpeg import Jpeg, frame_of
from quizeditor.media.pictures.jpeg_scans import is_plain, scans_of


@cache
def _library() -> ModuleType | None:
    try:
        import simplejpeg
    except ImportError:
        return None
    module: ModuleType = simplejpeg
    return module


def complaint_about(data: bytes) -> str | None:
    """None if the picture is sound. Else libjpeg's first complaint, or "" if it was not asked."""
    library, frame = _library(), frame_of(data)
    if library is None or not frame.is_common:
        return ""
    space = "CMYK" if len(frame.components) == 4 else "GRAY"
    try:
        library.decode_jpeg(data, space, min_width=1, min_height=1, min_factor=8, strict=True)
    except ValueError as error:
        return str(error)
    return None


def decoded_strictly(jpeg: Image.Image, data: bytes, side: int) -> Image.Image | None:
    """Decodes for `normalised`, and proves it sound, in one pass. None at any doubt.

    Raises ValueError if its scans do not add up to a picture.
    """
    library, frame = _library(), frame_of(data)
    if library is None or jpeg.mode != "RGB" or not frame.is_common:
        return None
    if not is_plain(data, frame):
        scans_of(Jpeg(data))
    # By a power of two, for which libjpeg has its fastest code.
    factor = next(each for each in (8, 4, 2, 1) if each == 1 or max(jpeg.size) // each >= side)
    width, height = (-(-length // factor) for length in jpeg.size)
    try:
        pixels = library.decode_jpeg(data, "RGB", min_width=width, min_height=height, strict=True)
    except ValueError:
        return None
    result = Image.fromarray(pixels)
    result.info.update(jpeg.info)
    return result
