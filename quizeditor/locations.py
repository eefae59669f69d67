"""Where the program's own files and the user's data lie."""

import os
import sys
from pathlib import Path

PACKAGE = Path(__file__).parent


def bundled(*parts: str) -> Path:
    """A file of `schemas/` or `examples/`: inside an installed package, or beside a checkout's."""
    installed = PACKAGE / "data"
    return (installed if installed.is_dir() else PACKAGE.parent).joinpath(*parts)


def own_command() -> list[str]:
    """What starts this program again, whether it is installed or a portable build."""
    is_portable = getattr(sys, "frozen", False)
    return [sys.executable] if is_portable else [sys.executable, "-m", "quizeditor"]


def user_data(*parts: str) -> Path:
    """A place for settings and backups. Never the quiz's folder: all of that gets uploaded."""
    if home := os.environ.get("QUIZEDITOR_HOME"):
        return Path(home, *parts)
    import platformdirs

    return platformdirs.user_data_path("QuizEditor", appauthor=False).joinpath(*parts)
