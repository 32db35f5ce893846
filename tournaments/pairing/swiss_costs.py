"""What speaks against each pair that a Swiss round could have."""

from collections import Counter
from itertools import combinations, groupby
from typing import NamedTuple

from tournaments.pairing import records
from tournaments.pairing.field import Field
from tournaments.pairing.records import Record

Pair = tuple[int, int]  # two positions in the order by score, the higher placed first

MAX_SEAT_BALANCE = 2


class Cost(NamedTuple):
    """The gravest fault first: no sum of later ones outweighs an earlier one."""

    rematch: int = 0
    times_played: int = 0
    times_met: int = 0
    blocked: int = 0
    score_gap: int = 0  # squared, so that two small gaps are better than one wide one
    unwanted_bye: int = 0
    bye_score: int = 0
    seats_past_limit: int = 0
    seats_uneven: int = 0
    seats_repeated: int = 0
    seed_gap: int = 0  # how far the pair is from "the top half meets the bottom half"


class Ranking:
    """The active players by score and seed. The position after the last stands for the bye."""

    def __init__(self, field: Field) -> None:
        by_id = records.read(field)
        active = [contestant.id for contestant in field.contestants if contestant.active]
        self.ids = sorted(active, key=lambda player: -by_id[player].points)
        self.records = [by_id[player] for player in self.ids]
        self.bye = len(self.ids)
        self._field = field
        self._scores = [int(2 * record.points) for record in self.records]

    def costs(self) -> dict[Pair, Cost]:
        """Every pair that is allowed at all, which is every one but a second bye."""
        return self._board_costs() | (self._bye_costs() if len(self.ids) % 2 else {})

    def _board_costs(self) -> dict[Pair, Cost]:
        met = [Counter(record.met) for record in self.records]
        halves = self._halves()
        costs = {}
        for high, low in combinations(range(len(self.ids)), 2):
            one, other = self.records[high], self.records[low]
            times_met = met[high].get(self.ids[low], 0)
            gap = self._scores[high] - self._scores[low]
            past_limit, uneven, repeated = min(seat_cost(one, other), seat_cost(other, one))
            costs[high, low] = Cost(
                rematch=times_met > 0,
                times_played=one.played.count(self.ids[low]) if times_met else 0,
                times_met=times_met,
                blocked=frozenset((self.ids[high], self.ids[low])) in self._field.apart,
                score_gap=gap**2,
                seats_past_limit=past_limit,
                seats_uneven=uneven,
                seats_repeated=repeated,
                seed_gap=(low - high - (1 if gap else halves[high])) ** 2,
            )
        return costs

    def _bye_costs(self) -> dict[Pair, Cost]:
        """The bye counts as an opponent on the lowest score, or a lone leader would get it."""
        had_one = {board.first for board in self._field.boards if board.second is None}
        costs = {}
        for position, (player, record) in enumerate(zip(self.ids, self.records, strict=True)):
            if player not in had_one:
                gap = self._scores[position] - self._scores[-1]
                came_late = bool(self._field.boards) and not record.met
                costs[position, self.bye] = Cost(
                    score_gap=gap**2,
                    unwanted_bye=record.won_by_forfeit or came_late,
                    bye_score=gap,
                    seed_gap=(self.bye - position - 1) ** 2,
                )
        return costs

    def _halves(self) -> list[int]:
        """For each position, half of its score group, less those due to meet another group."""
        halves: list[int] = []
        for _, group in groupby(self._scores):
            size = len(list(group))
            halves += [(size - len(halves) % 2) // 2] * size
        return halves


def seat_cost(first: Record, second: Record) -> tuple[int, int, int]:
    """The faults in seating two players this way round, in the order of `Cost`."""
    return (
        (first.seat_balance >= MAX_SEAT_BALANCE) + (second.seat_balance <= -MAX_SEAT_BALANCE),
        max(first.seat_balance, 0) + max(-second.seat_balance, 0),
        (first.last_seat > 0) + (second.last_seat < 0),
    )
