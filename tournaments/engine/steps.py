"""One step of a tournament. It works from what is stored, so a crash before it loses nothing."""

from typing import NamedTuple

from accounts.models import SiteSettings
from decks import sets
from games import catalog
from matches.recording import to_milliseconds
from rooms.lobby.challenges.changes import is_shut_out
from rooms.lobby.change import Change
from tournaments import changes, fields, lifecycle
from tournaments.engine.boards import MOST_PER_STEP, Boards, Service
from tournaments.models import Pairing, Tournament, Wakeup
from tournaments.pairing import rounds
from tournaments.pairing.field import Board, Field, Format

LONGEST_PAUSE_MS = 14 * 24 * 3600 * 1000
LEASE_MS = 15_000  # after which another process pairs the round

Status, Cause = Tournament.Status, Tournament.Cause


class Draw(NamedTuple):
    """The boards of a round, and the field that they were worked out from."""

    field: Field
    boards: list[Board]


def advance(
    change: Change, tournament_id: int, service: Service, draw: Draw | None = None
) -> Field | None:
    """Returns the field if a Swiss round is due. Pair it elsewhere, and come back with `draw`."""
    # Whoever holds the lock leaves a wakeup, or is taking this very step.
    locking = Tournament.objects.select_for_update(no_key=True, skip_locked=draw is None)
    tournament = locking.filter(pk=tournament_id).first()
    if tournament is None or not (tournament.is_over or tournament.game in catalog.names()):
        return None
    wakeups = dict(tournament.wakeups.values_list("pk", "series"))
    if not (wakeups or draw or (tournament.due_at and tournament.due_at <= service.served_until)):
        return None

    due = [_follow_site(tournament, change.now)] if not tournament.is_over else []
    boards = Boards(change, tournament, service)
    put_off = boards.update(set(wakeups.values()))
    Wakeup.objects.filter(pk__in=[pk for pk, key in wakeups.items() if key not in put_off]).delete()
    to_pair = None
    if tournament.status == Status.FINISHED:
        lifecycle.name_winners(tournament)
    elif tournament.status == Status.RUNNING:
        last_round = tournament.round
        to_pair = _between_rounds(tournament, draw, change.now)
        if tournament.round > last_round:
            changes.wake(tournament.pk)
            if tournament.pairings.filter(round=tournament.round).count() <= MOST_PER_STEP:
                boards.update(())  # now, so that a small round is never seen without its rooms
        if tournament.paused_at is None:
            due += [boards.next_deadline(), tournament.leased_until or tournament.next_round_at]
    tournament.due_at = None if tournament.is_over else min(filter(None, due), default=None)
    changes.store(tournament)
    return to_pair


def _follow_site(tournament: Tournament, now: int) -> int | None:
    """Act on bans, withheld games and long waits. Returns when the next wait will end."""
    if not _is_playable(tournament):
        lifecycle.cancel(tournament, Cause.UNPLAYABLE, now)
        return None
    lifecycle.drop_shut_out(tournament)
    if tournament.status == Status.OPEN:
        return _await_start(tournament, now)
    if tournament.paused_at is None:
        return None
    ends = tournament.paused_at + LONGEST_PAUSE_MS
    if ends > now and not is_shut_out(tournament.organiser_id):
        return ends
    lifecycle.resume(tournament, now)
    return None


def _await_start(tournament: Tournament, now: int) -> int | None:
    if tournament.starts_at is None:
        ends = to_milliseconds(tournament.created_at + lifecycle.LONGEST_OPEN)
        if ends > now and not is_shut_out(tournament.organiser_id):
            return ends
        lifecycle.cancel(tournament, Cause.NEVER_STARTED, now)
    elif (starts := to_milliseconds(tournament.starts_at)) > now:
        return starts
    elif lifecycle.has_enough_players(tournament):
        lifecycle.start(tournament, now)
    else:
        lifecycle.cancel(tournament, Cause.TOO_FEW_PLAYERS, now)
    return None


def _is_playable(tournament: Tournament) -> bool:
    if tournament.game not in SiteSettings.current().games:
        return False
    if tournament.set_version is None:
        return True
    version = sets.find(tournament.options["set"], tournament.set_version)
    return version is not None and not sets.why_unplayable(version)


def _between_rounds(tournament: Tournament, draw: Draw | None, now: int) -> Field | None:
    current = tournament.pairings.filter(round=tournament.round)
    lease, tournament.leased_until = tournament.leased_until, None
    if current.filter(outcome="").exists():
        tournament.next_round_at = None
        return None
    if tournament.round == tournament.rounds:
        lifecycle.finish(tournament, now)
        return None
    if tournament.next_round_at is None:
        # Nobody needs a rest after a round in which nobody was called.
        was_played = current.exclude(code="", matches=[]).exists()
        tournament.next_round_at = now + 1000 * tournament.break_seconds * was_played
    if tournament.paused_at or tournament.next_round_at > now:
        return None
    field = fields.read(tournament)
    if field.format != Format.SWISS:
        _begin_round(tournament, rounds.next_round(field), now)
    elif draw and _still_fits(draw.field, field):
        _begin_round(tournament, draw.boards, now)
    elif draw or lease is None or lease <= now:
        tournament.leased_until = now + LEASE_MS
        return field
    else:
        tournament.leased_until = lease
    return None


def _still_fits(paired: Field, current: Field) -> bool:
    """Somebody who has entered since waits for the next round, or a crowd could hold it up."""
    known = current.contestants[: len(paired.contestants)]
    return (paired.boards, paired.contestants) == (current.boards, known)


def _begin_round(tournament: Tournament, boards: list[Board], now: int) -> None:
    if not boards:
        lifecycle.finish(tournament, now)
        return
    tournament.round, tournament.next_round_at = tournament.round + 1, None
    Pairing.objects.bulk_create(
        Pairing(
            tournament=tournament,
            round=tournament.round,
            number=board.number,
            first_id=board.first,
            second_id=board.second,
        )
        for board in boards
    )
