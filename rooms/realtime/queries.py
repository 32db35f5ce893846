"""Helpers for queries that serve many rooms or matches at once."""

from collections.abc import Mapping
from typing import Any

import msgspec
from django.db import connection
from django.db.models import QuerySet

from accounts import sql


def lock(rows: QuerySet[Any]) -> list[Any]:
    """Lock rows in the order of their keys, so that two transactions never deadlock."""
    return list(rows.select_for_update(no_key=True).order_by("pk").values_list("pk", flat=True))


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
    differing = (
        f"FROM {pairs} LEFT JOIN {table} stored ON stored.{key} = known.id "
        f"WHERE COALESCE(stored.{value}, -1) <> known.value"
    )
    return dict(sql.select(f"known.id, stored.{value}", differing, parameter))
