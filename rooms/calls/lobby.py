"""Calls about rooms and seats."""

from collections.abc import Callable, Collection
from typing import Annotated, Concatenate, Literal, ParamSpec

import msgspec

from accounts.refusals import Refusal
from games.catalog import CAMPAIGN, DEFAULT_GAME, GAMES, with_levels
from games.interface import BOT_LEVELS, Json
from matches.options import options_for
from rooms.calls.registry import Caller, NoArgs, call
from rooms.calls.session import surroundings
from rooms.lobby import addresses, admission, membership, seats
from rooms.lobby.change import Change, once
from rooms.lobby.choices import Choice
from rooms.lobby.formats import level
from rooms.lobby.locked_room import Plan
from rooms.realtime.overload import Priority

P = ParamSpec("P")
SeatNumber = Annotated[int, msgspec.Meta(ge=0)]


def game_named(typed: str | None) -> str:
    return _one_of(GAMES, typed or DEFAULT_GAME)


def _one_of(games: Collection[str], typed: str) -> str:
    name = typed.strip().lower()
    if name not in games:
        raise Refusal("bad_request", f"`game` must be one of: {', '.join(games)}.")
    return name


class Choosing(msgspec.Struct, kw_only=True):
    hero: str | None = None
    deck: Annotated[str, msgspec.Meta(max_length=40)] | None = None

    @property
    def choice(self) -> Choice:
        return Choice((self.hero or "").strip(), (self.deck or "").strip().lower())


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
    user_id: Annotated[int, msgspec.Meta(ge=1, le=2**53)] | None = None


class AddBot(Choosing):
    level: str


class Levels(msgspec.Struct, kw_only=True):
    game: str | None = None

    @property
    def game_name(self) -> str:
        return _one_of(with_levels(), self.game or CAMPAIGN)


class StartLevel(Levels):
    level: int


@call(CreateRoom, priority=Priority.NEW_LOAD)
async def create_room(caller: Caller, args: CreateRoom) -> Json:
    game, name = game_named(args.game), addresses.tidy_name(args.name or "")
    try:
        options = options_for(GAMES[game], args.options or {})
    except ValueError as error:
        raise Refusal("bad_request", f"{error}.") from None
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
    room_id = await _find(caller, address)
    await _change(caller, membership.join, room_id, args.choice)
    entered, room = _entered(caller), caller.room
    # Somebody who sits down at an open table mid-match gets no `game_start` for that match.
    return entered | room.look(caller.visitor_id) if room and room.state.playing else entered


@call(Code, needs_user=False)
async def check_room(caller: Caller, args: Code) -> Json:
    room_id = await _find(caller, addresses.by_code(args.code))
    check = admission.refuse_if_kept_out
    await caller.services.database.run(check, room_id, caller.visitor_id, "join_room")
    return {}


@call(Code, needs_user=False, priority=Priority.NEW_LOAD)
async def watch(caller: Caller, args: Code) -> Json:
    await _change(caller, membership.watch, await _find(caller, addresses.by_code(args.code)))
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
    bot_level = args.level.strip().lower()
    if bot_level not in BOT_LEVELS:
        raise Refusal("bad_request", f"`level` must be one of: {', '.join(BOT_LEVELS)}.")
    await _change(caller, seats.add_bot, bot_level, args.choice)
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


async def _change(
    caller: Caller, steps: Callable[Concatenate[Change, P], object], *args: P.args, **_: P.kwargs
) -> Json:
    rooms = caller.services.rooms
    if caller.idempotency_key:
        await rooms.change(caller.visitor_id, once, caller.idempotency_key, steps, *args)
    else:
        await rooms.change(caller.visitor_id, steps, *args, **_)
    return {}


async def _find(caller: Caller, place: addresses.Address) -> int:
    address = caller.connection.address
    return await caller.services.database.run(
        admission.find_room, place, caller.visitor_id, address
    )


def _room(caller: Caller) -> Json:
    if caller.room is None:  # closed since the change was stored
        raise Refusal("room_not_found")
    return caller.room.describe(caller.visitor_id)


def _entered(caller: Caller) -> Json:
    room = _room(caller)
    is_host = caller.room and caller.room.state.host_id == caller.visitor_id
    return {"code": room["code"], "role": "host" if is_host else "guest", "room": room}
