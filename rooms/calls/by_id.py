"""Calls that list a player's matches, and follow matches outside the caller's room."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from typing import Annotated

import msgspec

from accounts.refusals import Refusal
from games.interface import Json
from rooms.calls.registry import Caller, NoArgs, call
from rooms.lobby import own_matches
from rooms.play import access, seen
from rooms.play.live_match import LiveMatch

FREE_REPLAY_MS = 25  # so that a program can open all its matches at once


class Named(msgspec.Struct):
    match: str


class Seen(Named):
    ply: Annotated[int, msgspec.Meta(ge=0)]
    line: Annotated[int, msgspec.Meta(ge=0)] | None = None


@call(NoArgs)
async def my_matches(caller: Caller, args: NoArgs) -> Json:
    services = caller.services
    own = await services.database.run(own_matches.read, caller.visitor_id, services.time.now())
    matches = own.slow
    for pk, item in own.in_rooms.items():
        match = await services.matches.open(pk)
        await match.catch_up()
        if match.live:
            position, clock = match.position, match.describe_clock()
            remaining_ms = clock["remaining_ms"] if clock else None
            matches.append(
                item | {"turn": position.turn, "ply": position.ply, "remaining_ms": remaining_ms}
            )
    return {"matches": sorted(matches, key=own_matches.urgency), "finished": own.finished}


@call(Named, needs_user=False)
async def open_match(caller: Caller, args: Named) -> Json:
    services, visitor_id = caller.services, caller.visitor_id
    await services.rooms.locate(visitor_id)
    match = caller.room.match if caller.room else None
    if match and match.public_id == args.match:  # the room sends its frames
        await match.catch_up()
        return {"match": match.snapshot(match.viewer_of(visitor_id))}
    async with found(caller, args.match) as match:
        await match.read_players()  # a name may have changed while it was held
        marks = await services.database.run(seen.describe, match.id, visitor_id)
        # No await from here on, so the first frame is the entry after the snapshot.
        services.open_matches.open(caller.connection, match)
        return {"match": match.snapshot(match.viewer_of(visitor_id)) | marks}


@call(Named, needs_user=False, priority=None)
async def close_match(caller: Caller, args: Named) -> Json:
    caller.services.open_matches.close(caller.connection, args.match)
    return {}


@call(Seen)
async def mark_seen(caller: Caller, args: Seen) -> Json:
    services, user_id = caller.services, caller.visitor_id
    match = await services.database.run(access.find, args.match, user_id)
    now = services.time.now()
    await services.database.write(seen.mark, match, user_id, args.ply, args.line or 0, now)
    return {}


@asynccontextmanager
async def found(caller: Caller, public_id: str) -> AsyncIterator[LiveMatch]:
    """The match of that id, up to date, and held meanwhile. The caller pays for a long replay."""
    services = caller.services
    row = await services.database.run(access.find, public_id, caller.visitor_id)
    match, share = await services.matches.open(row.pk), services.move_lists_share
    with services.matches.keeping(match):
        before = match.replay_seconds
        may_wait = match.position.ply == 0 and caller.visitor_id not in match.seats
        with share.admit() if match.may_loop and may_wait else nullcontext():
            await match.catch_up()
        seconds = match.replay_seconds - before
        if match.may_loop:
            share.charge(seconds)
        unpaid = max(0, int(seconds * 1000) - FREE_REPLAY_MS)
        services.limits.charge_for_work(caller.allowance, caller.connection.address, unpaid)
        if match.failed:
            raise Refusal("game_failed")
        if row.annulled_at:
            await match.annul()
        yield match
