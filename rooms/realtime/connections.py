"""Who is connected to this process."""

import secrets

from rooms.realtime.connection import Connection, Crowd


class Visitor:
    """A user with all their connections on this process, or one that has not signed in."""

    __slots__ = ("connections", "visitor_id")

    def __init__(self, visitor_id: int) -> None:
        self.visitor_id = visitor_id
        self.connections: list[Connection] = []

    @property
    def listening(self) -> bool:
        return any(connection.listening for connection in self.connections)

    def send(self, event: str, crowd: Crowd | None) -> None:
        for connection in self.connections:
            connection.send(event, crowd)


class Connections:
    def __init__(self) -> None:
        self.all: set[Connection] = set()
        self.visitors: dict[int, Visitor] = {}

    def attach(self, connection: Connection, user_id: int | None) -> bool:
        """Make it a user's, or an anonymous visitor's. True if it is their first."""
        pk = connection.visitor_id = user_id or -1 - secrets.randbits(62)
        is_first = pk not in self.visitors
        self.visitors.setdefault(pk, Visitor(pk)).connections.append(connection)
        return is_first

    def detach(self, connection: Connection) -> Visitor | None:
        """Returns its visitor if it was their last."""
        visitor, connection.visitor_id = self.visitors.get(connection.visitor_id), 0
        if visitor:
            visitor.connections.remove(connection)
            if not visitor.connections:
                return self.visitors.pop(visitor.visitor_id)
        return None
