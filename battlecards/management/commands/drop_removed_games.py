from typing import Any

from django.core.management import BaseCommand

from battlecards.storage import removed_games, schema
from battlecards.storage.database import require_stopped
from rooms.realtime.time import DatabaseTime


class Command(BaseCommand):
    help = "End the live matches, rooms and tournaments of games that the site no longer has."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> str:
        with schema.migrated():
            require_stopped()
            time = DatabaseTime.synchronised()
            cancelled = removed_games.cancel_tournaments(time)
            voided, closed = removed_games.clear(time)
        done = f"Matches voided: {voided}. Rooms closed: {closed}."
        return f"{done} Tournaments cancelled: {cancelled}." if cancelled else done
