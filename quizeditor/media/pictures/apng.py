"""Puts the frames of an animated PNG together. Pillow does it wrongly where frames are blended."""

from collections.abc import Iterator

from PIL import Image

from quizeditor.media.pictures.decoding import decoded
from quizeditor.media.pictures.png import Png

_CLEAR_AFTER, _UNDO_AFTER = 1, 2


def composed_frames(image: Image.Image, data: bytes, name: str) -> Iterator[Image.Image]:
    """As a browser shows them, each with its duration and the opened picture's metadata."""
    png, canvas = Png(data), Image.new("RGBA", image.size)
    for frame in png.frames():
        patch = decoded(png.still_of(frame), name, max(image.size)).convert("RGBA")
        shown = canvas.copy()
        if frame.is_blended:
            shown.alpha_composite(patch, frame.corner)
        else:
            shown.paste(patch, frame.corner)
        if frame.disposal != _UNDO_AFTER:
            canvas = shown.copy()
        if frame.disposal == _CLEAR_AFTER:
            canvas.paste(Image.new("RGBA", patch.size), frame.corner)
        shown.info = {**image.info, "duration": frame.milliseconds}
        shown.info.pop("transparency", None)  # It is in the alpha by now.
        yield shown
