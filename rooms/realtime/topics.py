"""A topic sends events to whoever on this process follows a room, a match or the hall."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable
from typing import Protocol, TypeVar

from games.interface import Json
from rooms.realtime import frames
from rooms.realtime.connection import WRITERS_AT_ONCE, Crowd

Role = TypeVar("Role", bound=Hashable)


class Subscriber(Protocol):
    """One connection, or a visitor with all of theirs."""

    @property
    def visitor_id(self) -> int: ...

    def send(self, event: str, crowd: Crowd | None) -> None: ...


class Topic(set[Subscriber]):
    def publish(self, name: str, args: Json) -> None:
        _send(frames.event(name, args), self)

    def publish_by_role(
        self, name: str, role_of: Callable[[int], Role], args_for: Callable[[Role], Json]
    ) -> None:
        """Each visitor gets what their role may see. A role's frame is built and encoded once."""
        audiences: dict[Role, list[Subscriber]] = defaultdict(list)
        for subscriber in self:
            audiences[role_of(subscriber.visitor_id)].append(subscriber)
        for role in sorted(audiences, key=lambda role: len(audiences[role])):  # a crowd goes last
            _send(frames.event(name, args_for(role)), audiences[role])


def _send(event: str, subscribers: Collection[Subscriber]) -> None:
    crowd = Crowd() if len(subscribers) > WRITERS_AT_ONCE else None
    for subscriber in subscribers:
        subscriber.send(event, crowd)
