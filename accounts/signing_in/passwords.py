import os
import sys
from concurrent.futures import ThreadPoolExecutor

from django.contrib.auth.hashers import Argon2PasswordHasher

MAX_LENGTH = 256


def _yield_to_players() -> None:
    if sys.platform == "linux":  # where this lowers one thread's priority, not the process's
        os.nice(15)


_hashing = ThreadPoolExecutor(1, "passwords", _yield_to_players)


class Argon2Hasher(Argon2PasswordHasher):
    """Argon2id in 19 MiB, one at a time.

    Django's default takes 100 MiB and eight threads per hash, and every request has a thread of
    its own: a classroom signing in at once would need 4 GB and stall every match.
    """

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1

    def encode(self, password: str, salt: str) -> str:
        return _hashing.submit(super().encode, password, salt).result()

    def verify(self, password: str, encoded: str) -> bool:
        return _hashing.submit(super().verify, password, encoded).result()
