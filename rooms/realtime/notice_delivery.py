"""Hands newly stored notices to the connections of this process."""

from rooms.models import Notice
from rooms.realtime.batcher import shared_runs
from rooms.realtime.bus import WHOLE_SITE, Bus, Subject
from rooms.realtime.connections import Connections
from rooms.realtime.feed import Feed
from rooms.realtime.runtime import Runtime
from rooms.realtime.topics import Topic


class NoticeDelivery:
    def __init__(self, connections: Connections, bus: Bus, runtime: Runtime) -> None:
        self._connections, self._tasks = connections, runtime.tasks
        self._feed = Feed(runtime, Notice, "user", self._is_here, _load)
        self.deliver = shared_runs(runtime.tasks, self._deliver)
        self._stored = Subject(bus, "notices", list[None], lambda *_: self._deliver_soon())
        self._stored.follow(WHOLE_SITE)

    def announce(self) -> None:
        """This process has just stored some."""
        self._stored.publish(WHOLE_SITE)
        self._deliver_soon()

    def _deliver_soon(self) -> None:
        self._tasks.spawn(self.deliver())

    def _is_here(self, user_id: int) -> bool:
        return user_id in self._connections.visitors

    async def _deliver(self) -> None:
        for notice in await self._feed.read_new():
            if notice.user is None:
                Topic(self._connections.all).publish(notice.event, notice.args)
            elif visitor := self._connections.visitors.get(notice.user):
                Topic([visitor]).publish(notice.event, notice.args)


def _load(ids: set[int]) -> list[Notice]:
    return list(Notice.objects.filter(pk__in=ids).order_by("pk"))
