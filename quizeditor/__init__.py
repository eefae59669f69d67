"""Read, write, validate and pack quizzes.

The names in ``__all__`` are the public API. Every submodule, and every name that begins with an
underscore, is internal and may change in any release.
"""

from typing import TYPE_CHECKING

__version__ = "0.1.0"

__all__ = [
    "Choice",
    "Finding",
    "Gaps",
    "Item",
    "Kind",
    "Match",
    "Number",
    "Order",
    "Package",
    "Pair",
    "Picture",
    "Question",
    "Quiz",
    "QuizError",
    "Report",
    "Severity",
    "Sound",
    "Spot",
    "Spots",
    "flatten",
    "from_markup",
    "load",
    "pack",
    "save",
    "to_markup",
    "validate",
]

if TYPE_CHECKING:
    from quizeditor.api import Package, flatten, from_markup, load, pack, save, to_markup, validate
    from quizeditor.errors import QuizError
    from quizeditor.findings import Finding, Report, Severity
    from quizeditor.model import Choice, Item, Kind, Picture, Question, Quiz, Sound
    from quizeditor.model.kinds.gaps import Gaps
    from quizeditor.model.kinds.match import Match, Pair
    from quizeditor.model.kinds.number import Number
    from quizeditor.model.kinds.order import Order
    from quizeditor.model.kinds.spots import Spot, Spots
else:

    def __getattr__(name: str) -> object:
        # Lazy, so that `quizeditor --help` does not wait for lxml.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from quizeditor import api, findings, model
        from quizeditor.model.kinds import gaps, match, number, order, spots

        homes = (api, findings, model, gaps, match, number, order, spots)
        return next(getattr(each, name) for each in homes if hasattr(each, name))

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
