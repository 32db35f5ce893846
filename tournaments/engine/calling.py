"""Gives a pairing its room, or starts its match where there is none."""

from decks import plays, sets
from games.interface import Json
from matches import series
from matches.models import Match
from rooms.lobby import membership
from rooms.lobby.change import Change
from rooms.lobby.locked_room import LockedRoom
from rooms.lobby.seating import PairingTerms, Reservation
from rooms.models import Notice
from rooms.play import starting
from rooms.realtime import notices
from tournaments.engine.results import Record
from tournaments.models import Pairing, Tournament


def needs_room(tournament: Tournament, pairing: Pairing) -> bool:
    """A slow match waits for nobody, and nor do two bots."""
    return not tournament.is_slow and bool(pairing.user_ids)


def open_room(change: Change, tournament: Tournament, pairing: Pairing, record: Record) -> None:
    seats = [Reservation(e.user_id, e.hero, e.deck, e.bot_level, e.cards) for e in pairing.entrants]
    terms = PairingTerms(
        tournament.public_id,
        pairing.series,
        tournament.is_knockout,
        tournament.public,
        tournament.set_version,
    )
    room = membership.reserve(change, tournament.game, _options(tournament, pairing), seats, terms)
    if record.rows:  # it takes over a series from a room that has gone
        room.match_id, room.changed = record.rows[-1].pk, True
    pairing.room, pairing.code = room.row.pk, room.row.code
    _announce(tournament, pairing, change.now, code=pairing.code)


def release(room: LockedRoom) -> None:
    """Those who are in it may stay to see the result, and to talk."""
    assert room.pairing
    room.pairing, room.changed = room.pairing._replace(over=True), True
    if not any(member.user_id for member in room.players):
        room.delete()


def start_match(change: Change, tournament: Tournament, pairing: Pairing, record: Record) -> None:
    entrants = {entrant.side: entrant for entrant in pairing.entrants}
    order = [
        entrants[side] for side in (series.next_seats(record.played) if record.rows else entrants)
    ]
    seats = {
        seat: starting.Seat(e.user_id, e.bot_level, e.hero, deck=e.cards, deck_id=e.deck)
        for seat, e in enumerate(order)
    }
    version = None
    if tournament.set_version:
        plays.hold(tournament.options["set"])
        version = sets.find(tournament.options["set"], tournament.set_version)
        assert version  # if the set was deleted a moment ago, the next step cancels the tournament
    match = Match(
        game=tournament.game,
        options=_options(tournament, pairing),
        listed=tournament.public and (version is None or sets.is_listed(version)),
        series=pairing.series,
        tournament=tournament.public_id,
    )
    starting.start(match, seats, change.time, version.source if version else None)
    pairing.matches, pairing.live = [*pairing.matches, match.public_id], True
    _announce(tournament, pairing, change.now, match=match.public_id)


def _options(tournament: Tournament, pairing: Pairing) -> Json:
    has_bot = len(pairing.user_ids) < 2
    return {**tournament.options, "rated": tournament.options["rated"] and not has_bot}


def _announce(
    tournament: Tournament,
    pairing: Pairing,
    now: int,
    code: str | None = None,
    match: str | None = None,
) -> None:
    args = {
        "tournament": tournament.public_id,
        "round": pairing.round,
        "code": code,
        "match": match,
    }
    notices.send(*(Notice(user=pk, event="pairing", args=args, at=now) for pk in pairing.user_ids))
