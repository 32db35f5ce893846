"""Calls about a match's log. A seat in the match is what allows adding to it."""

import asyncio
from contextlib import nullcontext
from time import monotonic, thread_time
from typing import Annotated

import msgspec

from accounts.refusals import Refusal
from games.interface import Audience, Json
from rooms.calls import by_id
from rooms.calls.registry import Caller, call, read
from rooms.play import actions, forecasts, log, move_list
from rooms.play.live_match import LiveMatch
from rooms.realtime.limits import CALL_POINTS, DEAR_CALLS
from rooms.realtime.overload import Priority


class InMatch(msgspec.Struct, kw_only=True):
    match: str | None = None


class Move(InMatch):
    ply: int


class Moves(InMatch):
    after: Annotated[int, msgspec.Meta(ge=0, le=2**31)] = 0
    views: bool = False


class Forecast(Move):
    actions: Annotated[list[Json], msgspec.Meta(max_length=forecasts.MOST_ACTIONS)]


@call(Moves, needs_user=False, priority=Priority.CAN_WAIT)
async def moves(caller: Caller, args: Moves) -> Json:
    match = await _to_read(caller, args)
    viewer = match.viewer_of(caller.visitor_id)
    services, share = caller.services, caller.services.move_lists_share

    def replay(entries: list[log.Logged]) -> tuple[list[Json], float]:
        began = thread_time()
        seen = move_list.seen_by(viewer, match.row, entries, args.after, args.views)
        return seen, thread_time() - began

    with share.admit() if match.may_loop else nullcontext():
        entries = await services.database.run(log.read_after, {match.id: 0})
        seen, seconds = await asyncio.to_thread(replay, entries)
    if match.may_loop:
        share.charge(seconds)
        unpaid = max(0, int(seconds * 1000) - DEAR_CALLS["moves"])
        services.limits.charge_for_work(caller.allowance, caller.connection.address, unpaid)
    return {"match": match.public_id, "entries": seen}


@call(InMatch, needs_user=False)
async def final_view(caller: Caller, args: InMatch) -> Json:
    """A replay shows the same, but a crowd of spectators could not all be served one."""
    match = await _to_read(caller, args)
    await match.catch_up()
    if match.live:
        raise Refusal("match_live")
    return {"match": match.public_id, "view": match.position.view(Audience.ALL_SEEING)}


@call(Forecast, priority=Priority.CAN_WAIT)
async def forecast(caller: Caller, args: Forecast) -> Json:
    match, seat = await _seat(caller, args)
    if args.ply > match.position.ply:
        await match.catch_up()
    position = match.position
    if not match.live:
        raise Refusal("no_match")
    if args.ply != position.ply:
        raise Refusal("stale_ply")
    found, cpu_ms = await asyncio.to_thread(forecasts.work_out, position, seat, args.actions)
    caller.services.limits.charge_for_work(caller.allowance, caller.connection.address, cpu_ms)
    return {"forecasts": found}


@call(dict, priority=None)
async def game_event(caller: Caller, args: Json) -> Json:
    began, move = monotonic(), read(args, Move)
    match, seat = await _seat(caller, move)
    ply = await actions.move(match, seat, move.ply, args)
    caller.allowance.points += CALL_POINTS  # the opponent sets the pace of real moves
    caller.services.metrics.moves.observe(monotonic() - began)
    if match.may_loop:  # everybody has the move already: only this socket's next call waits
        await caller.services.moves_share.pause_after(match.move_seconds)
    return {"ply": ply}


@call(dict, priority=None)
async def end_turn(caller: Caller, args: Json) -> Json:
    return await game_event(caller, args | {"type": "end_turn"})


@call(InMatch, priority=None)
async def give_up(caller: Caller, args: InMatch) -> Json:
    await actions.give_up(*await _seat(caller, args))
    return {}


@call(InMatch)
async def claim_win(caller: Caller, args: InMatch) -> Json:
    await caller.services.beat()  # after an outage, this starts absences afresh
    await caller.services.make_up_for_lockout()
    await caller.services.rooms.locate(caller.visitor_id)
    match, seat = await _seat(caller, args)

    def away_since(other: int) -> int | None:
        room = caller.room
        opponent = room.state.at(other) if room and room.match is match else None
        return opponent.away_since if opponent else None

    await actions.claim_win(match, seat, away_since)
    return {}


async def _to_read(caller: Caller, args: InMatch) -> LiveMatch:
    """The match that is named, or else the room's latest."""
    await caller.services.rooms.locate(caller.visitor_id)
    match = caller.room.match if caller.room else None
    if match is None or args.match not in (None, match.public_id):
        match = await _outside_room(caller, args)
    if match.failed:
        raise Refusal("game_failed")
    return match


async def _seat(caller: Caller, args: InMatch) -> tuple[LiveMatch, int]:
    """In the match that is named, or else in the room's."""
    visitor_id, services = caller.visitor_id, caller.services
    opened = services.open_matches.get(caller.connection, args.match) if args.match else None
    match = _in_own_room(caller, args) or opened
    if not (match and visitor_id in match.seats):  # it may just have begun on another process
        await services.rooms.locate(visitor_id)
        match = _in_own_room(caller, args) or await _outside_room(caller, args)
    if visitor_id not in match.seats:
        raise Refusal("not_seated")
    return match, match.seats[visitor_id]


async def _outside_room(caller: Caller, args: InMatch) -> LiveMatch:
    try:
        async with by_id.found(caller, args.match or "") as match:
            return match
    except Refusal as refusal:
        if refusal.code == "no_match" and not caller.room:
            raise Refusal("not_in_room") from None
        raise


def _in_own_room(caller: Caller, args: InMatch) -> LiveMatch | None:
    match = caller.room.match if caller.room else None
    return match if match and match.live and args.match in (None, match.public_id) else None
