"""Opens pictures within our limits, and only with a decoder that is known to take their kind."""

import io
import re
import struct
import threading
import warnings
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache

from PIL import Image, ImageFile, ImageSequence, PngImagePlugin, features

from quizeditor import limits
from quizeditor.errors import QuizError
from quizeditor.findings import found
from quizeditor.media.pictures import bmp, formats, jpeg, jpeg_checking
from quizeditor.media.pictures.formats import UnreadableKindError
from quizeditor.media.pictures.gif import Gif
from quizeditor.media.pictures.pixels import normalised
from quizeditor.media.pictures.png import Png

# Pillow's guards are lower than our limits, which are checked before any pixel is decoded. The
# one on pixels stays as a backstop: it raises at twice this, for frames that outgrow a header.
Image.MAX_IMAGE_PIXELS = limits.BASELINE_JPEG_PIXELS.most // 2
PngImagePlugin.MAX_TEXT_CHUNK = 16 * limits.MB
# Pillow warns of odd metadata in sound pictures; a teacher can do nothing about it.
warnings.filterwarnings("ignore", module=r"PIL\.")

_PILLOW_NAMES = {"WebP": "WEBP", "HEIC": "HEIF", "JPEG 2000": "JPEG2000"}
_NCLX_BOX = re.compile(rb"\0\0\0\x13colrnclx(.{4})", re.DOTALL)
_REFUSALS = (OSError, ValueError, SyntaxError)
_LARGE_PIXELS = 24_000_000
_one_large_picture = threading.RLock()


def identify(data: bytes, name: str) -> str:
    """The picture's format, if it is one that we can decode."""
    limits.PICTURE_BYTES.check(len(data), name)
    format_ = formats.sniff(data)
    if format_ in formats.READABLE:
        return format_
    if format_ in (None, "HTML"):
        case = "web-page" if format_ else "not-a-picture" if data else "empty"
        raise QuizError.because(found("image-damaged", case, file=name))
    raise QuizError.because(found("image-format", "unsupported", file=name, format=format_))


@contextmanager
def opened(data: bytes, format_: str, name: str) -> Iterator[Image.Image]:
    """The picture, as a rule not yet decoded. Any failure inside the block is a QuizError."""
    with explained(format_, name):
        if format_ == "SVG":
            from quizeditor.media.pictures.svg import svg_to_png

            data, format_ = svg_to_png(data, decoded), "PNG"
        data, format_ = unwrapped(data, format_)
        with _open(data, format_, name) as image:
            pixels = image.width * image.height
            if format_ != "JPEG":
                limits.PIXELS.check(pixels, name)
            with _room_for(pixels):
                yield image


@contextmanager
def opened_in_colour(data: bytes, format_: str, name: str) -> Iterator[Image.Image]:
    """As `opened`, at the first frame shown, with the colour space that Pillow drops of an AVIF."""
    with opened(data, format_, name) as image:
        if format_ == "AVIF" and (box := _NCLX_BOX.search(data)):
            keys = ("color_primaries", "transfer_characteristics")
            image.info["nclx_profile"] = dict(zip(keys, struct.unpack(">HH", box[1]), strict=True))
        if isinstance(image, PngImagePlugin.PngImageFile) and image.default_image:
            # It begins with a still for viewers that cannot animate.
            image.seek(1)
            image.decoderconfig = ()  # Else Pillow fails on a second interlaced frame.
        yield image


def decoded(data: bytes, name: str, side: int) -> Image.Image:
    """A picture's first frame, for showing. Raises QuizError."""
    with opened_in_colour(data, identify(data, name), name) as image:
        return normalised(image, side)


def unwrapped(data: bytes, format_: str) -> tuple[bytes, str]:
    """The JPEG or PNG inside a BMP, and any other picture as it is."""
    inner = bmp.embedded(data) if format_ == "BMP" else None
    return (inner, formats.sniff(inner) or format_) if inner else (data, format_)


@contextmanager
def explained(format_: str, name: str) -> Iterator[None]:
    """Turns whatever a decoder raises into a QuizError."""
    try:
        yield
    except QuizError:
        raise
    except UnreadableKindError as error:
        variant = found("image-format", "variant", file=name, format=format_)
        raise QuizError.because(variant) from error
    except Image.DecompressionBombError as error:
        pixels = int(next(word for word in str(error).replace("(", " ").split() if word.isdigit()))
        limit = limits.BASELINE_JPEG_PIXELS if format_ == "JPEG" else limits.PIXELS
        raise QuizError.because(limit.finding(pixels, name)) from error
    except Exception as error:
        # On damaged input, decoders raise anything from SyntaxError to struct.error.
        raise QuizError.because(found("image-damaged", file=name)) from error


def frames_of(image: Image.Image, name: str) -> Iterator[Image.Image]:
    """The frames of an opened picture, not yet decoded. The pages of a TIFF differ in size."""
    for frame in ImageSequence.Iterator(image):
        limits.PIXELS.check(frame.width * frame.height, name)
        yield frame


def _open(data: bytes, format_: str, name: str) -> Image.Image:
    """Our own reading of the header comes first: a decoder gets only the kinds that it takes."""
    if format_ == "JPEG":
        return _open_jpeg(data, name)
    if format_ == "PNG":
        return _open_png(Png(data))
    if format_ == "GIF":
        gif = Gif(data)
        limits.PIXELS.check(gif.width * gif.height, name)
        return _by_pillow(gif.stripped(), format_)
    if format_ == "BMP":
        return decoded_bmp(data, name).image
    if format_ == "WebP":
        limits.PIXELS.check(formats.webp_pixels(data), name)
    if format_ == "HEIC" and not _enable_heic():
        raise QuizError.because(found("image-format", "no-decoder", file=name))
    if format_ == "AVIF" and not features.check_module("avif"):  # Not in every build of Pillow.
        raise QuizError.because(found("image-format", "unsupported", file=name, format=format_))
    try:
        return _by_pillow(data, format_)
    except _REFUSALS as error:
        if format_ == "TIFF":  # It has more variants than Pillow knows, cameras' raw files too.
            raise UnreadableKindError from error
        raise


@cache
def _enable_heic() -> bool:
    """Lets Pillow open HEIC photos. False if there is no decoder, or its libraries do not load."""
    try:
        try:
            import pillow_heif as decoder
        except ImportError:
            # The portable program has this one, which leaves out an encoder under the GPL.
            import pi_heif as decoder  # type: ignore[no-redef]
        decoder.libheif_version()
    except ImportError:
        return False
    decoder.register_heif_opener(thumbnails=False)
    return True


def decoded_bmp(data: bytes, name: str) -> bmp.Decoded:
    bitmap = bmp.Bmp(data)
    limits.PIXELS.check(bitmap.width * bitmap.height, name)
    with _room_for(bitmap.width * bitmap.height):
        return bitmap.decoded()


def _open_png(png: Png) -> Image.Image:
    try:
        image = _by_pillow(png.stripped(keep_telling=True), "PNG")
    except _REFUSALS:
        # Pillow refuses metadata that browsers skip, so the pixels get a chance without it.
        image = _by_pillow(png.stripped(), "PNG")
    if "transparency" in image.info and not png.is_indexed:
        # Pillow brings the pixels to eight bits, but not this colour.
        image.info["transparency"] = png.clear_colour()
    return image


def _open_jpeg(data: bytes, name: str) -> Image.Image:
    frame, parts = jpeg.frame_of(data), None
    if not frame.height or data.rfind(jpeg.END) < frame.first_scan_at:
        parts = jpeg.Jpeg(data)
        frame = parts.frame
    pixels = frame.width * frame.height
    (limits.BASELINE_JPEG_PIXELS if frame.is_baseline else limits.PIXELS).check(pixels, name)
    if parts:
        # Once it has an end marker, Pillow would paint over a cut.
        jpeg_checking.verify(data := parts.completed())
    try:
        image = _by_pillow(data, "JPEG")
    except _REFUSALS:
        image = _by_pillow(jpeg.Jpeg(data).stripped(), "JPEG")
    if frame.is_common:
        return image
    # The caller gets plain pixels, and so cannot ask libjpeg for a smaller size.
    with image, _room_for(pixels):
        image.decodermaxblock = len(data)  # libjpeg cannot pause within arithmetic code.
        try:
            return image.copy()
        except OSError as error:
            raise UnreadableKindError from error


def _by_pillow(data: bytes, format_: str) -> ImageFile.ImageFile:
    return Image.open(io.BytesIO(data), formats=[_PILLOW_NAMES.get(format_, format_)])


def _room_for(pixels: int) -> AbstractContextManager[object]:
    return _one_large_picture if pixels > _LARGE_PIXELS else nullcontext()
