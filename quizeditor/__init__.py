"""Read, write, validate and pack quizzes.

The names in ``__all__`` are the public API. Every submodule, and every name that begins with an
underscore, is internal and may change in any release.
"""

from typing import TYPE_CHECKING

__version__ = "0.1.0"

__all__ = [
    "Choice",
    "Finding",
    "Kind",
    "Package",
    "Picture",
    "Question",
    "Quiz",
    "QuizError",
    "Report",
    "Severity",
    "load",
    "pack",
    "save",
    "validate",
]

if TYPE_CHECKING:
    from quizeditor.api import Package, load, pack, save, validate
    from quizeditor.errors import QuizError
    from quizeditor.findings import Finding, Report, Severity
    from quizeditor.model import Choice, Kind, Picture, Question, Quiz
else:

    def __getattr__(name: str) -> object:
        # Lazy, so that `quizeditor --help` does not wait for lxml.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from quizeditor import api, findings, model

        return next(getattr(each, name) for each in (api, findings, model) if hasattr(each, name))

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
