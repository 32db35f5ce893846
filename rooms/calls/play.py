"""Calls that add an entry to a match's log."""

from time import monotonic
from typing import TYPE_CHECKING

import msgspec
from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from games.interface import Action, Json
from games.position import Abandon, GiveUp, read_move
from matches.recording import to_milliseconds
from rooms.calls.registry import call, read, visitor_of
from rooms.play.clock import ABSENCE_MS
from rooms.play.table import Table
from rooms.sockets.limits import CALL_POINTS
from rooms.sockets.visitors import Visitor

if TYPE_CHECKING:
    from rooms.sockets.consumer import Socket


class InMatch(msgspec.Struct, kw_only=True):
    match: str | None = None


class Move(InMatch):
    ply: int


@call(dict)
async def game_event(socket: "Socket", args: Json) -> Json:
    began = monotonic()
    move = read(args, Move)
    table, seat = await _seat_at_table(socket, move)

    def decide() -> tuple[int, Action]:
        position = _still_live(table).position
        if position.is_stale(seat, move.ply):
            raise Refusal("stale_ply")
        with table.running_game(seat):
            # The seat on turn always has a prompt; another seat may have one too.
            if seat == position.turn or position.prompt(seat):
                return seat, read_move(position.game, args)
        raise Refusal("not_your_turn")

    ply = await table.enter(decide)
    socket.allowance.points += CALL_POINTS  # the opponent sets the pace of real moves
    socket.node.meter.moves.observe(monotonic() - began)
    return {"ply": ply}


@call(dict)
async def end_turn(socket: "Socket", args: Json) -> Json:
    return await game_event(socket, args | {"type": "end_turn"})


@call(InMatch)
async def give_up(socket: "Socket", args: InMatch) -> Json:
    table, seat = await _seat_at_table(socket, args)

    def decide() -> tuple[int, Action]:
        if seat not in _still_in(table, seat):
            raise Refusal("not_your_turn", _("You are out of this match already."))
        return seat, GiveUp()

    await table.enter(decide)
    return {}


@call(InMatch)
async def claim_win(socket: "Socket", args: InMatch) -> Json:
    node, visitor = socket.node, visitor_of(socket)
    await node.beat()  # after an outage, this starts absences afresh
    await node.rooms.locate(visitor)
    table, seat = await _seat_at_table(socket, args)

    def decide() -> tuple[int, Action]:
        still_in = _still_in(table, seat)
        if seat not in still_in or len(still_in) != 2:
            raise Refusal("opponent_present")
        other = sum(still_in) - seat
        opponent = visitor.room.state.seats[other] if visitor.room else None
        if opponent is None or opponent.away_since is None:
            raise Refusal("opponent_present")
        away_since = max(opponent.away_since, to_milliseconds(table.match.started_at))
        if node.time.now() - away_since < ABSENCE_MS:
            raise Refusal("opponent_present")
        if table.options.turn_seconds is None:
            raise Refusal("opponent_present", _("A match with no clock cannot be claimed."))
        if table.position.turn != other:
            raise Refusal("opponent_present", _("Make your move first. Then you can claim."))
        return other, Abandon()

    await table.enter(decide)
    return {}


async def _seat_at_table(socket: "Socket", args: InMatch) -> tuple[Table, int]:
    visitor = visitor_of(socket)
    try:
        return _cached_seat(visitor, args.match)
    except Refusal:
        # The match may have begun on another process a moment ago.
        await socket.node.rooms.locate(visitor)
        return _cached_seat(visitor, args.match)


def _cached_seat(visitor: Visitor, match: str | None) -> tuple[Table, int]:
    if visitor.room is None:
        raise Refusal("not_in_room")
    table = visitor.room.table
    if table is None or match not in (None, table.public_id):
        raise Refusal("no_match")
    if visitor.id not in _still_live(table).seats:
        raise Refusal("not_seated")
    return table, table.seats[visitor.id]


def _still_in(table: Table, caller: int) -> list[int]:
    position = _still_live(table).position
    with table.running_game(caller):
        return [seat for seat in table.players if not position.is_out(seat)]


def _still_live(table: Table) -> Table:
    if not table.live:
        raise Refusal("no_match")
    return table
