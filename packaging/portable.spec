# PyInstaller's recipe. To build, run portable.py.
import sys

sys.path.insert(0, SPECPATH)

import bundle
import notices
from archives import CONSOLE_NAME, NAME
from environment import ROOT
from freezing import ICON, NOTICES

from quizeditor import __version__

found = Analysis(
    ["frozen_start.py"],
    pathex=[str(ROOT)],
    datas=bundle.own_files() + bundle.dictionary_files(),
    hiddenimports=bundle.own_modules(),
    excludes=bundle.unwanted_modules(),
    hookspath=[str(ROOT / "packaging" / "hooks")],
)
files = bundle.trimmed([*found.binaries, *found.datas])
sources = [source for _name, source, kind in [*found.pure, *files] if kind != "SYMLINK"]
NOTICES.write_text(notices.covering(sources), encoding="utf-8")
modules = PYZ(found.pure)


def program(name, console):
    icon = None if sys.platform == "linux" else str(ICON)
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


programs = [program(NAME, console=sys.platform == "linux")]
if sys.platform == "win32":
    programs.append(program(CONSOLE_NAME, console=True))
folder = COLLECT(*programs, files, name=NAME)
if sys.platform == "darwin":
    # Without a reason to show, macOS ends a program that opens the microphone.
    reasons = {"NSMicrophoneUsageDescription": "QuizEditor records sounds for your questions."}
    BUNDLE(folder, name=f"{NAME}.app", icon=str(ICON), version=__version__, info_plist=reasons)
