"""What `create_room`, `join_room` and `check_room` do when the match is a slow one."""

from accounts.refusals import Refusal
from games.interface import Json
from rooms.calls import by_id
from rooms.calls.registry import Caller
from rooms.lobby.challenges import accepting, offers, sending
from rooms.lobby.choices import Choice
from rooms.models import Challenge


async def make(caller: Caller, game: str, options: Json, choice: Choice, public: bool) -> Json:
    address, key = caller.connection.address, caller.idempotency_key
    request = sending.Request(game, options, choice, address, key)
    offer = await caller.services.rooms.change(caller.visitor_id, sending.offer, request, public)
    return _answer(caller, offer)


async def take(caller: Caller, found: Challenge, choice: Choice) -> Json:
    row = await caller.services.rooms.change(caller.visitor_id, accepting.take, found.pk, choice)
    if row.status not in (Challenge.Status.OPEN, Challenge.Status.ACCEPTED):
        raise Refusal("room_not_found")
    answer = _answer(caller, await describe(caller, row))
    if row.match is None:  # its maker has followed their own link
        return answer
    return answer | await by_id.open_match(caller, by_id.Named(row.match.public_id))


async def describe(caller: Caller, row: Challenge) -> Json:
    now = caller.services.time.now()
    return await caller.services.database.run(offers.describe_to, caller.visitor_id, row, now)


def _answer(caller: Caller, offer: Json) -> Json:
    role = "host" if offer["from_id"] == caller.visitor_id else "guest"
    return {"code": offer["code"], "role": role, "room": offers.as_room(offer), "offer": offer}
