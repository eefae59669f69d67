"""Adapts the window's shortcuts to the system. On macOS, Qt reads Ctrl as ⌘ and Alt as ⌥."""

import sys

from PySide6.QtGui import QKeySequence

_ON_MACOS: dict[str, tuple[str, ...]] = {
    "Alt+Backspace": (),  # deletes a word
    "Alt+Up": ("Ctrl+Alt+Up",),  # goes to the start of the paragraph
    "Alt+Down": ("Ctrl+Alt+Down",),  # and to its end
    "Ctrl+Shift+Up": ("Ctrl+Alt+Shift+Up",),  # selects to the start of the text
    "Ctrl+Shift+Down": ("Ctrl+Alt+Shift+Down",),  # and to its end
    "Ctrl+Space": ("Ctrl+\\",),  # opens Spotlight
    "Ctrl+,": ("Ctrl+Alt+,",),  # opens the settings
    "Ctrl+.": ("Ctrl+Alt+.",),  # cancels
    "Ctrl+F5": ("Alt+F5",),  # starts VoiceOver
    "Alt+=": (),  # types ≠
    "Ctrl+H": ("Ctrl+Alt+F",),  # hides the program
    "Ctrl+M": ("Ctrl+Alt+T",),  # minimises the window
    "Ctrl+Shift+M": ("Ctrl+Alt+O",),  # opens the selected word's manual page in Terminal
    # Most Macs have only the second. It must not come first: the menu bar would take it from
    # every widget, and not only from the list.
    "Del": ("Del", "Backspace"),
    "Ctrl+Enter": ("Ctrl+Return", "Ctrl+Enter"),  # the main key is labelled "return" there
}


def shortcuts(*keys: str) -> list[QKeySequence]:
    """`keys` are those of Windows and Linux, the main one first."""
    if sys.platform == "darwin":
        keys = tuple(dict.fromkeys(new for key in keys for new in _ON_MACOS.get(key, (key,))))
    return [QKeySequence(key, QKeySequence.SequenceFormat.PortableText) for key in keys]


def key_name(key: str) -> str:
    """For a sentence: as this system writes it, in the user's language."""
    return shortcuts(key)[0].toString(QKeySequence.SequenceFormat.NativeText)
