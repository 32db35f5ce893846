from typing import Any

from django.core.management.commands import migrate

from battlecards.storage import schema


class Command(migrate.Command):
    """Django's own, with the lock and the copy of a SQLite database that `serve` has."""

    def handle(self, *args: Any, **options: Any) -> None:
        with schema.locked() as pending:
            if pending and not (options["plan"] or options["check_unapplied"]):
                schema.keep_a_copy()
            super().handle(*args, **options)
