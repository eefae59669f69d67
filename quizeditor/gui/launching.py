"""Opens a web address, a folder or a file in the program that the system has for it."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices


def open_externally(target: str | Path) -> bool:
    """A `str` is a web address. False if no program took it."""
    url = QUrl.fromLocalFile(target) if isinstance(target, Path) else QUrl(target)
    with _without_bundled_dlls():
        return QDesktopServices.openUrl(url)


@contextmanager
def _without_bundled_dlls() -> Iterator[None]:
    """Takes the portable program's folder out of the DLL search that a new process inherits.

    On Windows a browser would load our DLLs in place of its own, and keep our folder locked.
    Qt needs the folder again afterwards, for the plugins that it loads late.
    """
    bundle = getattr(sys, "_MEIPASS", None)
    if sys.platform == "win32" and bundle:
        import ctypes

        set_dll_directory = ctypes.windll.kernel32.SetDllDirectoryW
        path = os.environ.get("PATH", "")
        with ExitStack() as stack:
            # Not inherited, and it serves whatever our other threads import meanwhile.
            with suppress(OSError):  # The stick that the program is on may be out.
                stack.enter_context(os.add_dll_directory(bundle))
            os.environ["PATH"] = _path_outside(Path(bundle), path)
            set_dll_directory(None)
            try:
                yield
            finally:
                set_dll_directory(bundle)
                os.environ["PATH"] = path
    else:
        yield


def _path_outside(folder: Path, path: str) -> str:
    # PyInstaller adds the folder as it was given, and PySide6 with its links resolved.
    spellings = (folder, Path(os.path.realpath(folder)))
    entries = path.split(os.pathsep)
    return os.pathsep.join(
        entry for entry in entries if not any(map(Path(entry).is_relative_to, spellings))
    )
