"""What is known of one quiz without opening it."""

from enum import StrEnum, auto
from pathlib import Path
from typing import NamedTuple

from quizeditor.i18n import N_


class State(StrEnum):
    UNREAD = auto()  # or changed since it was read
    READ = auto()  # its pictures and sounds are still to be checked
    CHECKED = auto()
    MEDIA_IN_THE_CLOUD = auto()
    IN_THE_CLOUD = auto()
    FAULTY = auto()
    MISSING = auto()
    AWAY = auto()  # its whole folder is gone, as when a stick is unplugged
    NO_QUIZ = auto()  # a zip of something else


TROUBLES = {
    State.IN_THE_CLOUD: N_("Not downloaded yet"),
    State.FAULTY: N_("Damaged or unreadable"),
    State.MISSING: N_("Cannot be found"),
    State.AWAY: N_("Unplugged or moved"),
}


class Cover(NamedTuple):
    """What is not known is None, or empty."""

    path: Path
    title: str = ""
    state: State = State.UNREAD
    changed: float | None = None
    questions: int | None = None
    errors: int = 0
    warnings: int = 0
    doubts: int = 0
    has_picture: bool = False
    stamp: str = ""  # of its files, when it was read

    @property
    def is_at_hand(self) -> bool:
        """Whether its questions can be read now, without a download."""
        return self.state not in (State.IN_THE_CLOUD, State.MISSING, State.AWAY)
