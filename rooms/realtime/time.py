import asyncio
from time import monotonic, time

from django.db import connection

TIMER_SLACK_MS = 5  # so that a timer does not fire just before its time
NOW_SQL = {
    "sqlite": "(julianday('now') - 2440587.5) * 86400000",
    "postgresql": "extract(epoch FROM clock_timestamp()) * 1000",
}


class DatabaseTime:
    """The database's clock, read without a query, so that all hosts agree on deadlines."""

    def __init__(self) -> None:
        self._offset = (time() - monotonic()) * 1000

    @classmethod
    def synchronised(cls) -> "DatabaseTime":
        clock = cls()
        clock.synchronise()
        return clock

    def now(self) -> int:
        """Milliseconds since 1970."""
        return int(monotonic() * 1000 + self._offset)

    async def sleep_until(self, time: int) -> None:
        await asyncio.sleep((time + TIMER_SLACK_MS - self.now()) / 1000)

    def synchronise(self) -> None:
        with connection.cursor() as cursor:
            asked = monotonic() * 1000
            cursor.execute(f"SELECT {NOW_SQL[connection.vendor]}")
            stored = float(cursor.fetchone()[0])
            answered = monotonic() * 1000
        # The database read its clock between the two. Move only as far as that proves us wrong,
        # or every slow answer would shake the time.
        self._offset = min(max(self._offset, stored - answered), stored - asked)
