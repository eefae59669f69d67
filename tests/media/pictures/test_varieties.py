"""Every variety of picture gets its verdict, and none ends the process.

tests/browser/test_pictures.py holds the same verdicts against Chromium.
"""

import json
import pickle

import pytest

from tests.media.pictures.varieties.catalogue import GENERATORS, varieties_of
from tests.media.pictures.varieties.model import CONVERT, DAMAGED, FORGIVEN, READY, UNREADABLE
from tests.support.packages import make_file
from tests.support.processes import python

WORKS = {"shown": True, "edited": True, "printed": True, "added": []}
OUTCOMES = {
    READY: {"findings": [], **WORKS},
    CONVERT: {"findings": ["image-format, fixable"], "repaired": [], **WORKS},
    UNREADABLE: {"findings": ["image-format"], "added": ["image-format"], "printed": False},
    DAMAGED: {"findings": ["image-damaged"], "added": ["image-damaged"]},
}
OUTCOMES[FORGIVEN] = OUTCOMES[DAMAGED]


@pytest.mark.parametrize(
    ("suffix", "missing"),
    [*((suffix, "") for suffix in GENERATORS), ("jpg", "simplejpeg numpy"), ("png", "deflate")],
)
def test_each_variety_gets_its_verdict_and_is_safe_in_the_editor(tmp_path, suffix, missing):
    varieties = varieties_of(suffix)
    source = make_file(tmp_path / "varieties", pickle.dumps(varieties))
    code = (
        f"import sys; sys.modules.update(dict.fromkeys({missing.split()}));"
        "from tests.media.pictures.varieties.journey import main; main(*sys.argv[1:])"
    )
    # The debugging allocator ends the process at an overrun that might otherwise go unseen.
    result = python(code, source, suffix, PYTHONMALLOC="debug")
    outcomes = [json.loads(line) for line in result.stdout.splitlines()]
    assert result.returncode == 0, (varieties[len(outcomes) :][0].name, result.stderr)
    assert {
        variety.name: outcome
        for variety, outcome in zip(varieties, outcomes, strict=True)
        if not OUTCOMES[variety.verdict].items() <= outcome.items()
    } == {}
