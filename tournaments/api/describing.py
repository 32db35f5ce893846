"""A tournament as everybody sees it."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from accounts.models import User
from tournaments import fields, permissions
from tournaments.api import shapes
from tournaments.models import Correction, Entrant, Pairing, Tournament
from tournaments.pairing import standings
from tournaments.pairing.standings import Standing

TABLES_IN_MEMORY = 8


class Tables(NamedTuple):
    standings: list[shapes.TournamentStandingShape]
    rounds: list[shapes.RoundShape]


def summary(tournament: Tournament, players: int) -> shapes.TournamentSummaryShape:
    organiser = tournament.organiser
    return {
        "id": tournament.public_id,
        "name": tournament.shown_name,
        "organiser": {"user_id": _id_of(organiser), "username": organiser.username},
        "public": tournament.public,
        "game": tournament.game,
        "options": tournament.options,
        "set_version": tournament.set_version,
        "format": tournament.format,
        "best_of": tournament.best_of,
        "break_seconds": tournament.break_seconds,
        "show_up_seconds": tournament.show_up_seconds,
        "status": tournament.status,
        "paused": tournament.paused_at is not None,
        "cancelled_because": tournament.cancelled_because or None,
        "round": tournament.round,
        "planned_rounds": tournament.rounds,
        "players": players,
        "most_players": tournament.most_players,
        "created_at": tournament.created_at,
        "starts_at": tournament.starts_at,
        "started_at": tournament.started_at,
        "ended_at": tournament.ended_at,
        "version": tournament.version,
    }


def tables(tournament: Tournament) -> Tables:
    """Every player's page asks after each result. Once it is over, a new name raises no version."""
    if tournament.status == Tournament.Status.RUNNING:
        return _tables_at(tournament, tournament.public_id, tournament.version)
    return _tables(tournament)


@lru_cache(TABLES_IN_MEMORY)
def _tables_at(tournament: Tournament, public_id: str, version: int) -> Tables:
    """The other two arguments are the cache's key."""
    return _tables(tournament)


def _tables(tournament: Tournament) -> Tables:
    # Read first, so that everybody in them is among the entrants.
    pairings = fields.pairings_of(tournament)
    seeded = fields.by_seed(tournament)
    entrants = {each.pk: each for each in seeded}
    corrections = defaultdict(list)
    for correction in Correction.objects.filter(pairing__tournament=tournament).order_by("pk"):
        corrections[correction.pairing_id].append(correction)
    rounds = [shapes.RoundShape(number=n + 1, pairings=[]) for n in range(tournament.round)]
    for each in pairings:
        described = pairing(tournament, each, entrants, corrections[each.pk])
        rounds[each.round - 1]["pairings"].append(described)
    playing_on = still_in(tournament, pairings)
    ranked = standings.rank(fields.build(tournament, seeded, pairings))
    return Tables([_standing(row, entrants[row.id], playing_on) for row in ranked], rounds)


def still_in(tournament: Tournament, pairings: list[Pairing]) -> set[int] | None:
    """The entrants whom a knockout has not eliminated. None if nobody can have been."""
    if not (tournament.is_knockout and tournament.round):
        return None
    latest = [each for each in pairings if each.round == tournament.round]
    return {pk for each in latest for pk in each.entrant_ids if pk not in each.loser_ids}


def pairing(
    tournament: Tournament,
    row: Pairing,
    entrants: Mapping[int, Entrant],
    corrections: list[Correction],
) -> shapes.PairingShape:
    return {
        "round": row.round,
        "number": row.number,
        "players": [str(entrants[pk]) for pk in row.entrant_ids],
        "entrants": row.entrant_ids,
        "matches": row.matches,
        "code": row.code or None,
        "status": "decided" if row.outcome else "playing" if row.live else "waiting",
        "wins": [row.first_wins, row.second_wins][: len(row.entrant_ids)],
        "draws": row.draws,
        "outcome": row.outcome or None,
        "reason": row.reason or None,
        "corrections": [
            {
                "outcome": c.outcome,
                "reason": None if tournament.hidden else c.reason or None,
                "at": c.at,
            }
            for c in corrections
        ],
        "correctable": not permissions.correct(tournament, row),
    }


def _standing(
    row: Standing, entrant: Entrant, playing_on: set[int] | None
) -> shapes.TournamentStandingShape:
    user = entrant.user
    is_eliminated = entrant.is_active and playing_on is not None and entrant.pk not in playing_on
    return {
        "rank": row.rank,
        "entrant": entrant.pk,
        "user_id": _id_of(user),
        "username": str(entrant),
        "bot": user is None or user.bot,
        "level": entrant.bot_level or None,
        "seed": entrant.seed,
        "rating": entrant.rating if _id_of(user) else None,
        # Or whoever enters last could pick a hero against the others'.
        "hero": (entrant.seed and entrant.hero) or None,
        "points": row.points,
        "opponents": row.opponents,
        "beaten": row.beaten,
        "wins": row.wins,
        "draws": row.draws,
        "losses": row.losses,
        "byes": row.byes,
        "status": "eliminated" if is_eliminated else entrant.status,
        "won": entrant.won,
    }


def _id_of(user: User | None) -> int | None:
    return None if user is None or user.deleted else user.pk
