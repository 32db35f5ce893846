"""Calls about the socket itself."""

from typing import TYPE_CHECKING

import msgspec

from accounts import sign_ins
from accounts.models import User
from games.catalog import GAMES
from games.interface import Json
from rooms.calls.registry import NoArgs, call
from rooms.refusals import Refusal

if TYPE_CHECKING:
    from rooms.sockets.consumer import Socket


class Hello(msgspec.Struct):
    token: str | None = None


@call(Hello, needs_user=False)
async def hello(socket: "Socket", args: Hello) -> Json:
    node, visitor = socket.node, socket.visitor
    user = None
    if args.token is not None:
        try:
            sign_in = await node.database.run(sign_ins.authenticate, args.token)
        except sign_ins.BadTokenError:
            raise Refusal("bad_token") from None
        user = sign_in.user
        if visitor and visitor.signed_in and visitor.id != user.pk:
            raise Refusal("bad_request", "This socket belongs to another user. Open a new one.")
        socket.sign_in_id = sign_in.pk
    elif visitor and visitor.signed_in:
        user = await node.database.run(User.objects.get, pk=visitor.id)

    if visitor is None or (user and user.pk != visitor.id):
        socket.listening = False
        node.visitors.attach(socket, user.pk if user else None)
    socket.stop_waiting_for_hello()
    await node.visitors.record_presence()
    surroundings = await look(socket, NoArgs())
    socket.listening = socket.open
    return {"user": user.describe() if user else None} | surroundings


@call(NoArgs, needs_user=False)
async def look(socket: "Socket", args: NoArgs) -> Json:
    if visitor := socket.visitor:
        await socket.node.rooms.locate(visitor)
        if visitor.room and visitor.room.table:
            await visitor.room.table.catch_up()
        if visitor.room:
            return visitor.room.look(visitor)
    return {"room": None, "match": None}


@call(NoArgs, needs_user=False)
async def ping(socket: "Socket", args: NoArgs) -> Json:
    return {}


@call(NoArgs, needs_user=False)
async def games(socket: "Socket", args: NoArgs) -> Json:
    return {
        "games": [
            {"name": game.name, "title": game.title, "seats": game.seats} for game in GAMES.values()
        ]
    }
