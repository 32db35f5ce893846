"""Acts on ended sign-ins and bans: closes connections, forfeits matches and empties seats."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import timedelta

from django.db.models import Exists, OuterRef

from accounts import sanctions
from accounts.refusals import Refusal
from matches.models import Player
from rooms.lobby import membership
from rooms.lobby.live_rooms import LiveRooms
from rooms.models import Clock
from rooms.play import actions
from rooms.play.live_matches import LiveMatches
from rooms.realtime.connection import Close
from rooms.realtime.connections import Connections
from rooms.realtime.executor import DatabaseExecutor
from rooms.realtime.queries import differences

SHORT_BAN = timedelta(days=1)  # through which slow matches go on, with their clocks running


async def close_connections(
    connections: Connections, database: DatabaseExecutor, say_why: Callable[[], Awaitable[None]]
) -> None:
    if not (sign_ins := {c.sign_in_id: 1 for c in connections.all if c.sign_in_id}):
        return
    shut_out, ended = await database.run(_shut_out_and_ended, sign_ins)
    if shut_out:
        await say_why()  # only now, since the ban may be newer than the notices that were read
    for connection in connections.all if ended or shut_out else ():
        if connection.sign_in_id in ended:
            connection.close(Close.SIGN_IN_ENDED)
        elif connection.visitor_id in shut_out:
            connection.close(Close.BANNED)


async def evict(matches: LiveMatches, rooms: LiveRooms, database: DatabaseExecutor) -> None:
    # Another process may be doing the same, and get there first.
    seats, members = await database.run(_seats_and_members)
    for match_id, seat in seats:
        with suppress(Refusal):
            await actions.give_up(await matches.open(match_id), seat)
    for user_id in members:
        with suppress(Refusal):
            await rooms.change(user_id, membership.leave)


def _shut_out_and_ended(sign_ins: dict[int, int]) -> tuple[set[int], set[int]]:
    shut_out = sanctions.shut_out_among("rooms_presence", "visitor")
    # Read second: deleting an account does both, and its sockets should hear that it ended.
    ended = differences(sign_ins, "(SELECT id, 1 AS found FROM accounts_signin)", "id", "found")
    return shut_out, set(ended)


def _seats_and_members() -> tuple[list[tuple[int, int]], set[int]]:
    any_plays = sanctions.shut_out_among("matches_player", "user_id", "finished_at IS NULL")
    seats = _forfeited_seats() if any_plays else []
    return seats, sanctions.shut_out_among("rooms_member", "user_id")


def _forfeited_seats() -> list[tuple[int, int]]:
    seats = Player.objects.filter(finished_at=None).order_by().values_list("match", "seat")
    is_slow = Exists(Clock.objects.filter(pk=OuterRef("match"), slow=True))
    forfeited = [
        *(seats.filter(~is_slow, user__in=users) for users in sanctions.shut_out()),
        *(seats.filter(is_slow, user__in=users) for users in sanctions.shut_out(SHORT_BAN)),
    ]
    return [seat for found in forfeited for seat in found]
