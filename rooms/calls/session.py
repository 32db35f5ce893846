"""Calls about the connection itself."""

import asyncio

import msgspec
from django.utils.translation import gettext as _

from accounts import sanctions
from accounts.models import SignIn, User
from accounts.refusals import Refusal
from accounts.signing_in import sign_ins
from games.interface import Json
from rooms.calls.registry import Caller, NoArgs, call
from rooms.lobby import status as statuses
from rooms.realtime import frames
from rooms.realtime.limits import SOCKETS_PER_USER
from rooms.realtime.overload import Priority


class Hello(msgspec.Struct):
    token: str | None = None


@call(Hello, needs_user=False, priority=None)
async def hello(caller: Caller, args: Hello) -> Json:
    """It joins its line itself, since the wait counts as time in which its user is kept out."""
    overload, claim = caller.services.overload, sign_ins.claimed_by(args.token or "")
    with overload.entering(claim[1] if claim else None):
        async with overload.admit(Priority.HELLO, caller.gone):
            return await _greet(caller, args.token, claim)


async def _greet(caller: Caller, token: str | None, claim: tuple[int, int] | None) -> Json:
    services, connection = caller.services, caller.connection
    user = None
    missed: list[Json] = []
    if token is not None:
        if not (claim and (sign_in := await services.sign_ins.submit(claim))):
            sign_in, missed = await services.database.run(_sign_in, token)
        user = sign_in.user
        if connection.sign_in_id and connection.visitor_id != user.pk:
            raise Refusal("bad_request", "This socket belongs to another user. Open a new one.")
        services.members_only.admit(not user.guest)
        if not services.limits.count(connection, f"user {user.pk}", SOCKETS_PER_USER):
            raise Refusal("rate_limited", _("You have too many tabs open. Close some."), 5000)
        connection.sign_in_id, connection.registered = sign_in.pk, not user.guest
    else:
        services.members_only.admit(connection.registered)
        if connection.sign_in_id:
            user = await services.database.run(User.objects.get, pk=connection.visitor_id)

    is_first = False
    if not connection.visitor_id or (user and user.pk != connection.visitor_id):
        connection.listening = False
        is_first = services.presence.arrive(connection, user.pk if user else None)
    await services.presence.record()
    if not is_first:  # or else that has found their room
        await services.rooms.locate(caller.visitor_id)
    started = await services.rooms.resume(caller.visitor_id)
    found = await surroundings(caller) | ({"started": True} if started else {})
    connection.listening = True
    for sanction in missed:  # after the answer, like every other event
        asyncio.get_running_loop().call_soon(connection.send, frames.event("sanction", sanction))
    return {"user": user.describe() if user else None} | found


def _sign_in(token: str) -> tuple[SignIn, list[Json]]:
    try:
        sign_in = sign_ins.authenticate(token)
    except Refusal as refusal:  # the socket has one code for every reason
        raise Refusal("bad_token", refusal.message) from None
    return sign_in, [dict(sanction) for sanction in sanctions.unseen(sign_in.user_id)]


@call(NoArgs, needs_user=False)
async def look(caller: Caller, args: NoArgs) -> Json:
    await caller.services.rooms.locate(caller.connection.visitor_id)
    return await surroundings(caller)


async def surroundings(caller: Caller) -> Json:
    if caller.room and caller.room.match:
        await caller.room.match.catch_up()
    return caller.room.look(caller.visitor_id) if caller.room else {"room": None, "match": None}


@call(NoArgs, needs_user=False, priority=Priority.CAN_WAIT)
async def status(caller: Caller, args: NoArgs) -> Json:
    services = caller.services
    return await services.database.run(statuses.describe, caller.visitor_id, services.time.now())


@call(NoArgs, needs_user=False, priority=None)
async def ping(caller: Caller, args: NoArgs) -> Json:
    return {}
