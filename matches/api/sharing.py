"""Keeps long answers from taking the process away from live matches."""

from threading import BoundedSemaphore

from django.db import connection

from accounts.refusals import Refusal

# After each slice of work, a long answer pauses this many times as long as the slice took.
PAUSE_FACTOR = 3


class ConcurrencyLimit:
    """How many of one kind of answer this process works on at once."""

    def __init__(self, count: int, what: str, *, timeout: float, retry_after: int) -> None:
        self._free = BoundedSemaphore(count)
        self._refusal = f"The server is busy with other {what}."
        self.timeout = timeout
        self._retry_after = retry_after

    def acquire(self) -> None:
        if not self._free.acquire(timeout=self.timeout):
            raise Refusal("rate_limited", self._refusal, 1000 * self._retry_after)

    def release(self) -> None:
        self._free.release()


def return_connection() -> None:
    """Before a wait: the pool is small, and moves need it too."""
    if connection.vendor == "postgresql" and not connection.in_atomic_block:
        connection.close()
