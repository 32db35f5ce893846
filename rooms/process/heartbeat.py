"""Says that this process can take moves, and makes up for the time when none could."""

import logging
import secrets
from collections import Counter

from django.db import transaction
from django.db.models import F
from django.db.models.functions import Greatest, Least

from games.interface import Json
from rooms.models import Clock, Member, Process, Room
from rooms.play.clock import LONGEST_RENEWAL_MS
from rooms.process.database import fingerprint, lock
from rooms.process.time import DatabaseTime

logger = logging.getLogger(__name__)

FRESH_MS = 3000


class Heartbeat:
    """Beats in the log writer's thread, so a fresh beat means that moves really can be stored."""

    def __init__(self, time: DatabaseTime) -> None:
        self.process_id = secrets.randbits(62)
        self.time = time
        self.interrupted = True  # since the last beat; a process that boots assumes the worst
        self.reading: Json | None = None
        self.own_crowds: dict[str, int] = {}
        self.other_crowds: Counter[str] = Counter()
        self.alone = False
        self.database: str | None = None  # its fingerprint
        self.beat_at = 0
        self.renewed_at = 0
        self.registrations = 0  # goes up again if the others gave this process up for dead

    def beat(self) -> None:
        interrupted, self.interrupted = self.interrupted, True
        self.time.synchronise()
        self.database = fingerprint()
        with transaction.atomic():
            now = self.time.now()
            processes = Process.objects.defer("reading").in_bulk()
            alive = {pk for pk, process in processes.items() if process.beat_at >= now - FRESH_MS}
            own = processes.get(self.process_id)
            renewed_at = own.renewed_at if own else now
            if interrupted or not alive:
                _renew(now)
                if self.beat_at:  # the others were cut off too, and get time to come back
                    Process.objects.update(beat_at=now)
                renewed_at = now
            row = Process.objects.filter(pk=self.process_id)
            if not row.update(beat_at=now, reading=self.reading, crowds=self.own_crowds):
                Process.objects.create(pk=self.process_id, beat_at=now, renewed_at=now)
                own = None
        self.registrations += own is None
        self.beat_at, self.renewed_at = now, renewed_at
        others = (Counter(processes[pk].crowds) for pk in alive - {self.process_id})
        self.other_crowds = sum(others, Counter())
        self.alone = processes.keys() <= {self.process_id}
        self.interrupted = False

    def retire(self) -> None:
        Process.objects.filter(pk=self.process_id).delete()


def _renew(now: int) -> None:
    """Give every player on turn a whole turn, and start every absence afresh."""
    lock(Clock.objects.all())
    whole_turn = Least("allowance", LONGEST_RENEWAL_MS) + now
    if renewed := Clock.objects.update(deadline=Greatest("deadline", whole_turn)):
        logger.info("Service is back: renewed the clocks of %d matches", renewed)

    away = Member.objects.filter(away_since__isnull=False, seat__isnull=False)
    rooms = Room.objects.filter(pk__in=away.values("room"))
    lock(rooms)
    rooms.update(version=F("version") + 1)
    away.update(away_since=now)

    lock(Process.objects.all())
    Process.objects.update(renewed_at=now)
