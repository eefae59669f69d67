"""Adds 40 photos of 12 megapixels, beside two processes of vipsthumbnail."""

import shutil
import sys

from tests.benchmarks.inputs import CACHE, photo
from tests.benchmarks.results import Result
from tests.benchmarks.timing import both, side_by_side, timed

# How the editor prepares them, here without its thumbnails and with the start of Python.
ADD = """
import sys
from pathlib import Path
from quizeditor.jobs.pictures import Incoming, bring_in_all
from quizeditor.storage.files.stored import Store
from quizeditor.text.names import NamePool
incoming, files = [Incoming(path.name, path) for path in Path(sys.argv[1]).iterdir()], {}
bring_in_all(incoming, files, NamePool(), Store(Path(sys.argv[2])))
assert len(files) == 40
"""
VIPS = 'ls "$1"/*.jpg | xargs -P 2 -n 20 vipsthumbnail -s 1600 -o "$2/%s.jpg"'


def run():
    folder, out = CACHE / "photos", CACHE / "thumbnails"
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(40):
        if not (path := folder / f"{number}.jpg").exists():
            path.write_bytes(photo((4000, 3000), number))

    def afresh(*command):
        shutil.rmtree(out, ignore_errors=True)
        out.mkdir()
        return timed(*command, folder, out)

    own, peer = side_by_side(
        lambda: afresh(sys.executable, "-c", ADD), lambda: afresh("sh", "-c", VIPS, "sh"), rounds=3
    )
    yield Result(
        "add 40 photos ÷ vipsthumbnail", own.seconds / peer.seconds, "×", 1, note=both(own, peer)
    )
