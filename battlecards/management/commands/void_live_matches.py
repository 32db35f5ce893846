from typing import Any

from django.core.management import BaseCommand

from battlecards.storage import restored, schema
from battlecards.storage.database import require_stopped


class Command(BaseCommand):
    help = "Void every live match, after going back to a snapshot that `serve` cannot recognise."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> str:
        with schema.migrated():
            require_stopped()
            return f"Matches voided: {restored.void_live_matches()}."
