"""Starts a match. The caller decides who plays, and owns the transaction."""

from collections.abc import Mapping
from typing import NamedTuple

import msgspec

from accounts import sql
from decks import plays
from games import catalog
from games.interface import CardSource, Entrant, Lineup
from games.position import Position
from matches import recording
from matches.models import Match
from matches.options import Options, is_slow
from rooms.models import Clock
from rooms.play import clock, faults, log, slow_turns
from rooms.realtime.time import DatabaseTime


class Seat(NamedTuple):
    user_id: int | None
    bot_level: str = ""
    hero: str = ""
    coins: int = 0
    won_last: bool = False
    deck: Mapping[str, int] = {}
    deck_id: str = ""


def start(
    match: Match, seats: Mapping[int, Seat], time: DatabaseTime, card_set: CardSource | None = None
) -> None:
    """Store a new match, which has its game and options, and set its clock going."""
    game = catalog.latest(match.game)
    match.rules_version = game.rules_version
    for_coins = game.ante(match.options) > 0
    stakes = {number: seat.coins if for_coins else None for number, seat in seats.items()}
    entrants = {number: Entrant(seat.hero, seat.coins, seat.deck) for number, seat in seats.items()}
    winners = tuple(number for number, seat in seats.items() if seat.won_last)
    in_order = [entrants.get(number) for number in range(game.seats)]
    lineup = Lineup(in_order, match.options, winners, card_set)
    try:
        # Through JSON, so that the deal sees here what it will see when it is read back.
        match.setup = msgspec.json.decode(msgspec.json.encode(game.setup(lineup)), type=dict)
        position = Position.deal(game, bytes(match.seed), match.setup)
        faults.check(position, stakes)
    except Exception:
        faults.report(match, 0, "the deal")
        position = None

    now = time.now()  # not earlier: waiting for a lock must not shorten the first turn
    recording.begin(match, _participants(seats, stakes), now)
    if card_set:
        plays.note(match, card_set)
    first = seats[position.turn] if position and position.turn is not None else None
    options = msgspec.convert(match.options, Options)
    allowance = (position and clock.allowance(position, options)) or 0
    _start_clock(match, first, allowance, now)
    if options.slow:
        slow_turns.begin(match, [seat.user_id for seat in seats.values() if seat.user_id])
        if first:
            slow_turns.begin_turn(match.pk, first.user_id, now, is_first=True)
    if position is None:
        log.void(match.pk, time)


def start_retry(match: Match, seats: Mapping[int, Seat], turn: int, time: DatabaseTime) -> None:
    """It has its setup and no clock. It is not dealt here, since that replays a log under lock."""
    now = time.now()
    recording.begin(match, _participants(seats, dict.fromkeys(seats)), now)
    _start_clock(match, seats[turn], clock.UNTIMED_MS, now)


def _participants(seats: Mapping[int, Seat], stakes: faults.Stakes) -> list[recording.Participant]:
    return [
        recording.Participant(
            n, s.user_id, s.bot_level, stakes[n], s.hero or None, s.deck_id or None
        )
        for n, s in seats.items()
    ]


def _start_clock(match: Match, first: Seat | None, allowance: int, now: int) -> None:
    bot_due = now + clock.BOT_OVERDUE_MS if first and first.bot_level else None
    first_turn = {"deadline": now + allowance, "allowance": allowance, "bot_due": bot_due}
    # By its key, or each would cache the other, and both would wait for a full garbage collection.
    sql.insert(Clock(match_id=match.pk, slow=is_slow(match.options), **first_turn))
