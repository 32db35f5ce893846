"""Copies every model's rows from SQLite to PostgreSQL, a few at a time."""

from django.apps import apps
from django.core.management import CommandError
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import JSONField, Model, TextField
from django.db.models.functions import Cast

from battlecards.storage.database import DATABASE_ERRORS, cause_of


def replace_all(source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> int:
    """Returns the number of rows. Call it in a transaction, which defers the foreign keys."""
    models = [
        model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    ]
    tables = ", ".join(target.ops.quote_name(model._meta.db_table) for model in models)
    rows = 0
    with target.cursor() as cursor:
        # Migrating made permissions and content types, whose ids may differ from the source's.
        cursor.execute(f"TRUNCATE {tables}")
        for model in models:
            try:
                rows += _copy_rows(model, source, target)
            except DATABASE_ERRORS as error:
                raise CommandError(
                    f"Nothing was moved, because of {model._meta.db_table}: {cause_of(error)}"
                ) from None
            _continue_ids(model, source, target)
        cursor.execute(f"ANALYZE {tables}")
    return rows


def _copy_rows(model: type[Model], source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> int:
    fields = [field for field in model._meta.local_concrete_fields if not field.generated]
    # JSON goes as text: decoded, its null could not be told from SQL's.
    plain = [
        Cast(f.attname, TextField()) if isinstance(f, JSONField) else f.attname for f in fields
    ]
    rows = model._base_manager.using(source.alias).order_by().values_list(*plain)
    quote = target.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    statement = f"COPY {quote(model._meta.db_table)} ({columns}) FROM STDIN"
    copied = 0
    with target.cursor() as cursor, cursor.copy(statement) as copy:
        for row in rows.iterator():
            copy.write_row(
                [
                    value if isinstance(field, JSONField) else field.get_db_prep_save(value, target)
                    for field, value in zip(fields, row, strict=True)
                ]
            )
            copied += 1
    return copied


def _continue_ids(
    model: type[Model], source: BaseDatabaseWrapper, target: BaseDatabaseWrapper
) -> None:
    """From the highest id ever given out, not the highest left: tokens name deleted rows too."""
    table, key = model._meta.db_table, model._meta.auto_field
    if key is None:
        return
    with source.cursor() as reader, target.cursor() as writer:
        reader.execute("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = %s", [table])
        writer.execute(
            "SELECT setval(pg_get_serial_sequence(%s, %s), %s, false)",
            [target.ops.quote_name(table), key.column, reader.fetchone()[0] + 1],
        )
