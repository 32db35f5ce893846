from typing import Any

from django.core.management import BaseCommand

from battlecards.storage import restored, schema
from battlecards.storage.database import require_stopped


class Command(BaseCommand):
    help = "Let a restored backup's slow matches go on, if nobody has played since it was made."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> str:
        with schema.migrated():
            require_stopped()
            return f"Slow matches kept: {restored.keep_slow_matches()}."
