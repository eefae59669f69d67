"""Lets Pillow open HEIC photos, with whichever decoder is installed."""

from functools import cache


@cache
def enable_heic() -> bool:
    """False if there is no decoder, or its libraries do not load."""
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
