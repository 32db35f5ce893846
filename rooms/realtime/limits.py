"""Limits on sockets. They are counted in memory, so a move pays no round trip for them."""

from collections import Counter, defaultdict
from math import ceil
from time import monotonic

from django.conf import settings

from rooms.realtime.connection import Connection

SOCKETS_PER_USER = 10
SOCKETS_PER_ADDRESS = 200
# Below this a count stays in its process, which keeps the heartbeat small.
WORTH_SHARING = 3

POINTS_PER_SECOND = 20
MOST_POINTS = 300
CALL_POINTS = 4  # most calls cost a few queries; `ping` costs 1, and a move that is stored nothing
DEAR_CALLS = {"moves": 40}  # it replays a match
PATIENCE_POINTS = 100  # how far into debt a socket may go before it is closed
# A new socket brings a new allowance, so its address has two as well: for opening sockets, and,
# five times a socket's, for calls. Playing is left out, so a neighbour's flood costs no match.
ADDRESS_SCALE = 5
NOT_CHARGED_TO_ADDRESS = {"hello", "game_event", "end_turn", "give_up"}
FLOOD_POINTS = 100  # of the allowance for opening sockets, when one is closed for flooding
REFUSAL_DELAY_SECONDS = 1.0  # so that a client that retries at once cannot spin


def points_for(call: str) -> int:
    return DEAR_CALLS.get(call, CALL_POINTS)


class Allowance:
    """A token bucket."""

    __slots__ = ("_at", "_scale", "points")

    def __init__(self, scale: int = 1) -> None:
        self._scale = scale
        self.points: float = MOST_POINTS * scale
        self._at = monotonic()

    def spend(self, points: int) -> int:
        """0 if that was affordable, or else how many milliseconds to wait."""
        if not settings.RATE_LIMITS:
            return 0
        now, rate = monotonic(), POINTS_PER_SECOND * self._scale
        self.points = min(MOST_POINTS * self._scale, self.points + (now - self._at) * rate)
        self._at = now
        if self.points >= points:
            self.points -= points
            return 0
        self.points = max(self.points - 1, -2 * PATIENCE_POINTS)
        return self.wait_for(points)

    def wait_for(self, points: int) -> int:
        """Milliseconds from the last spending until there are that many."""
        return ceil((points - self.points) * 1000 / (POINTS_PER_SECOND * self._scale))

    def owe(self, points: int) -> None:
        """For work that is done already. That alone never closes a socket."""
        if settings.RATE_LIMITS:
            self.points = min(self.points, max(self.points - points, -PATIENCE_POINTS / 2))

    @property
    def full(self) -> bool:
        return not self.spend(0) and self.points >= MOST_POINTS * self._scale

    @property
    def exhausted(self) -> bool:
        return self.points < -PATIENCE_POINTS


class ConnectionLimits:
    """Counts per user and per address. Other processes' counts come with the heartbeat."""

    def __init__(self) -> None:
        self.elsewhere: Counter[str] = Counter()
        self._here: Counter[str] = Counter()
        self._counted: dict[Connection, list[str]] = defaultdict(list)
        self.arrivals: dict[str, Allowance] = defaultdict(Allowance)
        self.calls: dict[str, Allowance] = defaultdict(lambda: Allowance(ADDRESS_SCALE))

    def count(self, connection: Connection, key: str, most: int) -> bool:
        """Count a connection among a user's or an address's. False if they have too many."""
        if key not in self._counted[connection]:
            if settings.RATE_LIMITS and self._here[key] + self.elsewhere[key] >= most:
                return False
            self._counted[connection].append(key)
            self._here[key] += 1
        return True

    def forget(self, connection: Connection) -> None:
        for key in self._counted.pop(connection, ()):
            self._here[key] -= 1
            if not self._here[key]:
                del self._here[key]

    def charge(self, allowance: Allowance, address: str, call: str) -> int:
        """For a call whose frame has already cost a point. Returns as `Allowance.spend` does."""
        if call == "ping":
            return 0
        points = points_for(call)
        wait = allowance.spend(points - 1)
        if wait or call in NOT_CHARGED_TO_ADDRESS:
            return wait
        return self.calls[address].spend(points)

    def charge_for_work(self, allowance: Allowance, address: str, cpu_ms: int) -> None:
        """A point a millisecond, for a call whose cost is known only afterwards."""
        allowance.owe(cpu_ms)
        self.calls[address].owe(cpu_ms)

    def to_share(self) -> dict[str, int]:
        return {key: count for key, count in self._here.items() if count >= WORTH_SHARING}

    def forget_idle(self) -> None:
        for allowances in (self.arrivals, self.calls):
            for address in [key for key, each in allowances.items() if each.full]:
                del allowances[address]
