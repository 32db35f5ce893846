"""How long the site has been down, in all. The clocks of slow matches stand still meanwhile.

A slow deadline is stored less the total at the start of its turn, and read plus the total now. So
an outage is given back to every slow clock by changing one row.
"""

import logging

from django.db import transaction
from django.db.models import BigIntegerField, Max, Subquery
from django.db.models.functions import Coalesce

from rooms.models import Downtime, Process
from rooms.realtime.heartbeat import FRESH_MS

logger = logging.getLogger(__name__)

TOTAL = Coalesce(Subquery(Downtime.objects.values("total")), 0, output_field=BigIntegerField())
TOTAL_SQL = "coalesce((SELECT total FROM rooms_downtime), 0)"


def total() -> int:
    return Downtime.objects.values_list("total", flat=True).first() or 0


@transaction.atomic
def count(now: int) -> None:
    """Add the time since any process last served. Call it as one starts, recovers or stops."""
    row, _ = Downtime.objects.select_for_update().get_or_create(pk=1, defaults={"counted_to": now})
    last_beat = Process.objects.aggregate(last=Max("beat_at"))["last"] or 0
    lost = now - max(last_beat, row.counted_to)
    if last_beat < now - FRESH_MS and lost > 0:
        row.total += lost
        line = "Gave %.1f s of downtime back to the clocks of slow matches"
        transaction.on_commit(lambda: logger.debug(line, lost / 1000))
    row.counted_to = max(now, row.counted_to)
    row.save()
