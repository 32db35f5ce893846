"""A backup's live matches have ended since and published their seeds, so every card is known."""

import logging

from django.db import connection

from battlecards.models import Installation
from battlecards.storage import marks
from battlecards.storage.marks import Mark
from rooms.models import Clock
from rooms.play import log
from rooms.realtime.time import DatabaseTime

logger = logging.getLogger(__name__)

# Restoring a dump makes the table anew, on this server or on another.
_HOME = "SELECT system_identifier || '/' || 'rooms_clock'::regclass::oid FROM pg_control_system()"


def void_if_restored() -> None:
    """The database is noted as in use only afterwards, so a crash on the way loses nothing."""
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            if marks.read(cursor) == Mark.BACKUP:
                _void_and_say_so()
                marks.write(cursor, Mark.IN_USE)
        else:
            (home,) = cursor.execute(_HOME).fetchone()
            if Installation.objects.get().home not in ("", home):
                _void_and_say_so()
            Installation.objects.update(home=home)


def void_live_matches() -> int:
    """Stakes are paid only with a result, so everybody keeps theirs."""
    return log.void_all(Clock.objects.all(), DatabaseTime.synchronised())


def _void_and_say_so() -> None:
    logger.warning("This is a restored backup: voided its %d live matches", void_live_matches())
