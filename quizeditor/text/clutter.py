"""Knows by their names the files that systems and programs leave in a folder."""

import re

# The temporary file of a write of ours that was killed.
LEFTOVER = re.compile(r"\.quizeditor-[0-9a-f]{12}\.tmp")
_CLUTTER = re.compile(
    r"(?:^|/)(__MACOSX|\.DS_Store|\._[^/]*|\.localized|Icon\r|\.Spotlight-V100|\.Trashes"
    r"|\.fseventsd|(?:eh)?Thumbs\.db|desktop\.ini|\.directory|\.picasa\.ini|\.nomedia"
    r"|\.AppleDouble|@eaDir|META-INF|\.(?:git|hg|svn)(?=/)"
    rf"|[^/]*:Zone\.Identifier|~\$[^/]*|\.~lock\.[^/]*|{LEFTOVER.pattern})(?:/|$)",
    re.IGNORECASE,
)


def clutter_in(path: str) -> str | None:
    """The part of a path that an operating system added by itself."""
    match = _CLUTTER.search(path)
    return match[1] if match else None
