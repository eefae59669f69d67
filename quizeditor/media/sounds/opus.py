"""Makes the positions of an Opus track's pages agree with the sound in them."""

from quizeditor.media.sounds.ogg_pages import FULL, LAST, pages_of

# A frame's samples at 48 kHz, by the top five bits of its packet: SILK, hybrid and CELT.
_FRAME_SAMPLES = (480, 960, 1920, 2880) * 3 + (480, 960) * 2 + (120, 240, 480, 960) * 4
_HEADERS = 2


def for_decoder(track: bytes) -> bytes:
    """Some recorders number their pages by the clock. Browsers play that; libsndfile refuses it."""
    if not next(pages_of(track)).body.startswith(b"OpusHead"):
        return track
    pages, packets, position, begun = [], 0, 0, b""
    for page in pages_of(track):
        at, before = 0, position
        for size in page.lacing:
            begun, at = begun or page.body[at : at + size], at + size
            if size < FULL:
                position += _samples_in(begun) if packets >= _HEADERS else 0
                packets, begun = packets + 1, b""
        # The last page may end within its packets, to leave out the encoder's padding.
        is_right = position == before or (page.flags & LAST and before < page.position < position)
        pages.append(page if is_right else page._replace(position=position))
    return b"".join(page.written() for page in pages)


def _samples_in(packet: bytes) -> int:
    if not packet:
        return 0
    frames = (1, 2, 2, int.from_bytes(packet[1:2]) & 0x3F)[packet[0] & 3]
    return frames * _FRAME_SAMPLES[packet[0] >> 3]
