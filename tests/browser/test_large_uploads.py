"""The leader's page says how large a refused quiz is, and which files make it so."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import cut_off, press, upload
from tests.support.packages import as_bytes, encoded, illustrated, noise

pytestmark = pytest.mark.parametrize("school", [{"upload_mb": 1}], indirect=True)
HEAVY = {"index.xml": illustrated("čebela.png"), "čebela.png": random.Random(1).randbytes(2**20)}


def upload_loose(leader, files):
    with leader.expect_file_chooser() as chooser:
        press(leader, "files")
    chooser.value.set_files(
        [{"name": name, "mimeType": "", "buffer": as_bytes(data)} for name, data in files.items()]
    )


@pytest.mark.parametrize("send", [upload, upload_loose])
def test_a_quiz_over_the_limit(room, send):
    leader = room.leader()
    send(leader, HEAVY)
    expect(leader.locator("dialog h2")).to_contain_text("up to 1 MB. Your quiz takes 1.1 MB.")
    expect(leader.locator("dialog li")).to_have_text(["čebela.png (1 MB)", "index.xml (1 kB)"])
    assert cut_off(leader) == []


def test_a_small_zip_of_large_files(room):
    leader, swelling = room.leader(), encoded(noise((1, 1)).resize((800, 800)), "BMP")
    upload(leader, {"index.xml": illustrated("a.bmp"), "a.bmp": swelling})
    expect(leader.locator("dialog h2")).to_contain_text("Unpacked, your quiz takes 1.9 MB.")
    expect(leader.locator("dialog li").first).to_have_text("a.bmp (1.9 MB)")
    room.excuse("413")
