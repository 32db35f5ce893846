"""Calls about challenges. Offers are made and taken through the calls about rooms."""

from typing import Annotated

import msgspec

from accounts.refusals import Refusal
from games.interface import Json
from rooms.calls.arguments import Choosing, Id, game_named, options_given
from rooms.calls.registry import Caller, NoArgs, call
from rooms.lobby.challenges import accepting, closing, describing, sending
from rooms.models import Challenge
from rooms.realtime.overload import Priority


class NewChallenge(Choosing):
    username: Annotated[str, msgspec.Meta(max_length=100)]
    user_id: Id | None = None
    game: str | None = None
    options: Json | None = None


class Accept(Choosing):
    id: Id


class Cancel(msgspec.Struct):
    id: Id
    even_if_accepted: bool = False


@call(NewChallenge, priority=Priority.NEW_LOAD)
async def challenge(caller: Caller, args: NewChallenge) -> Json:
    game = game_named(args.game)
    options, address = options_given(game, args.options), caller.connection.address
    request = sending.Request(game, options, args.choice, address, caller.idempotency_key)
    made = await caller.services.rooms.change(
        caller.visitor_id, sending.challenge, request, args.username, args.user_id
    )
    return {"challenge": made}


@call(NoArgs)
async def challenges(caller: Caller, args: NoArgs) -> Json:
    services = caller.services
    return await services.database.run(describing.of_user, caller.visitor_id, services.time.now())


@call(Accept)
async def accept_challenge(caller: Caller, args: Accept) -> Json:
    rooms = caller.services.rooms
    row = await rooms.change(caller.visitor_id, accepting.accept, args.id, args.choice)
    if row.status != Challenge.Status.ACCEPTED:
        raise Refusal("challenge_gone")
    return {"match": row.match.public_id} if row.match else {"code": row.code}


@call(Cancel)
async def cancel_challenge(caller: Caller, args: Cancel) -> Json:
    rooms = caller.services.rooms
    await rooms.change(caller.visitor_id, closing.cancel, args.id, args.even_if_accepted)
    return {}
