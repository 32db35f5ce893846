"""Calls that find somebody to play, and chat."""

from typing import TYPE_CHECKING

import msgspec

from accounts.models import SiteSettings
from games import catalog
from games.interface import Json
from rooms.calls.lobby import OfGame
from rooms.calls.registry import NoArgs, call, visitor_of
from rooms.hall import lines, listing
from rooms.hall import queue as tickets

if TYPE_CHECKING:
    from rooms.sockets.consumer import Socket


class Queue(OfGame):
    hero: str | None = None


class Text(msgspec.Struct):
    text: str


@call(NoArgs, needs_user=False)
async def games(socket: "Socket", args: NoArgs) -> Json:
    site = await socket.node.database.run(SiteSettings.current)
    return {"games": [catalog.describe(catalog.latest(name)) for name in site.games]}


@call(OfGame, needs_user=False)
async def rooms(socket: "Socket", args: OfGame) -> Json:
    game = args.game_name() if args.game else None
    visitor = socket.visitor.id if socket.visitor else 0
    found = await socket.node.database.run(listing.read, game, listing.ROOMS_IN_LIST, [visitor])
    return {"rooms": found.describe(visitor, bool(socket.sign_in_id), socket.node.time.now())}


@call(NoArgs, needs_user=False)
async def enter_hall(socket: "Socket", args: NoArgs) -> Json:
    visitor = visitor_of(socket).id
    said = {"lines": await socket.node.database.run(lines.recent_in_hall, visitor)}
    return await games(socket, args) | said | await socket.node.hall.enter(socket, visitor)


@call(NoArgs, needs_user=False)
async def leave_hall(socket: "Socket", args: NoArgs) -> Json:
    socket.node.hall.sockets.discard(socket)
    return {}


@call(Queue)
async def queue(socket: "Socket", args: Queue) -> Json:
    await socket.node.rooms.change(visitor_of(socket), tickets.enter, args.game_name(), args.hero)
    await socket.node.pair()
    return {}


@call(NoArgs)
async def leave_queue(socket: "Socket", args: NoArgs) -> Json:
    visitor = visitor_of(socket)
    await socket.node.rooms.change(visitor, tickets.leave)
    await socket.node.rooms.locate(visitor)  # if a pairing won the race, `game_start` comes first
    return {}


@call(Text)
async def say(socket: "Socket", args: Text) -> Json:
    node = socket.node
    await node.database.run(
        lines.say, visitor_of(socket).id, lines.tidy(args.text), node.time.now()
    )
    await node.chat.spoken()
    return {}


@call(Text)
async def shout(socket: "Socket", args: Text) -> Json:
    node, text = socket.node, lines.tidy(args.text)
    await node.database.run(lines.shout, visitor_of(socket).id, text, node.time.now())
    await node.chat.spoken()
    return {}


@call(NoArgs, needs_user=False)
async def recent_chat(socket: "Socket", args: NoArgs) -> Json:
    return {"lines": await socket.node.database.run(lines.recent_in_room, visitor_of(socket).id)}
