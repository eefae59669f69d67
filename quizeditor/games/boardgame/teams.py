"""Who plays."""

from dataclasses import dataclass
from typing import Literal


@dataclass(eq=False, slots=True)
class Seat:
    """One player, or a team whose pupils answer in rotation."""

    name: str
    kind: Literal["remote", "local", "computer"] = "local"
    pupils: tuple[str, ...] = ()
    level: str = ""  # of a computer player
    rotation: int = 0  # it goes on from game to game, so that every pupil gets a turn

    @property
    def next_pupil(self) -> str | None:
        return self.pupils[self.rotation % len(self.pupils)] if self.pupils else None

    def list_pupils(self, pupils: tuple[str, ...]) -> None:
        """Whoever was next stays next, if still on the list."""
        self.rotation = pupils.index(self.next_pupil) if self.next_pupil in pupils else 0
        self.pupils = pupils
