"""A backup's live matches may have ended since and published their seeds, and so every card."""

import logging

from django.core.management import CommandError
from django.db import connection
from django.db.models import QuerySet

from battlecards.models import Installation
from battlecards.storage import marks
from battlecards.storage.marks import Mark
from rooms.mail import outbox
from rooms.models import Clock
from rooms.play import log
from rooms.realtime.time import DatabaseTime

logger = logging.getLogger(__name__)

# Restoring a dump makes the table anew, on this server or on another.
_HOME = "SELECT system_identifier || '/' || 'rooms_clock'::regclass::oid FROM pg_control_system()"


def void_if_restored() -> None:
    """The database is noted as in use only afterwards, so a crash on the way loses nothing."""
    if _is_restored():
        # They hold weeks of play, and only the operator knows whether the site went on.
        if slow := Clock.objects.filter(slow=True).count():
            raise CommandError(
                f"This is a restored backup, with slow matches under way: {slow}. If nobody has "
                "played since it was made, as when you move a stopped site, run `manage.py "
                "keep_slow_matches`. Otherwise their cards may be known, so run `manage.py "
                "void_live_matches`."
            )
        logger.warning("This is a restored backup: voided its %d live matches", void_live_matches())
    _note_in_use()


def void_live_matches() -> int:
    return _void(Clock.objects.all())


def keep_slow_matches() -> int:
    """Returns how many there are. A restored backup's other live matches are voided as usual."""
    if _is_restored():
        _void(Clock.objects.filter(slow=False))
    _note_in_use()
    return Clock.objects.filter(slow=True).count()


def _void(clocks: QuerySet[Clock]) -> int:
    """Stakes are paid only with a result, so everybody keeps theirs."""
    return log.void_all(clocks, DatabaseTime.synchronised())


def _is_restored() -> bool:
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            return marks.read(cursor) == Mark.BACKUP
        return Installation.objects.get().home not in ("", *cursor.execute(_HOME).fetchone())


def _note_in_use() -> None:
    if _is_restored():
        outbox.start_afresh(DatabaseTime.synchronised().now())
    with connection.cursor() as cursor:
        if connection.vendor != "sqlite":
            Installation.objects.update(home=cursor.execute(_HOME).fetchone()[0])
        elif marks.read(cursor) == Mark.BACKUP:
            marks.write(cursor, Mark.IN_USE)
