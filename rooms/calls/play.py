"""Calls that add an entry to a match's log."""

from time import monotonic
from typing import TYPE_CHECKING

import msgspec
from django.utils.translation import gettext as _

from games.interface import Action, Json
from games.position import Abandon, GiveUp, IllegalActionError, MalformedActionError, read_move
from rooms.calls.registry import call, read, visitor_of
from rooms.play.clock import ABSENCE_MS
from rooms.play.table import Table
from rooms.refusals import Refusal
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
        # The seat on turn always has a prompt; another seat may have one too.
        if seat != position.turn and not position.prompt(seat):
            raise Refusal("not_your_turn")
        try:
            return seat, read_move(position.game, args)
        except MalformedActionError as error:
            raise Refusal("bad_request", str(error)) from None
        except IllegalActionError as error:
            raise Refusal("illegal_action", str(error)) from None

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
        if _still_live(table).position.is_out(seat):
            raise Refusal("not_your_turn", _("You are out of this match already."))
        return table.unless_walkout(seat, GiveUp())

    await table.enter(decide)
    return {}


@call(InMatch)
async def claim_win(socket: "Socket", args: InMatch) -> Json:
    node, visitor = socket.node, visitor_of(socket)
    await node.beat()  # after an outage, this starts absences afresh
    await node.rooms.locate(visitor)
    table, seat = await _seat_at_table(socket, args)

    def decide() -> tuple[int, Action]:
        position = _still_live(table).position
        seats = visitor.room.state.seats if visitor.room else []
        still_in = [other for other in table.players if not position.is_out(other)]
        if seat not in still_in or len(still_in) != 2:
            raise Refusal("opponent_present")
        other = sum(still_in) - seat
        opponent = seats[other] if seats else None
        away_since = opponent and opponent.away_since
        if not away_since or node.time.now() - away_since < ABSENCE_MS:
            raise Refusal("opponent_present")
        return table.unless_walkout(other, Abandon())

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


def _still_live(table: Table) -> Table:
    if not table.live:
        raise Refusal("no_match")
    return table
