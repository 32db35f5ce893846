"""Who ranks where."""

from typing import NamedTuple

from tournaments.pairing import knockout, records
from tournaments.pairing.field import Field, Format


class Standing(NamedTuple):
    id: int
    rank: int
    points: float
    opponents: float  # the points of everybody they were paired with
    beaten: float  # the points of those they beat, and half of those they drew with
    wins: int  # with forfeits, without byes
    draws: int
    losses: int
    byes: int


def rank(field: Field) -> list[Standing]:
    """Every contestant, the best first. Those who are level share a rank, and go by seed."""
    rows = _unranked(field)
    places = knockout.places(field) if field.format == Format.KNOCKOUT else {}
    disqualified = {contestant.id for contestant in field.contestants if contestant.disqualified}

    def order(row: Standing) -> tuple[float, ...]:
        merit = (places[row.id],) if places else (-row.points, -row.opponents, -row.beaten)
        return (row.id in disqualified, *merit)

    ranked: list[Standing] = []
    for position, row in enumerate(sorted(rows, key=order), 1):
        if ranked and order(row) == order(ranked[-1]):
            place = ranked[-1].rank
        elif places and row.id not in disqualified:
            place = places[row.id]
        else:
            # A place in a bracket can be higher than the number of players above it.
            place = max(position, ranked[-1].rank + 1 if ranked else 1)
        ranked.append(row._replace(rank=place))
    return ranked


def winners(field: Field) -> list[int]:
    """Who has won a finished tournament: one player, several who are level, or nobody."""
    disqualified = {contestant.id for contestant in field.contestants if contestant.disqualified}
    best = [row.id for row in rank(field) if row.rank == 1 and row.points > 0]
    return [player for player in best if player not in disqualified]


def _unranked(field: Field) -> list[Standing]:
    by_id = records.read(field)
    points = {player: record.points for player, record in by_id.items()}

    def total(players: list[int]) -> float:
        return sum((points[player] for player in players), 0.0)

    return [
        Standing(
            id=player,
            rank=0,
            points=record.points,
            opponents=total(record.met),
            beaten=total(record.beat) + total(record.drew) / 2,
            wins=len(record.beat),
            draws=len(record.drew),
            losses=len(record.lost_to),
            byes=record.byes,
        )
        for player, record in by_id.items()
    ]
