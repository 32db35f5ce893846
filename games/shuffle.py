"""All chance in a match comes from its seed. Stored matches rely on it: docs/games/shuffle.md."""

import hashlib
import hmac
import struct
from collections.abc import Iterable, Iterator
from itertools import count
from typing import TypeVar

Item = TypeVar("Item")

WORD_VALUES = 2**32


def commitment(seed: bytes) -> str:
    """Published before the deal, so that anybody can check later that the seed was kept."""
    return hashlib.sha256(seed).hexdigest()


def shuffled(items: Iterable[Item], seed: bytes, label: str) -> list[Item]:
    """Fisher-Yates. Each shuffle of a match needs a label of its own."""
    result = list(items)
    words = _words(seed, label)
    for last in range(len(result) - 1, 0, -1):
        pick = uniform_below(last + 1, words)
        result[last], result[pick] = result[pick], result[last]
    return result


def uniform_below(bound: int, words: Iterator[int]) -> int:
    # The words past the last whole multiple of `bound` would favour small results.
    limit = WORD_VALUES - WORD_VALUES % bound
    word = next(words)
    while word >= limit:
        word = next(words)
    return word % bound


def _words(seed: bytes, label: str) -> Iterator[int]:
    for counter in count():
        yield from struct.unpack(">8I", hmac.digest(seed, f"{label}:{counter}".encode(), "sha256"))
