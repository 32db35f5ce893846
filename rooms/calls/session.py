"""Calls about the socket itself."""

import asyncio
from typing import TYPE_CHECKING

import msgspec
from django.utils.translation import gettext as _

from accounts import sanctions
from accounts.models import SignIn, User
from accounts.refusals import Refusal
from accounts.signing_in import sign_ins
from games.interface import Json
from rooms.calls.registry import NoArgs, call, visitor_of
from rooms.sockets import frames
from rooms.sockets.limits import SOCKETS_PER_USER
from rooms.sockets.visitors import Visitor

if TYPE_CHECKING:
    from rooms.sockets.consumer import Socket


class Hello(msgspec.Struct):
    token: str | None = None


@call(Hello, needs_user=False)
async def hello(socket: "Socket", args: Hello) -> Json:
    node, visitor = socket.node, socket.visitor
    user = None
    missed: list[Json] = []
    if args.token is not None:
        sign_in, missed = await node.database.run(_sign_in, args.token)
        user = sign_in.user
        if visitor and visitor.signed_in and visitor.id != user.pk:
            raise Refusal("bad_request", "This socket belongs to another user. Open a new one.")
        if not socket.count_as(f"user {user.pk}", SOCKETS_PER_USER):
            raise Refusal("rate_limited", _("You have too many tabs open. Close some."), 5000)
        socket.sign_in_id = sign_in.pk
    elif visitor and visitor.signed_in:
        user = await node.database.run(User.objects.get, pk=visitor.id)

    if visitor is None or (user and user.pk != visitor.id):
        socket.listening = False
        node.visitors.attach(socket, user.pk if user else None)
    socket.stop_waiting_for_hello()
    await node.visitors.record_presence()
    visitor = visitor_of(socket)
    await node.rooms.locate(visitor)
    started = await node.rooms.resume(visitor)
    found = await surroundings(visitor) | ({"started": True} if started else {})
    socket.listening = socket.open
    for sanction in missed:  # after the answer, like every other event
        asyncio.get_running_loop().call_soon(socket.push, frames.event("sanction", sanction))
    return {"user": user.describe() if user else None} | found


def _sign_in(token: str) -> tuple[SignIn, list[Json]]:
    try:
        sign_in = sign_ins.authenticate(token)
    except Refusal as refusal:  # the socket has no `banned`
        raise Refusal("bad_token", refusal.message) from None
    return sign_in, [dict(sanction) for sanction in sanctions.unseen(sign_in.user_id)]


@call(NoArgs, needs_user=False)
async def look(socket: "Socket", args: NoArgs) -> Json:
    if socket.visitor:
        await socket.node.rooms.locate(socket.visitor)
    return await surroundings(socket.visitor)


async def surroundings(visitor: Visitor | None) -> Json:
    if visitor and visitor.room and visitor.room.table:
        await visitor.room.table.catch_up()
    return visitor.room.look(visitor) if visitor and visitor.room else {"room": None, "match": None}


@call(NoArgs, needs_user=False)
async def ping(socket: "Socket", args: NoArgs) -> Json:
    return {}
