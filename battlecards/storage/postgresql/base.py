"""Sends TRANSACTION_SETTINGS with the first statement of every transaction, in the same round trip.

They would not hold as settings of the session: PgBouncer refuses or drops those of a connection's
start, hands each transaction another session, and `?options=` in a URL replaces them.
"""

import re
from functools import cache
from typing import Any

from django.db.backends.postgresql import base
from psycopg import ClientCursor
from psycopg.pq import TransactionStatus

# PostgreSQL runs these only on their own.
_ALONE = re.compile(
    r"\s*(VACUUM|(CREATE|DROP) DATABASE|(CREATE|CREATE UNIQUE|DROP) INDEX CONCURRENTLY)", re.I
)


@cache
def _cursor_class(prefix: str) -> type:
    class Cursor(ClientCursor[Any]):
        def execute(self, query: Any, params: Any = None, **options: Any) -> Any:
            begins = self.connection.pgconn.transaction_status == TransactionStatus.IDLE
            if not (begins and query and isinstance(query, str)) or _ALONE.match(query):
                return super().execute(query, params, **options)
            # Statements that are sent together are one transaction, even with no BEGIN.
            return super().execute(prefix + query, params, **options).set_result(-1)

    return Cursor


class DatabaseWrapper(base.DatabaseWrapper):
    def get_connection_params(self) -> dict[str, Any]:
        wanted = self.settings_dict["TRANSACTION_SETTINGS"]
        prefix = "".join(f"SET LOCAL {name} = {value}; " for name, value in wanted.items())
        return super().get_connection_params() | {"cursor_factory": _cursor_class(prefix)}
