from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from battlecards.storage.move import move_to_postgresql


class Command(BaseCommand):
    help = "Copy a stopped site from its SQLite file to the empty database at DATABASE_URL."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        rows = move_to_postgresql(settings.SQLITE_FILE)
        self.stdout.write(
            f"Moved {rows:,} rows to PostgreSQL. From now on, serve with DATABASE_URL set.\n"
            f"{settings.SQLITE_FILE} is kept, but is no longer served."
        )
