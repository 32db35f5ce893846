"""The socket's calls about a tournament. Everything else about one is in the API."""

from functools import partial

import msgspec

from games.interface import Json
from rooms.calls import hall
from rooms.calls.registry import Caller, call
from rooms.realtime.overload import Priority
from tournaments import changes, chat


class Named(msgspec.Struct):
    tournament: str


class Say(Named):
    text: str


@call(Named, needs_user=False, priority=Priority.CAN_WAIT)
async def open_tournament(caller: Caller, args: Named) -> Json:
    services, visitor_id = caller.services, caller.visitor_id
    version = (await services.database.run(changes.find, args.tournament)).version
    # Before the lines are read, so that none falls between the answer and the events.
    services.open_tournaments.open(caller.connection, args.tournament, version)
    lines = await services.database.run(chat.recent, args.tournament, visitor_id)
    announced = services.open_tournaments.versions[args.tournament]
    return {"version": max(version, announced), "lines": lines}


@call(Named, needs_user=False, priority=None)
async def close_tournament(caller: Caller, args: Named) -> Json:
    caller.services.open_tournaments.close(caller.connection, args.tournament)
    return {}


@call(Say)
async def say_in_tournament(caller: Caller, args: Say) -> Json:
    return await hall.speak(caller, partial(chat.say, args.tournament), args.text)
