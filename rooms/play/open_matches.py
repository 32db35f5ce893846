"""The matches that each socket of this process has opened by id."""

from collections import defaultdict

from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from rooms.play.live_match import LiveMatch
from rooms.realtime.connection import Connection, Crowd
from rooms.realtime.connections import Connections

MOST_OPEN = 100
MOST_WATCHED = 10  # of those, without a seat


class _Subscription:
    def __init__(self, connection: Connection, match: LiveMatch, connections: Connections) -> None:
        self._connection, self.match, self._visitors = connection, match, connections.visitors

    @property
    def visitor_id(self) -> int:
        return self._connection.visitor_id

    def send(self, event: str, crowd: Crowd | None) -> None:
        if self._visitors.get(self.visitor_id) not in self.match.topic:  # or their room sends it
            self._connection.send(event, crowd)


class OpenMatches:
    def __init__(self, connections: Connections) -> None:
        self._connections = connections
        self._open: dict[Connection, dict[str, _Subscription]] = defaultdict(dict)

    def get(self, connection: Connection, public_id: str) -> LiveMatch | None:
        subscription = self._open.get(connection, {}).get(public_id)
        return subscription.match if subscription else None

    def open(self, connection: Connection, match: LiveMatch) -> None:
        if not self.get(connection, match.public_id):
            self._make_room(connection, to_watch=connection.visitor_id not in match.seats)
            subscription = _Subscription(connection, match, self._connections)
            self._open[connection][match.public_id] = subscription
            match.topic.add(subscription)

    def close(self, connection: Connection, public_id: str) -> None:
        if subscription := self._open.get(connection, {}).pop(public_id, None):
            subscription.match.topic.discard(subscription)

    def close_all(self, connection: Connection) -> None:
        for subscription in self._open.pop(connection, {}).values():
            subscription.match.topic.discard(subscription)

    def _make_room(self, connection: Connection, to_watch: bool) -> None:
        """One that has ended gives way, so a program that plays for weeks need close none."""
        matches = [subscription.match for subscription in self._open[connection].values()]
        watched = [match for match in matches if connection.visitor_id not in match.seats]
        if to_watch and len(watched) >= MOST_WATCHED:
            matches = watched
        elif len(matches) < MOST_OPEN:
            return
        ended = next((match for match in matches if not match.live), None)
        if ended is None:
            raise Refusal("too_many_open", _("Too many matches are open here. Close one first."))
        self.close(connection, ended.public_id)
