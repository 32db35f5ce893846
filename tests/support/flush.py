"""Empties the database after a test. Django's own flush takes longer than most tests do."""

from django.db import connection, transaction

MADE_BY_MIGRATING = {
    "django_content_type",
    "auth_permission",
    "auth_group",
    "auth_group_permissions",
}


def empty_the_tables(_test_case):
    tables = set(connection.introspection.django_table_names()) - MADE_BY_MIGRATING
    with transaction.atomic(), connection.cursor() as cursor:
        for table in sorted(tables):
            cursor.execute(f"DELETE FROM {table}")
