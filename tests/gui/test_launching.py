"""Other programs are started without the portable program's DLLs. Windows is a stand-in."""

import ctypes
import os
import sys
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QObject, QUrl, Slot
from PySide6.QtGui import QDesktopServices

from quizeditor.gui import launching
from quizeditor.gui.launching import open_externally


class Windows(QObject):
    """Keeps a process's DLL search, and notes what each program that it starts inherits."""

    def __init__(self, bundle):
        super().__init__()
        self.dll_directory, self.added, self.started = str(bundle), [], []

    def SetDllDirectoryW(self, folder):
        self.dll_directory = folder

    @contextmanager
    def add_dll_directory(self, folder):
        Path(folder).stat()
        self.added.append(folder)
        yield
        self.added.remove(folder)

    @Slot(QUrl)
    def start(self, url):
        self.started.append((url, self.dll_directory, os.environ["PATH"]))
        self.added_meanwhile = list(self.added)


@pytest.fixture
def bundle(tmp_path):
    (tmp_path / "_internal").mkdir()
    return tmp_path / "_internal"


@pytest.fixture
def windows(bundle, monkeypatch):
    system = Windows(bundle)
    monkeypatch.setattr(launching, "sys", SimpleNamespace(platform="win32", _MEIPASS=str(bundle)))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=system), raising=False)
    monkeypatch.setattr(os, "add_dll_directory", system.add_dll_directory, raising=False)
    for scheme in ("http", "file"):
        QDesktopServices.setUrlHandler(scheme, system, "start")
    yield system
    for scheme in ("http", "file"):
        QDesktopServices.unsetUrlHandler(scheme)


def test_a_browser_inherits_none_of_our_folders_and_we_keep_them(windows, bundle, monkeypatch):
    others = [f"{bundle}-tools", sys.prefix]
    path = os.pathsep.join([str(bundle / "PySide6"), str(bundle), *others])
    monkeypatch.setenv("PATH", path)
    link = "http://127.0.0.1:8080/leader?lang=sl#table=M1&key=a-b"
    assert open_externally(link)
    assert windows.started == [(QUrl(link), None, os.pathsep.join(others))]
    assert windows.added_meanwhile == [str(bundle)]
    assert (windows.dll_directory, windows.added, os.environ["PATH"]) == (str(bundle), [], path)


def test_a_file_opens_by_its_own_name_also_when_the_programs_stick_is_out(windows, bundle):
    bundle.rmdir()
    file = bundle.parent / "Čebele #1 100%.pdf"
    assert open_externally(file)
    ((url, dll_directory, _path),) = windows.started
    assert (Path(url.toLocalFile()), dll_directory) == (file, None)
