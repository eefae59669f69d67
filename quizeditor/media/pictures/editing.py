"""Opens a picture for editing, and makes the files that a sketch describes."""

from typing import NamedTuple

from PIL import Image

from quizeditor import limits
from quizeditor.media.pictures.decoding import identify, opened_in_colour
from quizeditor.media.pictures.pixels import normalised, without_idle_alpha
from quizeditor.media.pictures.preparing import PHOTO_FORMATS, Prepared, encode, is_animation, lossy
from quizeditor.render.sketch import Look, Sketch

# More than a package needs, so that a detail cropped from a large photo is still sharp.
_WORKING_SIDE = 4096


class Original(NamedTuple):
    pixels: Image.Image
    is_photo: bool
    is_animation: bool


def open_original(data: bytes, name: str) -> Original:
    """Upright, and of an animation the first frame. Raises QuizError."""
    format_ = identify(data, name)
    with opened_in_colour(data, format_, name) as image:
        moves = is_animation(image, format_)
        return Original(normalised(image, _WORKING_SIDE), format_ in PHOTO_FORMATS, moves)


def edited(original: Original, sketch: Sketch, look: Look) -> Prepared:
    """Encoded afresh from what can be seen, so that nothing covered is left in the bytes."""
    from quizeditor.render.marks import drawn

    return encoded(drawn(original.pixels, sketch, look, limits.PREPARED_SIDE), original, sketch)


def encoded(image: Image.Image, original: Original, sketch: Sketch) -> Prepared:
    """What was drawn, in the format that suits its original."""
    image = without_idle_alpha(image)
    return lossy(image, has_lines=bool(sketch.shown())) if original.is_photo else encode(image)
