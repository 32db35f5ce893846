"""A series is a run of matches between the same two sides. Its score is never stored."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable
from typing import Generic, NamedTuple, TypeVar

from django.db.models import Q

from matches.models import Player

T = TypeVar("T", bound=Hashable)


class Side(NamedTuple):
    """A person, or one of the site's bots, which is known by its level."""

    user_id: int | None
    bot_level: str = ""


class Played(NamedTuple):
    """A match of a series. Both tuples are by seat."""

    match_id: int
    sides: tuple[Side, ...]
    outcomes: tuple[str, ...]  # empty texts while it is live, and if it is void

    @property
    def counts(self) -> bool:
        return any(self.outcomes)

    @property
    def winner(self) -> Side | None:
        """A shared win is a draw."""
        is_decisive = Player.Outcome.LOSS in self.outcomes
        return self.sides[self.outcomes.index(Player.Outcome.WIN)] if is_decisive else None


class Score(NamedTuple, Generic[T]):
    wins: dict[T, int]
    draws: int
    finished: bool
    winner: T | None  # None too if the series ends level


def score(
    best_of: int, sides: Iterable[T], winners: Iterable[T | None], decisive: bool = False
) -> Score[T]:
    """`winners` has an item for each match that counts, which is None for a draw.

    A series has at most `best_of` such matches, and ends once its leader cannot be caught.
    A `decisive` one that would end level goes on until somebody wins a match.
    """
    results = list(winners)
    wins = {side: results.count(side) for side in sides}
    behind, ahead = sorted(wins, key=wins.__getitem__)
    left = max(0, best_of - len(results))
    is_won = wins[ahead] - wins[behind] > left
    finished = is_won or (left == 0 and not decisive)
    return Score(wins, results.count(None), finished, ahead if is_won else None)


def next_seats(matches: list[Played]) -> tuple[Side, ...]:
    """First seats alternate. A void match keeps them, so voiding one gains nobody a first move."""
    return matches[-1].sides[::-1] if matches[-1].counts else matches[-1].sides


def read(series: Collection[str], latest: Collection[int]) -> dict[str, list[Played]]:
    """The matches of each series that count, and those among `latest`, oldest first."""
    wanted = Player.objects.filter(~Q(outcome="") | Q(match__in=latest), match__series__in=series)
    seats: dict[tuple[str, int], list[tuple[Side, str]]] = defaultdict(list)
    columns = "match__series", "match_id", "user_id", "bot_level", "outcome"
    for key, pk, *side, outcome in wanted.order_by("match_id", "seat").values_list(*columns):
        seats[key, pk].append((Side(*side), outcome))
    found = defaultdict(list)
    for (key, pk), both in seats.items():
        found[key].append(Played(pk, *zip(*both, strict=True)))
    return found
