"""Says that this process can take moves, and notices a time when none could."""

import secrets
from collections import Counter
from collections.abc import Callable, Sequence
from socket import gethostname

from django.db import connection, transaction

from games.interface import Json
from rooms.models import Process
from rooms.realtime.queries import lock
from rooms.realtime.time import DatabaseTime

FRESH_MS = 3000
LATE_MS = 1500


class Heartbeat:
    """Beats in the log writer's thread, so a fresh beat means that moves really can be stored."""

    def __init__(self, time: DatabaseTime, after_outage: Sequence[Callable[[int], None]]) -> None:
        """`after_outage` makes up for the lost time, in the beat's transaction."""
        self._time = time
        self._after_outage = after_outage
        self.process_id = secrets.randbits(62)
        self.interrupted = True  # since the last beat; a process that boots assumes the worst
        self.metrics: Json | None = None
        self.connections: dict[str, int] = {}
        self.connections_elsewhere: Counter[str] = Counter()
        self.alone = False
        self.fingerprint: str | None = None
        self.beat_at = 0
        self.served_until = 0  # up to when every process is known to have taken moves
        self.commits = 0  # beats and batches of moves
        self.renewed_at = 0
        self.registrations = 0  # goes up again if the others gave this process up for dead

    @property
    def is_stale(self) -> bool:
        return self.interrupted or self.beat_at < self._time.now() - FRESH_MS

    def beat(self) -> None:
        try:
            self._beat()
        except BaseException:
            self.interrupted = True
            raise
        self.interrupted = False
        self.commits += 1

    def _beat(self) -> None:
        self._time.synchronise()
        self.fingerprint = _fingerprint()
        with transaction.atomic():
            now = self._time.now()
            processes = Process.objects.defer("metrics").in_bulk()
            alive = {pk for pk, process in processes.items() if process.beat_at >= now - FRESH_MS}
            own = processes.get(self.process_id)
            renewed_at = own.renewed_at if own else now
            if self.interrupted or not alive:
                self._renew(now)
                renewed_at = now
            row = Process.objects.filter(pk=self.process_id)
            if not row.update(beat_at=now, metrics=self.metrics, connections=self.connections):
                Process.objects.create(pk=self.process_id, beat_at=now, renewed_at=now)
                own = None
        self.registrations += own is None
        self.beat_at, self.renewed_at = now, renewed_at
        others = (Counter(processes[pk].connections) for pk in alive - {self.process_id})
        self.connections_elsewhere = sum(others, Counter())
        self.alone = processes.keys() <= {self.process_id}
        # One that is late may turn out to be dead, and then its players get their time back.
        late = [p.beat_at for p in processes.values() if p is not own and p.beat_at < now - LATE_MS]
        self.served_until = min([now, *late])

    def retire(self) -> None:
        Process.objects.filter(pk=self.process_id).delete()

    def _renew(self, now: int) -> None:
        for make_up in self._after_outage:
            make_up(now)
        announce_renewal(now)
        if self.beat_at:  # the others were cut off too, and get time to come back
            Process.objects.update(beat_at=now)


def announce_renewal(now: int) -> None:
    """Makes each process read its matches' deadlines again."""
    lock(Process.objects.all())
    Process.objects.update(renewed_at=now)


def _fingerprint() -> str:
    """The same for all processes on one running database, and another for any copy of it."""
    if connection.vendor == "sqlite":
        return f"{gethostname()}:{connection.settings_dict['NAME']}"
    with connection.cursor() as cursor:
        cursor.execute("SELECT extract(epoch FROM pg_postmaster_start_time()), current_database()")
        return str(cursor.fetchone())
