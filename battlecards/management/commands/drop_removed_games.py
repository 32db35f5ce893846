from typing import Any

from django.core.management import BaseCommand

from battlecards.storage import removed_games, schema
from battlecards.storage.database import require_stopped
from rooms.realtime.time import DatabaseTime


class Command(BaseCommand):
    help = "Void the live matches and close the rooms of games that the site no longer has."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> str:
        with schema.migrated():
            require_stopped()
            voided, closed = removed_games.clear(DatabaseTime.synchronised())
        return f"Matches voided: {voided}. Rooms closed: {closed}."
