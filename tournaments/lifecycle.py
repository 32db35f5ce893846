"""Starting, resuming and ending a tournament, whether a person or the engine does it."""

import secrets
from datetime import timedelta

from django.db.models import Q

from accounts import sanctions
from games.interface import BOT_LEVELS
from matches.models import Rating
from matches.recording import to_datetime
from rooms.lobby.upkeep.eviction import SHORT_BAN
from tournaments import changes, fields
from tournaments.models import Entrant, Tournament
from tournaments.pairing import rounds, standings
from tournaments.pairing.field import Format

LONGEST_OPEN = timedelta(days=60)  # with no set time

Status = Tournament.Status


def has_enough_players(tournament: Tournament) -> bool:
    user_ids = list(tournament.entrants.active().values_list("user", flat=True))
    return len(user_ids) >= 2 and any(user_ids)


def start(tournament: Tournament, now: int) -> None:
    """Seeds go by rating, then by lot. Bots come last."""
    entrants = list(tournament.entrants.active().defer("cards"))
    stored = Rating.objects.filter(game=tournament.game, user__in=[e.user_id for e in entrants])
    ratings = dict(stored.values_list("user", "rating"))
    people = [each for each in entrants if each.user_id]
    for each in people:
        each.rating = round(ratings.get(each.user_id or 0, Rating().rating))
    secrets.SystemRandom().shuffle(people)
    people.sort(key=lambda each: each.rating or 0, reverse=True)
    bots = [each for level in BOT_LEVELS[::-1] for each in entrants if each.bot_level == level]
    for seed, each in enumerate(people + bots, start=1):
        each.seed = seed
    Entrant.objects.bulk_update(entrants, ["seed", "rating"])
    tournament.rounds = rounds.count(Format(tournament.format), len(entrants), tournament.rounds)
    tournament.status, tournament.started_at = Status.RUNNING, to_datetime(now)
    changes.tell_all(tournament, now)


def resume(tournament: Tournament, now: int) -> None:
    """The break, and each time to show up, begin again."""
    tournament.paused_at = tournament.next_round_at = None
    tournament.pairings.filter(show_up_by__isnull=False).update(show_up_by=None)
    changes.tell_all(tournament, now)


def finish(tournament: Tournament, now: int) -> None:
    _end(tournament, Status.FINISHED, now)
    name_winners(tournament)


def cancel(tournament: Tournament, cause: Tournament.Cause, now: int) -> None:
    tournament.cancelled_because = cause
    _end(tournament, Status.CANCELLED, now)


def name_winners(tournament: Tournament) -> None:
    """Of a finished tournament. A correction or an annulment can change them."""
    winners = standings.winners(fields.read(tournament))
    tournament.entrants.update(won=Q(pk__in=winners) if winners else False)


def drop_shut_out(tournament: Tournament) -> None:
    """A slow tournament sits out a short ban, as a slow match does."""
    banned, closed = sanctions.shut_out(SHORT_BAN if tournament.is_slow else None)
    active = tournament.entrants.active()
    if tournament.status == Status.OPEN:
        active.filter(Q(user__in=banned) | Q(user__in=closed)).delete()
    else:
        active.filter(user__in=banned).update(status=Entrant.Status.REMOVED)
        active.filter(user__in=closed).update(status=Entrant.Status.WITHDRAWN)


def _end(tournament: Tournament, status: Status, now: int) -> None:
    tournament.status, tournament.ended_at = status, to_datetime(now)
    tournament.paused_at = tournament.next_round_at = None
    changes.tell_all(tournament, now)
