"""Takes users who may no longer play out of their match and their room."""

from contextlib import suppress
from typing import TYPE_CHECKING

from accounts import sanctions
from accounts.refusals import Refusal
from games.interface import Action
from games.position import GiveUp
from rooms.lobby import doors
from rooms.models import Member
from rooms.sockets.visitors import Visitor

if TYPE_CHECKING:
    from rooms.node import Node


async def evict_shut_out(node: "Node") -> None:
    for user_id, match_id in await node.database.run(_shut_out_members):
        # Another process may be doing the same, and get there first.
        with suppress(Refusal):
            if match_id:
                await _forfeit(node, match_id, user_id)
        with suppress(Refusal):
            await node.rooms.change(Visitor(user_id), doors.leave)


async def _forfeit(node: "Node", match_id: int, user_id: int) -> None:
    table = await node.tables.open(match_id)
    await table.catch_up()

    def decide() -> tuple[int, Action]:
        if user_id not in table.seats:
            raise Refusal("not_seated")
        return table.seats[user_id], GiveUp()

    await table.enter(decide)


def _shut_out_members() -> list[tuple[int, int | None]]:
    members = (Member.objects.filter(user__in=users) for users in sanctions.shut_out())
    return [row for found in members for row in found.values_list("user_id", "room__match_id")]
