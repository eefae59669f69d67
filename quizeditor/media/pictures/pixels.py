"""Brings any decoded picture to upright 8-bit sRGB, which every later step can rely on."""

import io
import re

from PIL import ExifTags, Image

_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_LINEAR = re.compile(r"linear|g10\b", re.IGNORECASE)


def is_srgb(profile: bytes) -> bool:
    """By its name. The linear sRGB of a deep picture has the same colours, but other greys."""
    from PIL import ImageCms

    try:
        name = ImageCms.ImageCmsProfile(io.BytesIO(profile)).profile.profile_description or ""
    except OSError:
        return False
    return "sRGB" in name and not _LINEAR.search(name)


def turn_of(image: Image.Image) -> Image.Transpose | None:
    """The turn that a camera asks for."""
    try:
        return _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # Damaged metadata must not cost the picture.
        return None


def fitted(size: tuple[int, int], side: int) -> tuple[int, int]:
    scale = min(1.0, side / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def normalised(image: Image.Image, side: int) -> Image.Image:
    """The current frame in mode L, RGB or RGBA, at most `side` long, and with no metadata."""
    size = fitted(image.size, side)
    image.draft(None, size)
    image.load()
    turn, profile = turn_of(image), image.info.get("icc_profile")
    result = _eight_bit(image).resize(size, Image.Resampling.LANCZOS, reducing_gap=3.0)
    result = _from_profile(result, profile)
    if not profile and (nclx := image.info.get("nclx_profile")):
        from quizeditor.render.colour_spaces import in_srgb

        result = in_srgb(result, nclx["color_primaries"], nclx["transfer_characteristics"])
    if turn is not None:
        result = result.transpose(turn)
    result = without_idle_alpha(result)
    result.info.clear()
    return result


def without_idle_alpha(image: Image.Image) -> Image.Image:
    is_opaque = image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255)
    return image.convert("RGB") if is_opaque else image


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):
        # Pillow's own conversion clips at 255, which would turn a 16-bit scan white.
        tags = getattr(image, "tag_v2", {})
        bits = tags.get(ExifTags.Base.BitsPerSample, (16,))[0]
        if image.mode == "I" and bits == 32 and tags.get(ExifTags.Base.SampleFormat, (1,))[0] == 1:
            # Pillow takes these for signed numbers.
            wide = Image.frombytes("F", image.size, image.tobytes(), "raw", "F;32N")
        else:
            wide = image if image.mode == "F" else image.convert("I").convert("F")
            bits = min(bits, 16)
        brightest = wide.getextrema()[1]
        is_unit = image.mode == "F" and isinstance(brightest, float) and brightest <= 1
        scale = 255 if is_unit else 1 if image.mode == "F" else 255 / (2**bits - 1)
        grey = wide.point(lambda value: value * scale + 0.5).convert("L")
        if "transparency" in image.info:
            grey.info["transparency"] = image.info["transparency"]
            return grey.convert("RGBA")
        is_zero_white = tags.get(ExifTags.Base.PhotometricInterpretation) == 0
        return grey.point(lambda value: 255 - value) if is_zero_white else grey
    if image.has_transparency_data:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    if image.mode in ("L", "RGB", "CMYK"):
        return image
    return image.convert("L" if image.mode == "1" else "RGB")


def _from_profile(image: Image.Image, profile: bytes | None) -> Image.Image:
    """The profile is metadata and goes, so the colours are first converted to sRGB."""
    if profile and not is_srgb(profile):
        from PIL import ImageCms

        try:
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            mode = "RGBA" if image.mode == "RGBA" else "RGB"
            srgb = ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, source, srgb, outputMode=mode) or image
        except (OSError, ImageCms.PyCMSError):
            pass  # Browsers ignore a damaged or unsuitable profile too.
    return image.convert("RGB") if image.mode == "CMYK" else image
