"""Runs PyInstaller, and packs its work with the examples. portable.py starts this."""

import shutil
import subprocess
import sys
from pathlib import Path

import archives
from environment import ROOT
from messages import SetupError, reporting_failure, say

WORK = ROOT / "build" / "portable"
ICON = WORK / ("icon.icns" if sys.platform == "darwin" else "icon.ico")
NOTICES = WORK / "THIRD-PARTY-NOTICES.txt"
_PICTURE = WORK / f"{archives.NAME}.png"
_READ_ME = ROOT / "packaging" / "READ-ME.txt"


def main(_arguments: list[str]) -> int:
    if WORK.exists():
        shutil.rmtree(WORK)
    WORK.mkdir(parents=True)
    archives.ARCHIVE.unlink(missing_ok=True)
    _draw_icon()
    folder = _freeze()
    shutil.copy(NOTICES, folder)
    # With a byte order mark, by which any editor reads the č rightly.
    (folder / _READ_ME.name).write_text(_READ_ME.read_text("utf-8"), encoding="utf-8-sig")
    if sys.platform == "linux":
        # A program has no icon of its own here: this one is for a launcher.
        shutil.copy(_PICTURE, folder)
    unwanted = shutil.ignore_patterns("artwork", "README.md")
    shutil.copytree(ROOT / "examples", folder / "examples", ignore=unwanted)
    archives.pack(folder, archives.ARCHIVE, archives.LIMIT)
    say(f"Built {archives.ARCHIVE} ({archives.ARCHIVE.stat().st_size / 1e6:.1f} MB).")
    return 0


def _draw_icon() -> None:
    from PIL import Image

    from quizeditor.gui.widgets.icons import icon
    from quizeditor.render.headless import ensure_application

    ensure_application()
    icon("program").pixmap(1024, 1024).save(str(_PICTURE))
    with Image.open(_PICTURE) as picture:
        picture.save(ICON)


def _freeze() -> Path:
    """The folder to pack."""
    say("Freezing QuizEditor. This takes a minute or two.")
    frozen = WORK / "frozen"
    places = ["--workpath", str(WORK), "--distpath", str(frozen)]
    recipe = ROOT / "packaging" / "portable.spec"
    if subprocess.call([sys.executable, "-m", "PyInstaller", "--log-level=WARN", *places, recipe]):
        raise SetupError("QuizEditor could not be frozen, and the lines above say why.")
    folder = frozen / archives.NAME
    if sys.platform == "darwin":
        # The app holds a copy of all that is in the folder.
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.move(folder.with_suffix(".app"), folder)
    return folder


if __name__ == "__main__":
    sys.exit(reporting_failure(main))
