from time import monotonic, time

from django.db import connection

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

    def synchronise(self) -> None:
        with connection.cursor() as cursor:
            asked = monotonic() * 1000
            cursor.execute(f"SELECT {NOW_SQL[connection.vendor]}")
            stored = float(cursor.fetchone()[0])
            answered = monotonic() * 1000
        # The database read its clock between the two. Move only as far as that proves us wrong,
        # or every slow answer would shake the time.
        self._offset = min(max(self._offset, stored - answered), stored - asked)
