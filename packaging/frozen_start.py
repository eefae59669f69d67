"""Where the frozen program starts."""

import multiprocessing
import os
import sys

from quizeditor.cli import main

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
