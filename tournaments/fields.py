"""Turns a tournament's rows into what pairing and ranking are given."""

from collections.abc import Iterable

from accounts import blocks, sql
from tournaments.models import Entrant, Pairing, Tournament
from tournaments.pairing.field import Board, Contestant, Field, Format, Outcome


def by_seed(tournament: Tournament) -> list[Entrant]:
    """Before the start, in the order of their entry."""
    found = sql.load(Entrant, "tournament_id = %s", tournament.pk, related="user")
    listed = (each for each in found if each.is_active or each.seed)
    return sorted(listed, key=lambda each: each.seed or 0)


def pairings_of(tournament: Tournament) -> list[Pairing]:
    """In order. They can be thousands, and with the ORM a thread takes the GIL for each."""
    return sql.load(Pairing, "tournament_id = %s AND round <= %s", tournament.pk, tournament.round)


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
    return build(tournament, seeded, pairings_of(tournament))._replace(apart=frozenset(apart))
