"""What one server holds. A whole school may come from one address, so its share is large."""

from collections.abc import Callable
from dataclasses import dataclass

from quizeditor.limits import FILES, MB, UPLOAD_MB
from quizeditor.progress import WORKERS

MESSAGE_BYTES = 16 * 1024
FINDINGS = 200


@dataclass(frozen=True)
class Limits:
    tables: int = 500
    tables_per_address: int = 300
    new_tables_per_second: float = 2  # for each address, after a burst of its whole share
    sockets: int = 4000
    sockets_per_address: int = 2500
    visitors_per_table: int = 60
    pages_per_seat: int = 4  # also for the leader
    messages_per_second: float = 20
    message_burst: int = 60
    unsent_messages: int = 16
    upload_mb: int = UPLOAD_MB
    upload_files: int = FILES.most
    disk_mb: int = 4096
    checks_at_once: int = 2
    check_seconds: float = 180
    # At the format's limits, the index takes up to 2 GB and the one largest picture 1.5.
    # Meanwhile each other core may decode a picture of 24 megapixels.
    check_mb: int = 3072 + 768 * WORKERS
    stall_seconds: float = 60
    hello_seconds: float = 10
    heartbeat_seconds: float = 20
    leaderless_seconds: float | None = 15 * 60

    @property
    def upload_bytes(self) -> int:
        return self.upload_mb * MB

    @property
    def disk_bytes(self) -> int:
        return max(self.disk_mb, 2 * self.upload_mb) * MB


class Allowance:
    """A token bucket: `burst` at once, and then `rate` a second."""

    def __init__(self, rate: float, burst: int, now: Callable[[], float]) -> None:
        self._rate, self._burst, self._now = rate, burst, now
        self._tokens, self._at = float(burst), now()

    @property
    def is_full(self) -> bool:
        return self._refill() >= self._burst

    def take(self) -> bool:
        if self._refill() < 1:
            return False
        self._tokens -= 1
        return True

    def _refill(self) -> float:
        now = self._now()
        self._tokens = min(self._burst, self._tokens + (now - self._at) * self._rate)
        self._at = now
        return self._tokens
