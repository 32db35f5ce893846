"""Limits on sockets. They are counted in memory, so a move pays no round trip for them."""

from collections import Counter
from math import ceil
from time import monotonic

from django.conf import settings

SOCKETS_PER_USER = 10
SOCKETS_PER_ADDRESS = 200
# Below this a count stays in its process, which keeps the heartbeat small.
WORTH_SHARING = 3

POINTS_PER_SECOND = 20
MOST_POINTS = 300
CALL_POINTS = 4  # most calls cost a few queries; `ping` costs 1, and a move that is stored nothing
CONNECTION_POINTS = 1  # of the address's own allowance
PATIENCE_POINTS = 100  # how far into debt a socket may go before it is closed


class Allowance:
    """A token bucket."""

    __slots__ = ("_at", "points")

    def __init__(self) -> None:
        self.points: float = MOST_POINTS
        self._at = monotonic()

    def spend(self, points: int) -> int:
        """0 if that was affordable, or else how many milliseconds to wait."""
        if not settings.RATE_LIMITS:
            return 0
        now = monotonic()
        self.points = min(MOST_POINTS, self.points + (now - self._at) * POINTS_PER_SECOND)
        self._at = now
        if self.points >= points:
            self.points -= points
            return 0
        self.points = max(self.points - 1, -2 * PATIENCE_POINTS)
        return ceil((points - self.points) * 1000 / POINTS_PER_SECOND)

    @property
    def exhausted(self) -> bool:
        return self.points < -PATIENCE_POINTS


class Crowds:
    """Open sockets per user and per address. Other processes' counts come with the heartbeat."""

    def __init__(self) -> None:
        self._here: Counter[str] = Counter()
        self._arrivals: dict[str, Allowance] = {}
        self.elsewhere: Counter[str] = Counter()

    def enter(self, key: str, most: int) -> bool:
        if settings.RATE_LIMITS and self._here[key] + self.elsewhere[key] >= most:
            return False
        self._here[key] += 1
        return True

    def leave(self, key: str) -> None:
        self._here[key] -= 1
        if not self._here[key]:
            del self._here[key]

    def arrivals(self, address: str) -> Allowance:
        """Or a flooder would get a fresh allowance with each new socket."""
        if address not in self._arrivals:
            self._arrivals[address] = Allowance()
        return self._arrivals[address]

    def to_share(self) -> dict[str, int]:
        return {key: count for key, count in self._here.items() if count >= WORTH_SHARING}

    def forget_idle(self) -> None:
        for address, allowance in list(self._arrivals.items()):
            if not allowance.spend(0) and allowance.points == MOST_POINTS:
                del self._arrivals[address]
