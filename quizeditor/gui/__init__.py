"""The editor's window: the only widgets in the program."""

import builtins

import PySide6.QtCore  # noqa: F401 - installs the hook that is removed below

# PySide reads the source of every module that is imported after it, in search of `__feature__`
# imports. We have none, and the window opens sooner without the search.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
