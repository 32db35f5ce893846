"""What a tournament means for one viewer: what happens next for them, and what they may do."""

from django.db.models import Q

from matches.recording import to_milliseconds
from rooms.play import downtime
from tournaments import permissions
from tournaments.api import describing, shapes
from tournaments.models import Entrant, Pairing, Tournament

Status = Tournament.Status


def in_full(
    tournament: Tournament, user_id: int | None, now: int, from_round: int = 1
) -> shapes.TournamentShape:
    standings, rounds = describing.tables(tournament)
    own = _entry_of(tournament, user_id)
    return {
        **_in_short(tournament, len(standings), own, now),
        "standings": standings,
        "rounds": rounds[from_round - 1 :],
        "prompt": permissions.prompt(tournament, user_id, own, len(standings)),
    }


def in_short(tournament: Tournament, user_id: int, now: int) -> shapes.OwnTournamentShape:
    players = tournament.entrants.listed().count()
    return _in_short(tournament, players, _entry_of(tournament, user_id), now)


def _entry_of(tournament: Tournament, user_id: int | None) -> Entrant | None:
    return tournament.entrants.filter(user=user_id).first() if user_id else None


def _in_short(
    tournament: Tournament, players: int, own: Entrant | None, now: int
) -> shapes.OwnTournamentShape:
    begins = None if tournament.paused_at else tournament.next_round_at
    if tournament.status == Status.OPEN and tournament.starts_at:
        begins = to_milliseconds(tournament.starts_at)
    return {
        **describing.summary(tournament, players),
        "next_round_in_ms": begins and max(0, begins - now),
        "you": _you(tournament, own, now) if own else None,
    }


def _you(tournament: Tournament, own: Entrant, now: int) -> shapes.OwnEntryShape:
    theirs = tournament.pairings.filter(Q(first=own) | Q(second=own), round=tournament.round)
    pairing = theirs.select_related("first__user", "second__user").first()
    described = show_up_in = None
    coming = _next(tournament, own, pairing)
    if pairing:
        entrants = {each.pk: each for each in pairing.entrants}
        corrections = list(pairing.corrections.order_by("pk"))
        described = describing.pairing(tournament, pairing, entrants, corrections)
        if coming == "called" and pairing.show_up_by and not tournament.paused_at:
            show_up_in = max(0, pairing.show_up_by + downtime.total() - now)
    return {
        "entrant": own.pk,
        "hero": own.hero or None,
        "deck": own.deck or None,
        "next": coming,
        "pairing": described,
        "show_up_in_ms": show_up_in,
    }


def _next(tournament: Tournament, own: Entrant, pairing: Pairing | None) -> str:
    """One of `shapes.NEXT`."""
    if tournament.is_over:
        return "over"
    if pairing and pairing.live and not pairing.outcome:
        return "playing"
    if not own.is_active:
        return "out"
    if tournament.status == Status.OPEN:
        return "start"
    playing_on = describing.still_in(tournament, [pairing] if pairing else [])
    if playing_on is not None and own.pk not in playing_on:
        return "eliminated"
    if pairing and pairing.awaits_players:
        return "called"
    if tournament.paused_at:
        return "paused"
    is_undecided = pairing is not None and not pairing.outcome  # its room is on its way
    if is_undecided or tournament.next_round_at or not tournament.round:
        return "round"
    return "bye" if pairing and pairing.second is None else "others"
