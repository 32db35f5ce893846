import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Lock
from typing import TypeVar

from django.contrib.auth.hashers import Argon2PasswordHasher

T = TypeVar("T")

MAX_LENGTH = 256
PATIENCE_SECONDS = 0.4


def _yield_to_players() -> None:
    if sys.platform == "linux":  # where this lowers one thread's priority, not the process's
        os.nice(15)


_hashing = ThreadPoolExecutor(1, "passwords", _yield_to_players)
_in_a_hurry = Lock()


def _hash(work: Callable[[str, str], T], password: str, other: str) -> T:
    politely = _hashing.submit(work, password, other)
    try:
        return politely.result(PATIENCE_SECONDS)
    except TimeoutError:
        # With every core in use, a thread of low priority could take many seconds.
        politely.cancel()
        with _in_a_hurry:
            return work(password, other)


class Argon2Hasher(Argon2PasswordHasher):
    """Argon2id in 19 MiB, one at a time.

    Django's default takes 100 MiB and eight threads per hash, and every request has a thread of
    its own: a classroom signing in at once would need 4 GB and stall every match.
    """

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1

    def encode(self, password: str, salt: str) -> str:
        return _hash(super().encode, password, salt)

    def verify(self, password: str, encoded: str) -> bool:
        return _hash(super().verify, password, encoded)
