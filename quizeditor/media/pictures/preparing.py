"""Makes any picture fit for a package: upright, without metadata, and no larger than needed."""

import io
from typing import NamedTuple

from PIL import Image

from quizeditor import limits
from quizeditor.media.pictures.apng import composed_frames
from quizeditor.media.pictures.decoding import frames_of, identify, opened_in_colour, unwrapped
from quizeditor.media.pictures.formats import PACKAGE_SUFFIXES
from quizeditor.media.pictures.inspection import verify
from quizeditor.media.pictures.jpeg import Jpeg
from quizeditor.media.pictures.jpeg_strict import decoded_strictly
from quizeditor.media.pictures.pixels import is_srgb, normalised, turn_of
from quizeditor.media.pictures.png import Png

_ANIMATED_FORMATS = ("GIF", "PNG", "WebP", "AVIF")
PHOTO_FORMATS = ("JPEG", "HEIC")
# All frames of an animation are held in memory together.
_ANIMATION_PIXELS = 150_000_000
# Flat drawings and screenshots compress far below this many bytes a pixel; photos never do.
_PHOTO_DENSITY = 0.6


class Prepared(NamedTuple):
    data: bytes
    suffix: str


def prepare(data: bytes, name: str, side: int = limits.PREPARED_SIDE) -> Prepared:
    """Raises QuizError, which names the cause, where the picture cannot be used."""
    data, format_ = unwrapped(data, identify(data, name))
    with opened_in_colour(data, format_, name) as image:
        is_large_jpeg = format_ == "JPEG" and max(image.size) > side
        if is_large_jpeg and (sound := decoded_strictly(image, data, side)):
            return encode(normalised(sound, side), is_photo=True)
        # In the other formats, damage shows as they are decoded.
        is_shown = format_ not in ("JPEG", "PNG", "GIF") or verify(image, data, format_, name)
        if is_animation(image, format_):
            return _animation(image, data, format_, name)
        lossless = _stripped(image, data, format_, side)
        # Stripping a JPEG also gives it the end marker or the height that it lacked.
        if lossless and (is_shown or verify(image, lossless.data, format_, name)):
            return lossless
        return encode(normalised(image, side), is_photo=format_ in PHOTO_FORMATS)


def is_animation(image: Image.Image, format_: str) -> bool:
    """The pages of a TIFF, or the shots in a HEIC, are none."""
    return format_ in _ANIMATED_FORMATS and getattr(image, "n_frames", 1) > 1


def _stripped(image: Image.Image, data: bytes, format_: str, side: int) -> Prepared | None:
    """The very same pixels, where removing metadata is all that the picture needs."""
    if format_ not in ("JPEG", "PNG") or max(image.size) > side:
        return None
    profile = image.info.get("icc_profile")
    has_own_colours = image.mode == "CMYK" or (profile and not is_srgb(profile))
    if has_own_colours or turn_of(image) is not None:
        return None
    bare = (Jpeg if format_ == "JPEG" else Png)(data).stripped()
    return Prepared(bare, PACKAGE_SUFFIXES[format_][0]) if len(bare) <= limits.HEAVY_BYTES else None


def encode(image: Image.Image, *, is_photo: bool = False) -> Prepared:
    """PNG for drawings, which must stay sharp. JPEG for photos, or WebP if they are see-through."""
    if not is_photo:
        lossless = _saved(image, "PNG")
        size = len(lossless.data)
        is_dense = size > max(300_000, _PHOTO_DENSITY * image.width * image.height)
        if size <= limits.HEAVY_BYTES and (image.mode == "RGBA" or not is_dense):
            return lossless
    # It may be a screenshot, with coloured text on a photo.
    return lossy(image, has_lines=not is_photo)


def lossy(image: Image.Image, *, has_lines: bool) -> Prepared:
    """With `has_lines`, colour keeps its full resolution."""
    for quality in (88, 75, 55, 30):
        if image.mode == "RGBA":
            result = _saved(image, "WebP", quality=quality)
        else:
            result = _saved(image, "JPEG", quality=quality, subsampling=0 if has_lines else 2)
        if len(result.data) <= limits.HEAVY_BYTES:
            break
    return result


def _animation(image: Image.Image, data: bytes, format_: str, name: str) -> Prepared:
    count = getattr(image, "n_frames", 1)
    side = min(limits.PREPARED_SIDE, max(image.size))
    pixels = count * image.width * image.height * (side / max(image.size)) ** 2
    side = max(1, int(side * min(1.0, (_ANIMATION_PIXELS / pixels) ** 0.5)))
    # A GIF that names no loop count plays once; in the other formats 0 means for ever.
    loop = image.info.get("loop")
    frames, durations, canvas = [], [], (0, 0, *image.size)
    for frame in composed_frames(image, data, name) if format_ == "PNG" else frames_of(image, name):
        # Pillow widens a GIF for a frame that reaches over its edge, where browsers cut it off.
        shown = frame if frame.size == canvas[2:] else frame.crop(canvas)
        frames.append(normalised(shown, side).convert("RGBA"))
        durations.append(round(frame.info.get("duration") or 100))

    def saved(target: str, **options: object) -> Prepared:
        if loop is not None or target != "GIF":
            options["loop"] = 1 if loop is None else loop
        first, *rest = frames
        return _saved(
            first, target, save_all=True, append_images=rest, duration=durations, **options
        )

    if format_ == "GIF":
        result = saved("GIF", disposal=2)
    else:
        result = saved("PNG") if format_ == "PNG" else saved("WebP", quality=90)
    while len(result.data) > limits.HEAVY_BYTES:
        result = saved("WebP", quality=70, method=2)
        if len(result.data) <= limits.HEAVY_BYTES or side <= 320:
            break
        side = max(320, int(side * 0.9 * (limits.HEAVY_BYTES / len(result.data)) ** 0.5))
        frames = [normalised(frame, side).convert("RGBA") for frame in frames]
    return result


def _saved(image: Image.Image, format_: str, **options: object) -> Prepared:
    buffer = io.BytesIO()
    image.save(buffer, format_.upper(), **options)
    return Prepared(buffer.getvalue(), PACKAGE_SUFFIXES[format_][0])
