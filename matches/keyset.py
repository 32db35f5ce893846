"""Pages that begin at a row, not at an offset: depth costs nothing, and new rows shift nothing."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet

Key = tuple[Any, int]  # a row's place: the value that it is sorted by, and an id to break ties


class Source(NamedTuple):
    """Rows that an index holds in order."""

    rows: QuerySet[Any]
    value: str
    tie: str = "id"


def read(sources: Iterable[Source], past: Key | None, count: int, *, up: bool = False) -> list[Key]:
    """The next keys below `past`, highest first, or with `up` those above it, lowest first."""
    sign, beyond = ("", "gt") if up else ("-", "lt")
    keys: list[Key] = []
    for rows, value, tie in sources:
        if past:
            # The first condition is the one that an index can seek to.
            rows = rows.filter(
                Q((f"{value}__{beyond}e", past[0])),
                Q((f"{value}__{beyond}", past[0])) | Q((f"{tie}__{beyond}", past[1])),
            )
        keys += rows.order_by(sign + value, sign + tie).values_list(value, tie)[:count]
    return sorted(keys, reverse=not up)[:count]
