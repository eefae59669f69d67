"""Decides whether a JPEG is sound, by the fastest means that can tell."""

import io
import re

from PIL import Image

from quizeditor.media.pictures.jpeg import Jpeg, frame_of
from quizeditor.media.pictures.jpeg_codes import LONGEST_FLUSH, CodeChecker, is_filler
from quizeditor.media.pictures.jpeg_probe import doubtful_intervals
from quizeditor.media.pictures.jpeg_scans import Scan, is_plain, scans_of
from quizeditor.media.pictures.jpeg_strict import complaint_about

_LEFT_AT_END = re.compile(r"(\d+) extraneous bytes before marker 0xd9")
# libjpeg's words for broken picture data, as opposed to a header that it does not like.
_DAMAGE = re.compile(r"premature end|bad huffman code|instead of RST", re.IGNORECASE)
# Chromium gives up on a picture that has as many.
_TOO_MANY_SCANS = 100


def verify(data: bytes) -> bool:
    """Raises ValueError or OSError for damage. Returns whether browsers show the picture."""
    frame = frame_of(data)
    if is_plain(data, frame) and complaint_about(data) is None:
        return True
    jpeg = Jpeg(data)
    scans = scans_of(jpeg)
    # Arithmetic code may end anywhere, so nothing tells of damage inside it.
    if not frame.is_arithmetic and not _passes_strictly(jpeg):
        _check_without_simplejpeg(jpeg, scans)
    return frame.is_common and jpeg.has_end and len(scans) < _TOO_MANY_SCANS


def _passes_strictly(jpeg: Jpeg) -> bool:
    """Raises ValueError for damage. False means: cannot tell."""
    # The strict decoder also refuses harmless oddities, all outside the picture's own data.
    complaint = complaint_about(jpeg.stripped())
    if complaint is None:
        return True
    if _DAMAGE.search(complaint):
        raise ValueError(complaint)
    if leftover := _LEFT_AT_END.search(complaint):
        count = int(leftover[1])
        return count <= LONGEST_FLUSH or is_filler(jpeg.scans[-1].rstrip(b"\xff"), count)
    return False


def _check_without_simplejpeg(jpeg: Jpeg, scans: list[Scan]) -> None:
    checker, is_decoded = CodeChecker(jpeg.frame, scans), False
    for scan in scans:
        intervals = scan.intervals()
        if jpeg.frame.is_baseline and len(scans) == 1:
            doubtful = doubtful_intervals(jpeg, scan)
            intervals, is_decoded = doubtful, len(doubtful) < len(intervals)
        for units, code in intervals:
            checker.check(scan, units, code)
    if jpeg.frame.is_common and not is_decoded:
        # For what libjpeg refuses in the tables and headers.
        with Image.open(io.BytesIO(jpeg.stripped()), formats=["JPEG"]) as image:
            image.draft("L", (1, 1))
            image.load()
