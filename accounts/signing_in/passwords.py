from concurrent.futures import ThreadPoolExecutor

from django.contrib.auth.hashers import Argon2PasswordHasher

MAX_LENGTH = 256

# A lock would not do: the allocator keeps a hash's memory for each thread that has made one.
_thread = ThreadPoolExecutor(1, "passwords")


class Argon2Hasher(Argon2PasswordHasher):
    """Argon2id in 19 MiB, one at a time.

    Django's default takes 100 MiB and eight threads per hash, and every request has a thread of
    its own: a classroom signing in at once would need 4 GB and stall every match.
    """

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1

    def encode(self, password: str, salt: str) -> str:
        return _thread.submit(super().encode, password, salt).result()

    def verify(self, password: str, encoded: str) -> bool:
        return _thread.submit(super().verify, password, encoded).result()
