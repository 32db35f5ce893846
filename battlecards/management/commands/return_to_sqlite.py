from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from battlecards.storage.move import return_to_sqlite


class Command(BaseCommand):
    help = "Let the SQLite file be served again, as it was before the move to PostgreSQL."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> str:
        return_to_sqlite(settings.SQLITE_FILE)
        return (
            f"Without DATABASE_URL, `serve` now uses {settings.SQLITE_FILE}. "
            "It has nothing from after the move, and its live matches will be voided."
        )
