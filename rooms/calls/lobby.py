"""Calls about rooms and seats."""

import asyncio
from collections.abc import Callable
from contextlib import nullcontext
from time import thread_time
from typing import Annotated, Concatenate, Literal, ParamSpec

import msgspec

from accounts.refusals import Refusal
from games.catalog import CAMPAIGN, with_levels
from games.interface import BOT_LEVELS, Json
from matches.options import has_other_set, is_slow
from rooms.calls import offers
from rooms.calls.arguments import Choosing, Id, game_named, one_of, options_given
from rooms.calls.registry import Caller, NoArgs, call
from rooms.calls.session import surroundings
from rooms.lobby import addresses, admission, membership, retries, seats
from rooms.lobby.change import Change, once
from rooms.lobby.choices import NO_CHOICE
from rooms.lobby.formats import level
from rooms.lobby.locked_room import Plan
from rooms.models import Challenge
from rooms.realtime.overload import Priority

P = ParamSpec("P")
SeatNumber = Annotated[int, msgspec.Meta(ge=0)]


class CreateRoom(Choosing):
    game: str | None = None
    options: Json | None = None
    name: str | None = None
    public: bool = False
    start: Literal["auto", "ready", "host"] = "auto"


class JoinRoom(Choosing):
    code: str | int | None = None
    name: str | None = None


class Code(msgspec.Struct):
    code: str | int


class Seat(msgspec.Struct):
    seat: SeatNumber


class TakeSeat(Choosing):
    seat: SeatNumber


class Kick(msgspec.Struct):
    username: Annotated[str, msgspec.Meta(max_length=100)]
    user_id: Id | None = None


class AddBot(Choosing):
    level: str


class Levels(msgspec.Struct, kw_only=True):
    game: str | None = None

    @property
    def game_name(self) -> str:
        return one_of(with_levels(), self.game or CAMPAIGN)


class StartLevel(Levels):
    level: int


class TryAgain(msgspec.Struct):
    match: str
    ply: Annotated[int, msgspec.Meta(ge=0)]
    seat: Literal[0, 1] | None = None
    level: str = "normal"


@call(CreateRoom, priority=Priority.NEW_LOAD)
async def create_room(caller: Caller, args: CreateRoom) -> Json:
    game, name = game_named(args.game), addresses.tidy_name(args.name or "")
    options = options_given(game, args.options)
    if is_slow(options):
        return await offers.make(caller, game, options, args.choice, args.public)
    plan = Plan(game, options, name, args.public, args.start)
    await _change(caller, membership.create, plan, args.choice)
    return _entered(caller)


@call(JoinRoom)
async def join_room(caller: Caller, args: JoinRoom) -> Json:
    if args.code is not None:
        address = addresses.by_code(args.code)
    elif args.name is not None:
        address = addresses.by_name(args.name)
    else:
        raise Refusal("bad_request", "Give the room's `code`, or a public room's `name`.")
    found = await _find(caller, address)
    if isinstance(found, Challenge):
        return await offers.take(caller, found, args.choice)
    await _change(caller, membership.join, found, args.choice)
    entered, room = _entered(caller), caller.room
    # Somebody who sits down at an open table mid-match gets no `game_start` for that match.
    return entered | room.look(caller.visitor_id) if room and room.state.playing else entered


@call(Code, needs_user=False)
async def check_room(caller: Caller, args: Code) -> Json:
    found = await _find(caller, addresses.by_code(args.code))
    if isinstance(found, Challenge):
        return {"offer": await offers.describe(caller, found)}
    check = admission.refuse_if_kept_out
    await caller.services.database.run(check, found, caller.visitor_id, "join_room")
    return {}


@call(Code, needs_user=False, priority=Priority.NEW_LOAD)
async def watch(caller: Caller, args: Code) -> Json:
    found = await _find(caller, addresses.by_code(args.code))
    if isinstance(found, Challenge):
        raise Refusal("room_not_found", "That is the code of an offer. Call `check_room`.")
    await _change(caller, membership.watch, found)
    return await surroundings(caller)


@call(NoArgs, needs_user=False)
async def leave_room(caller: Caller, args: NoArgs) -> Json:
    if not caller.connection.sign_in_id and caller.room is None:
        raise Refusal("not_signed_in")
    return await _change(caller, membership.leave)


@call(NoArgs)
async def close_room(caller: Caller, args: NoArgs) -> Json:
    return await _change(caller, membership.close)


@call(TakeSeat)
async def take_seat(caller: Caller, args: TakeSeat) -> Json:
    await _change(caller, seats.take, args.seat, args.choice)
    return {"room": _room(caller)}


@call(NoArgs)
async def unseat(caller: Caller, args: NoArgs) -> Json:
    before = caller.room
    await _change(caller, seats.stand_up)
    # That may have started a match which allows no spectators.
    return {
        "room": before.describe(caller.visitor_id) if before and not caller.room else _room(caller)
    }


@call(AddBot)
async def add_bot(caller: Caller, args: AddBot) -> Json:
    await _change(caller, seats.add_bot, _bot_level(args.level), args.choice)
    return {"room": _room(caller)}


@call(Seat)
async def clear_seat(caller: Caller, args: Seat) -> Json:
    return await _change(caller, seats.clear, args.seat)


@call(Kick)
async def kick(caller: Caller, args: Kick) -> Json:
    return await _change(caller, seats.kick, args.username, args.user_id)


@call(NoArgs)
async def ready(caller: Caller, args: NoArgs) -> Json:
    return await _change(caller, seats.ready)


@call(NoArgs)
async def unready(caller: Caller, args: NoArgs) -> Json:
    return await _change(caller, seats.unready)


@call(NoArgs)
async def start_game(caller: Caller, args: NoArgs) -> Json:
    return await _change(caller, seats.start)


@call(Levels, needs_user=False)
async def campaign(caller: Caller, args: Levels) -> Json:
    levels = await caller.services.database.run(level.describe, caller.visitor_id, args.game_name)
    return {"levels": levels}


@call(StartLevel, priority=Priority.NEW_LOAD)
async def start_level(caller: Caller, args: StartLevel) -> Json:
    await _change(caller, membership.create_for_level, args.game_name, args.level)
    return _entered(caller)


@call(TryAgain, priority=Priority.NEW_LOAD)
async def try_again(caller: Caller, args: TryAgain) -> Json:
    bot_level = _bot_level(args.level)
    origin = await caller.services.database.run(retries.find, args.match, args.ply)
    turn = await _seat_on_turn(caller, origin)
    plan, seat = retries.plan(origin, turn, bot_level), turn if args.seat is None else args.seat
    await _change(caller, membership.create, plan, NO_CHOICE, seat)
    return _entered(caller)


async def _seat_on_turn(caller: Caller, origin: retries.Origin) -> int:
    """The caller pays for the replay as for `moves`, even if it ends in a refusal."""
    services, seconds = caller.services, 0.0
    may_loop = has_other_set(origin.match.options)

    def replay() -> int:
        nonlocal seconds
        began = thread_time()
        try:
            return retries.seat_on_turn(origin)
        finally:
            seconds = thread_time() - began

    try:
        with services.move_lists_share.admit() if may_loop else nullcontext():
            return await asyncio.to_thread(replay)
    finally:
        if may_loop:
            services.move_lists_share.charge(seconds)
        address, cpu_ms = caller.connection.address, int(seconds * 1000)
        services.limits.charge_for_work(caller.allowance, address, cpu_ms)


def _bot_level(typed: str) -> str:
    if (name := typed.strip().lower()) not in BOT_LEVELS:
        raise Refusal("bad_request", f"`level` must be one of: {', '.join(BOT_LEVELS)}.")
    return name


async def _change(
    caller: Caller, steps: Callable[Concatenate[Change, P], object], *args: P.args, **_: P.kwargs
) -> Json:
    rooms = caller.services.rooms
    if caller.idempotency_key:
        await rooms.change(caller.visitor_id, once, caller.idempotency_key, steps, *args)
    else:
        await rooms.change(caller.visitor_id, steps, *args, **_)
    return {}


async def _find(caller: Caller, place: addresses.Address) -> int | Challenge:
    services, address = caller.services, caller.connection.address
    return await services.database.run(
        admission.find, place, caller.visitor_id, address, services.time.now()
    )


def _room(caller: Caller) -> Json:
    if caller.room is None:  # closed since the change was stored
        raise Refusal("room_not_found")
    return caller.room.describe(caller.visitor_id)


def _entered(caller: Caller) -> Json:
    room = _room(caller)
    is_host = caller.room and caller.room.state.host_id == caller.visitor_id
    return {"code": room["code"], "role": "host" if is_host else "guest", "room": room}
