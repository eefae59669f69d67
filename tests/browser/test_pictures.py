"""Chromium agrees, pixel by pixel, with the verdict that each variety of picture gets from us."""

import pytest

from quizeditor import limits
from quizeditor.media.pictures.preparing import prepare
from tests.browser.viewer import Viewer
from tests.media.pictures.varieties.catalogue import GENERATORS, varieties_of
from tests.media.pictures.varieties.model import CONVERT, DAMAGED, READY, UNREADABLE, look_alike

pytestmark = [
    pytest.mark.parametrize("suffix", GENERATORS),
    pytest.mark.filterwarnings(r"ignore:::PIL\..*"),
]
# Adding a picture may encode it anew, with loss.
ENCODING_LOSS = 24


@pytest.fixture(scope="module")
def viewer(browser):
    return Viewer(browser)


def test_what_we_call_ready_is_shown_whole_and_what_we_refuse_is_not(viewer, suffix):
    # Of the other verdicts, some are shown by one version or build of Chromium and not by another.
    assert [
        (name, verdict.name)
        for name, verdict, data, frames, tolerance in varieties_of(suffix)
        if verdict in (READY, DAMAGED, UNREADABLE)
        and look_alike(viewer.frames(data, suffix), frames, tolerance) != (verdict is READY)
    ] == []


def test_a_sound_picture_is_shown_whole_once_added_or_repaired(viewer, suffix):
    def is_shown(variety) -> bool:
        result = prepare(variety.data, "a", limits.HEAVY_SIDE * 2)
        shown = viewer.frames(*result)
        if max(variety.frames[0].size) > limits.HEAVY_SIDE * 2:
            return bool(shown)
        loss = ENCODING_LOSS * (result.suffix in (".jpg", ".webp"))
        return look_alike(distinct(shown), distinct(variety.frames), variety.tolerance + loss)

    sound = [each for each in varieties_of(suffix) if each.verdict in (READY, CONVERT)]
    assert [each.name for each in sound if not is_shown(each)] == []


def distinct(frames):
    """An encoder may join equal frames."""
    return [each for at, each in enumerate(frames) if at == 0 or each != frames[at - 1]]
