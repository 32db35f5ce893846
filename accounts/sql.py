"""Plain SQL, for queries that run in every match or every second. Others use the ORM.

Building a query in the ORM takes three times as long as running it. A statement here may use the
words of DIALECTS in braces. A list, set or dict among its parameters is ids, for `{in}`.
"""

from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime
from functools import cache
from typing import Any, TypeVar

import msgspec
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Field, Model

M = TypeVar("M", bound=Model)

DIALECTS = {
    "sqlite": {
        "in": "IN (SELECT value FROM json_each(%s))",
        "for_update": "",
        "for_no_key_update": "",
        "array": "json_array",
        "gather": "json_group_array",
        "json": "json",
    },
    "postgresql": {
        "in": "= ANY (CAST(translate(%s, '[]', '{}') AS bigint[]))",
        "for_update": "FOR UPDATE",
        "for_no_key_update": "FOR NO KEY UPDATE",
        "array": "json_build_array",
        "gather": "json_agg",
        "json": "to_json",
    },
}
_FROM_JSON: dict[str, Callable[[Any], Any]] = {
    "BooleanField": bool,
    "BinaryField": lambda text: bytes.fromhex(text.removeprefix("\\x")),
    "DateTimeField": lambda text: _in_utc(datetime.fromisoformat(text)),
}


def execute(statement: str, *params: Any) -> int:
    """Returns the number of rows that it changed."""
    with connection.cursor() as cursor:
        cursor.execute(_in_dialect(statement, cursor.db.vendor), _encoded(params))
        return int(cursor.rowcount)


def returning(statement: str, *params: Any) -> Any:
    """The one row that it changed, as its RETURNING clause gives it."""
    with connection.cursor() as cursor:
        cursor.execute(_in_dialect(statement, cursor.db.vendor), _encoded(params))
        return cursor.fetchone()


def select(columns: str, rest: str, *params: Any) -> list[Any]:
    """Rows, in no particular order. SQLite gives 0 or 1 for a boolean.

    They come as one JSON text, because a thread must win the GIL back after each row. So a
    LIMIT or an ORDER BY works only inside a subquery.
    """
    statement = f"SELECT CAST({{gather}}({{array}}({columns})) AS text) {rest}"
    with connection.cursor() as cursor:
        cursor.execute(_in_dialect(statement, cursor.db.vendor), _encoded(params))
        rows: list[Any] = msgspec.json.decode(cursor.fetchone()[0] or "[]")
        return rows


def load(model: type[M], where: str, *params: Any, related: str | None = None) -> list[M]:
    """In the order of their keys. `related` names a foreign key to follow.

    Not for a model with a FloatField, which SQLite's JSON would round.
    """
    columns, other = _columns(model, "found", connection.vendor), None
    if related:
        key: Any = model._meta.get_field(related)
        other = key.related_model
        columns += (
            f", {{json}}((SELECT {{array}}({_columns(other, 'other', connection.vendor)}) "
            f"FROM {other._meta.db_table} other WHERE other.id = found.{key.column}))"
        )
    instances = []
    source = f"FROM (SELECT * FROM {model._meta.db_table} WHERE {where}) found"
    for row in select(columns, source, *params):
        joined = row.pop() if other else None
        instances.append(_instance(model, row))
        if other and joined:  # `setattr` would point a one-to-one key back too, in a cycle
            key.set_cached_value(instances[-1], _instance(other, joined))
    return sorted(instances, key=lambda instance: instance.pk)


def insert(*instances: Model) -> None:
    """Of one model. A lone instance gets its new key. No `save` or signal runs."""
    first = instances[0]
    fields = [f for f in first._meta.concrete_fields if f is not first._meta.auto_field]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    rows = ", ".join([f"({', '.join(['%s'] * len(fields))})"] * len(instances))
    statement = f"INSERT INTO {first._meta.db_table} ({columns}) VALUES {rows}"
    values = [value for instance in instances for value in _values(instance, fields)]
    wants_key = first.pk is None and len(instances) == 1
    with connection.cursor() as cursor:
        cursor.execute(f"{statement} RETURNING id" if wants_key else statement, values)
        if wants_key:
            first.pk = cursor.fetchone()[0]
    for instance in instances:
        instance._state.adding, instance._state.db = False, DEFAULT_DB_ALIAS


def update(instance: Model, *names: str) -> None:
    """Store these fields, or else all of them. No `save` or signal runs."""
    meta = instance._meta
    named: list[Any] = [meta.get_field(name) for name in names]
    fields = named or [field for field in meta.concrete_fields if field is not meta.pk]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    with connection.cursor() as cursor:
        statement = f"UPDATE {meta.db_table} SET {changes} WHERE {meta.pk.column} = %s"
        cursor.execute(statement, [*_values(instance, fields), instance.pk])


def moment(value: datetime) -> Any:
    """As a parameter."""
    return connection.ops.adapt_datetimefield_value(value)


@cache
def _in_dialect(statement: str, vendor: str) -> str:
    return statement.format_map(DIALECTS[vendor])


def _encoded(params: Sequence[Any]) -> list[Any]:
    return [
        msgspec.json.encode(list(each)).decode() if isinstance(each, list | set | dict) else each
        for each in params
    ]


def _values(instance: Model, fields: "Sequence[Field[Any, Any]]") -> Iterator[Any]:
    database = connections[DEFAULT_DB_ALIAS]
    return (field.get_db_prep_save(getattr(instance, field.attname), database) for field in fields)


@cache
def _columns(model: type[Model], alias: str, vendor: str) -> str:
    forms = {"JSONField": "json({})", "BinaryField": "hex({})"} if vendor == "sqlite" else {}
    return ", ".join(
        forms.get(field.get_internal_type(), "{}").format(f'{alias}."{field.column}"')
        for field in model._meta.concrete_fields
    )


@cache
def _readers(model: type[Model]) -> list[tuple[int, Callable[[Any], Any]]]:
    kinds = [field.get_internal_type() for field in model._meta.concrete_fields]
    return [(index, _FROM_JSON[kind]) for index, kind in enumerate(kinds) if kind in _FROM_JSON]


def _instance(model: type[M], row: list[Any]) -> M:
    for index, read in _readers(model):
        row[index] = None if row[index] is None else read(row[index])
    return model.from_db(DEFAULT_DB_ALIAS, (), row)


def _in_utc(stored: datetime) -> datetime:
    return stored.astimezone(UTC) if stored.tzinfo else stored.replace(tzinfo=UTC)
