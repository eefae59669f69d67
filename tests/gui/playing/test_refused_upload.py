"""The window says how large a refused quiz is, and which files make it so."""

import random

from tests.browser.school import running
from tests.support.packages import illustrated, make_folder, png


def test_the_size_the_limit_and_the_largest_files_are_told(teacher, tmp_path):
    heavy = png() + random.Random(1).randbytes(1_500_000)
    files = {"index.xml": illustrated("luna.png"), "luna.png": heavy}
    teacher.open(make_folder(tmp_path / "quiz", files))
    with running(tmp_path, is_public=False, upload_mb=1) as school:
        teacher.will(lambda _dialog: teacher.type(f"{school.url}\n"))
        teacher.will_click("OK")
        teacher.choose("Upload to a server…")
        assert school.server.hall.tables == {}
    told = " ".join(teacher.told[-1].split())
    assert "takes up to 1 MB. Your quiz takes 1.5 MB." in told
    assert "• luna.png (1.4 MB)" in told
