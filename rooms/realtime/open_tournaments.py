"""The tournaments that each socket of this process has opened, by public id."""

from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from rooms.realtime.connection import Connection
from rooms.realtime.topics import Topic

MOST_OPEN = 10


class OpenTournaments:
    def __init__(self) -> None:
        self.topics: dict[str, Topic] = {}
        self.versions: dict[str, int] = {}  # the latest that every socket in its topic was told
        self._open: dict[Connection, set[str]] = {}

    def open(self, connection: Connection, public_id: str, version: int) -> None:
        if len(self._open.get(connection, set()) | {public_id}) > MOST_OPEN:
            message = _("Too many tournaments are open here. Close one first.")
            raise Refusal("too_many_open", message)
        self._open.setdefault(connection, set()).add(public_id)
        self.topics.setdefault(public_id, Topic()).add(connection)
        self.versions.setdefault(public_id, version)

    def close(self, connection: Connection, public_id: str) -> None:
        if public_id in self._open.get(connection, ()):
            self._open[connection].remove(public_id)
            self.topics[public_id].remove(connection)
            if not self.topics[public_id]:
                del self.topics[public_id], self.versions[public_id]

    def close_all(self, connection: Connection) -> None:
        for public_id in list(self._open.get(connection, ())):
            self.close(connection, public_id)
        self._open.pop(connection, None)

    def announce(self, public_id: str, version: int) -> None:
        """If that version is news."""
        if version > self.versions.get(public_id, version):
            self.versions[public_id] = version
            news = {"tournament": public_id, "version": version}
            self.topics[public_id].publish("tournament_changed", news)
