"""Helpers for queries that serve many rooms or matches at once."""

from collections.abc import Mapping
from typing import Any

import msgspec
from django.db import connection
from django.db.models import QuerySet


def lock(rows: QuerySet[Any]) -> list[Any]:
    """Lock rows in the order of their keys, so that two transactions never deadlock."""
    return list(rows.select_for_update(no_key=True).order_by("pk").values_list("pk", flat=True))


def select(sql: str, params: Any, width: int) -> list[Any]:
    """Rows of `width` numbers and strings, in no particular order."""
    with connection.cursor() as cursor:
        if connection.vendor != "sqlite":
            cursor.execute(sql, params)
            return list(cursor.fetchall())
        # sqlite3 gives up the GIL for every row, and a busy event loop is slow to hand it back.
        columns = ", ".join(f"c{index}" for index in range(width))
        cursor.execute(
            f"WITH found({columns}) AS ({sql}) "
            f"SELECT json_group_array(json_array({columns})) FROM found",
            params,
        )
        rows: list[Any] = msgspec.json.decode(cursor.fetchone()[0])
        return rows


def known_pairs(known: Mapping[int, int]) -> tuple[str, str]:
    """A table `known(id, value)` for a FROM clause, and the one parameter that fills it."""
    each = "json_each(%s)" if connection.vendor == "sqlite" else "json_each_text(%s::json)"
    columns = "CAST(key AS bigint) AS id, CAST(value AS bigint) AS value"
    return f"(SELECT {columns} FROM {each}) known", msgspec.json.encode(known).decode()


def differences(known: Mapping[int, int], table: str, key: str, value: str) -> dict[int, Any]:
    """The stored values that differ from the cached ones; None where the row is gone.

    The database compares, so a process that is up to date reads nothing. A cached -1 means no row.
    """
    if not known:
        return {}
    pairs, parameter = known_pairs(known)
    sql = (
        f"SELECT known.id, stored.{value} FROM {pairs} "
        f"LEFT JOIN {table} stored ON stored.{key} = known.id "
        f"WHERE COALESCE(stored.{value}, -1) <> known.value"
    )
    return dict(select(sql, [parameter], 2))
