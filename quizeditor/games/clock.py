"""A countdown that can be paused."""

from collections.abc import Callable


class Clock:
    """Counts down only while it runs. `now` gives seconds, and never goes back."""

    def __init__(self, seconds: float, now: Callable[[], float]) -> None:
        self._now = now
        self._left = seconds
        self.is_running = False
        self.deadline: float | None = None  # when it runs out, until `run` has seen that

    @property
    def left(self) -> float:
        return self._left if self.deadline is None else max(0.0, self.deadline - self._now())

    def run(self, is_running: bool) -> None:
        if is_running != self.is_running or not self.left:
            self.is_running = is_running
            self.add(0)

    def add(self, seconds: float) -> None:
        """Time that was overdrawn in the last round is not taken off."""
        self._left = self.left + seconds
        self.deadline = self._now() + self._left if self.is_running and self._left else None
