"""Calls about rooms and seats."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Concatenate, Literal, ParamSpec

import msgspec
from django.db.models import Q

from accounts.refusals import Refusal
from games.catalog import DEFAULT_GAME, GAMES
from games.interface import BOT_LEVELS, Json
from matches.options import options_for
from rooms.calls.registry import NoArgs, call, visitor_of
from rooms.calls.session import surroundings
from rooms.lobby import addresses, admission, doors, levels, seats
from rooms.lobby.change import Change, once

if TYPE_CHECKING:
    from rooms.sockets.consumer import Socket

P = ParamSpec("P")


class OfGame(msgspec.Struct):
    game: str | None = None

    def game_name(self) -> str:
        name = (self.game or DEFAULT_GAME).strip().lower()
        if name not in GAMES:
            raise Refusal("bad_request", f"`game` must be one of: {', '.join(GAMES)}.")
        return name


class CreateRoom(OfGame):
    options: Json | None = None
    name: str | None = None
    public: bool = False
    start: Literal["auto", "ready", "host"] = "auto"
    hero: str | None = None


class JoinRoom(msgspec.Struct):
    code: str | int | None = None
    name: str | None = None
    hero: str | None = None


class Watch(msgspec.Struct):
    code: str | int


class Seat(msgspec.Struct):
    seat: Annotated[int, msgspec.Meta(ge=0)]


class TakeSeat(Seat):
    hero: str | None = None


class Kick(msgspec.Struct):
    username: Annotated[str, msgspec.Meta(max_length=100)]


class AddBot(msgspec.Struct):
    level: str
    hero: str | None = None


class StartLevel(msgspec.Struct):
    level: int


@call(CreateRoom)
async def create_room(socket: "Socket", args: CreateRoom) -> Json:
    game, name = args.game_name(), addresses.tidy_name(args.name or "")
    try:
        options = options_for(GAMES[game], args.options or {})
    except ValueError as error:
        raise Refusal("bad_request", f"{error}.") from None
    plan = doors.Plan(game, options, name, args.public, args.start)
    await _change(socket, doors.create, plan, args.hero)
    return _entered(socket)


@call(JoinRoom)
async def join_room(socket: "Socket", args: JoinRoom) -> Json:
    if args.code is not None:
        address = addresses.by_code(args.code)
    elif args.name is not None:
        address = addresses.by_name(args.name)
    else:
        raise Refusal("bad_request", "Give the room's `code`, or a public room's `name`.")
    room_id = await _find(socket, address)
    await _change(socket, doors.join, room_id, args.hero)
    entered, visitor = _entered(socket), visitor_of(socket)
    # Somebody who sits down at an open table mid-match gets no `game_start` for that match.
    return (
        entered | visitor.room.look(visitor)
        if visitor.room and visitor.room.state.playing
        else entered
    )


@call(Watch, needs_user=False)
async def watch(socket: "Socket", args: Watch) -> Json:
    address = addresses.by_code(args.code)
    visitor = visitor_of(socket)
    await _change(socket, doors.watch, await _find(socket, address))
    return await surroundings(visitor)


@call(NoArgs, needs_user=False)
async def leave_room(socket: "Socket", args: NoArgs) -> Json:
    visitor = visitor_of(socket)
    if not visitor.signed_in and visitor.room is None:
        raise Refusal("not_signed_in")
    await _change(socket, doors.leave)
    return {}


@call(NoArgs)
async def close_room(socket: "Socket", args: NoArgs) -> Json:
    await _change(socket, doors.close)
    return {}


@call(TakeSeat)
async def take_seat(socket: "Socket", args: TakeSeat) -> Json:
    await _change(socket, seats.take, args.seat, args.hero)
    return {"room": _room(socket)}


@call(NoArgs)
async def unseat(socket: "Socket", args: NoArgs) -> Json:
    visitor = visitor_of(socket)
    before = visitor.room
    await _change(socket, seats.stand_up)
    # That may have started a match which allows no spectators.
    return {"room": before.describe(visitor) if before and not visitor.room else _room(socket)}


@call(AddBot)
async def add_bot(socket: "Socket", args: AddBot) -> Json:
    level = args.level.strip().lower()
    if level not in BOT_LEVELS:
        raise Refusal("bad_request", f"`level` must be one of: {', '.join(BOT_LEVELS)}.")
    await _change(socket, seats.add_bot, level, args.hero)
    return {"room": _room(socket)}


@call(Seat)
async def clear_seat(socket: "Socket", args: Seat) -> Json:
    await _change(socket, seats.clear, args.seat)
    return {}


@call(Kick)
async def kick(socket: "Socket", args: Kick) -> Json:
    await _change(socket, seats.kick, args.username)
    return {}


@call(NoArgs)
async def ready(socket: "Socket", args: NoArgs) -> Json:
    await _change(socket, seats.ready)
    return {}


@call(NoArgs)
async def unready(socket: "Socket", args: NoArgs) -> Json:
    await _change(socket, seats.unready)
    return {}


@call(NoArgs)
async def start_game(socket: "Socket", args: NoArgs) -> Json:
    await _change(socket, seats.start)
    return {}


@call(NoArgs, needs_user=False)
async def campaign(socket: "Socket", args: NoArgs) -> Json:
    return {"levels": await socket.node.database.run(levels.describe, visitor_of(socket).id)}


@call(StartLevel)
async def start_level(socket: "Socket", args: StartLevel) -> Json:
    await _change(socket, levels.start, args.level)
    return _entered(socket)


async def _change(
    socket: "Socket", steps: Callable[Concatenate[Change, P], object], *args: P.args, **_: P.kwargs
) -> None:
    rooms, visitor = socket.node.rooms, visitor_of(socket)
    if socket.idempotency_key:
        await rooms.change(visitor, once, socket.idempotency_key, steps, *args)
    else:
        await rooms.change(visitor, steps, *args, **_)


async def _find(socket: "Socket", place: Q) -> int:
    visitor = visitor_of(socket)
    return await socket.node.database.run(admission.find_room, place, visitor.id, socket.address)


def _room(socket: "Socket") -> Json:
    visitor = visitor_of(socket)
    if visitor.room is None:  # closed since the change was stored
        raise Refusal("room_not_found")
    return visitor.room.describe(visitor)


def _entered(socket: "Socket") -> Json:
    room, visitor = _room(socket), visitor_of(socket)
    is_host = visitor.room and visitor.room.state.host_id == visitor.id
    return {"code": room["code"], "role": "host" if is_host else "guest", "room": room}
