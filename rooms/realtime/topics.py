"""A topic sends events to whoever on this process follows a room, a match or the hall."""

from collections.abc import Callable, Hashable
from typing import Protocol, TypeVar

from games.interface import Json
from rooms.realtime import frames

Role = TypeVar("Role", bound=Hashable)


class Subscriber(Protocol):
    """One connection, or a visitor with all of theirs."""

    visitor_id: int

    def send(self, event: str) -> None: ...


class Topic(set[Subscriber]):
    def publish(self, name: str, args: Json) -> None:
        event = frames.event(name, args)
        for subscriber in self:
            subscriber.send(event)

    def publish_by_role(
        self, name: str, role_of: Callable[[int], Role], args_for: Callable[[Role], Json]
    ) -> None:
        """Each visitor gets what their role may see. A role's frame is built and encoded once."""
        events: dict[Role, str] = {}
        for subscriber in self:
            role = role_of(subscriber.visitor_id)
            if role not in events:
                events[role] = frames.event(name, args_for(role))
            subscriber.send(events[role])
