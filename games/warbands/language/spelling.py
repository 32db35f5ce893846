"""Finds what a misspelt word was meant to be."""

from bisect import bisect
from collections.abc import Iterable
from difflib import get_close_matches

from games.interface import gettext_noop
from games.warbands.messages import Message

_NEIGHBOURS = 6
_LONGEST = 60


class Speller:
    """Comparing with every name of a large set takes too long, so this tries only the names that
    begin or end most like the word."""

    def __init__(self, choices: Iterable[str]) -> None:
        self._choices = {choice.casefold(): choice for choice in choices}
        self._forwards = sorted(self._choices)
        self._backwards = sorted(key[::-1] for key in self._choices)

    def nearest(self, written: str) -> list[str]:
        """One choice, or none if none is near."""
        key = written[:_LONGEST].casefold()
        keys = {*_around(key, self._forwards)}
        keys |= {other[::-1] for other in _around(key[::-1], self._backwards)}
        return [self._choices[near] for near in get_close_matches(key, keys, n=1, cutoff=0.72)]


def _around(key: str, keys: list[str]) -> list[str]:
    first = max(0, min(bisect(keys, key) - _NEIGHBOURS, len(keys) - 2 * _NEIGHBOURS))
    return keys[first : first + 2 * _NEIGHBOURS]


def did_you_mean(words: str) -> Message:
    return Message(gettext_noop('Did you mean "%(words)s"?'), words=words)
