"""Calls that find somebody to play, and chat."""

from collections.abc import Callable
from functools import partial

import msgspec

from accounts.models import SiteSettings
from games import catalog
from games.interface import Json
from rooms.calls.arguments import Choosing, game_named
from rooms.calls.registry import Caller, NoArgs, call
from rooms.lobby import usual
from rooms.lobby.hall import chat, listing, match_chat
from rooms.lobby.hall import queue as tickets
from rooms.realtime.overload import Priority


class OfGame(msgspec.Struct):
    game: str | None = None


class Queue(Choosing):
    game: str | None = None


class Text(msgspec.Struct):
    text: str


class Say(Text):
    match: str | None = None


class OfMatch(msgspec.Struct):
    match: str | None = None


@call(NoArgs, needs_user=False)
async def games(caller: Caller, args: NoArgs) -> Json:
    site = await caller.services.database.run(SiteSettings.current)
    return {"games": [catalog.describe(catalog.latest(name)) for name in site.games]}


@call(OfGame, needs_user=False)
async def rooms(caller: Caller, args: OfGame) -> Json:
    services, visitor = caller.services, caller.connection.visitor_id
    game = game_named(args.game) if args.game else None
    now = services.time.now()
    found = await services.database.run(listing.read, game, listing.ROOMS_IN_LIST, [visitor], now)
    return found.describe(visitor, visitor > 0, now)


@call(NoArgs, needs_user=False)
async def enter_hall(caller: Caller, args: NoArgs) -> Json:
    said = {"lines": await caller.services.database.run(chat.recent_in_hall, caller.visitor_id)}
    return await games(caller, args) | said | await caller.services.hall.enter(caller.connection)


@call(NoArgs, needs_user=False)
async def leave_hall(caller: Caller, args: NoArgs) -> Json:
    caller.services.hall.topic.discard(caller.connection)
    return {}


@call(NoArgs)
async def usual_game(caller: Caller, args: NoArgs) -> Json:
    return {"usual": await caller.services.database.run(usual.describe, caller.visitor_id)}


@call(Queue, priority=Priority.NEW_LOAD)
async def queue(caller: Caller, args: Queue) -> Json:
    await caller.services.rooms.change(
        caller.visitor_id, tickets.enter, game_named(args.game), args.choice
    )
    await caller.services.pair()
    return {}


@call(NoArgs)
async def leave_queue(caller: Caller, args: NoArgs) -> Json:
    await caller.services.rooms.change(caller.visitor_id, tickets.leave)
    # If a pairing won the race, `game_start` comes first.
    await caller.services.rooms.locate(caller.visitor_id)
    return {}


@call(Say)
async def say(caller: Caller, args: Say) -> Json:
    store = chat.say if args.match is None else partial(match_chat.say, args.match)
    return await speak(caller, store, args.text)


@call(Text)
async def shout(caller: Caller, args: Text) -> Json:
    return await speak(caller, chat.shout, args.text)


@call(OfMatch, needs_user=False, priority=Priority.CAN_WAIT)
async def recent_chat(caller: Caller, args: OfMatch) -> Json:
    read = chat.recent_in_room if args.match is None else partial(match_chat.recent, args.match)
    return {"lines": await caller.services.database.run(read, caller.visitor_id)}


async def speak(caller: Caller, store: Callable[[int, str, int], None], text: str) -> Json:
    services = caller.services
    await services.database.run(store, caller.visitor_id, chat.tidy(text), services.time.now())
    room = caller.room if store is chat.say else None
    await services.chat.announce(room.state.id if room else None)
    return {}
