"""Turns a tournament's rows into what pairing and ranking are given."""

from collections.abc import Iterable

from accounts import blocks
from tournaments.models import Entrant, Pairing, Tournament
from tournaments.pairing.field import Board, Contestant, Field, Format, Outcome


def by_seed(tournament: Tournament) -> list[Entrant]:
    """Before the start, in the order of their entry."""
    entrants = tournament.entrants.listed().select_related("user").defer("cards")
    return list(entrants.order_by("seed", "pk"))


def build(tournament: Tournament, seeded: list[Entrant], pairings: Iterable[Pairing]) -> Field:
    contestants = [
        Contestant(each.pk, seed, each.is_active, each.status == Entrant.Status.REMOVED)
        for seed, each in enumerate(seeded, start=1)
    ]
    boards = [
        Board(
            each.round,
            each.number,
            each.first_id,
            each.second_id,
            Outcome(each.outcome) if each.outcome else None,
            played=each.first_wins + each.second_wins + each.draws > 0,
        )
        for each in pairings
    ]
    return Field(Format(tournament.format), contestants, boards)


def read(tournament: Tournament) -> Field:
    seeded = by_seed(tournament)
    entrant_of = {each.user_id: each.pk for each in seeded if each.user_id}
    apart = (frozenset(map(entrant_of.__getitem__, pair)) for pair in blocks.among(entrant_of))
    pairings = tournament.pairings.defer("matches")
    return build(tournament, seeded, pairings)._replace(apart=frozenset(apart))
