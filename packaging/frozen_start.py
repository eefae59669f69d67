"""Where the frozen program starts."""

import multiprocessing
import os
import sys
from importlib.machinery import PathFinder

from quizeditor.cli import main


class StillThere:
    """Once the program's folder has moved or its stick is out, PyInstaller ends the process at the
    next import, without a word. An error leaves the window open, and the quiz can still be saved.
    """

    def find_spec(self, name: str, _path: object, _target: object = None) -> None:
        if not os.access(sys.executable, os.F_OK):
            raise ImportError(f"{sys.executable} has been moved or removed.", name=name)


sys.meta_path.insert(sys.meta_path.index(PathFinder), StillThere())

# A browser or a PDF viewer that the editor opens must load its own libraries, not ours.
os.environ.pop("QT_PLUGIN_PATH", None)
os.environ.pop("QML2_IMPORT_PATH", None)
if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
# So the game server, which is this program again, has to find ours afresh.
os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"

# A worker of the computer player is this program too, and goes no further than this line.
multiprocessing.freeze_support()
sys.exit(main())
