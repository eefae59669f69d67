"""Chromium decodes each variety of sound that we call whole, and what we make of it."""

import base64

import pytest

from quizeditor.media.sounds.preparing import prepare, trimmed
from tests.media.sounds.varieties import WHOLE

SECONDS = """async (encoded) => {
    const bytes = Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
    const decoding = new OfflineAudioContext(1, 1, 44100).decodeAudioData(bytes.buffer);
    return decoding.then((sound) => sound.duration, () => 0);
}"""
WAYS = {
    "as it is": lambda data: data,
    "stored": lambda data: prepare(data, "")[0],
    "trimmed": lambda data: trimmed(data, "", 0, 0.5)[0],
}


@pytest.mark.parametrize("way", WAYS)
def test_what_we_call_whole_is_decoded(browser, way):
    page = browser.new_page()
    # A Chromium that was built without patented codecs has no AAC.
    has_aac = page.evaluate("new Audio().canPlayType('audio/mp4; codecs=\"mp4a.40.2\"')")
    names = [name for name in WHOLE if has_aac or not name.startswith("m4a")]
    seconds = {
        name: page.evaluate(SECONDS, base64.b64encode(WAYS[way](WHOLE[name])).decode())
        for name in names
    }
    page.close()
    assert [name for name in names if seconds[name] < 0.04] == []
