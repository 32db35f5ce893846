from typing import Any

from django.core.management import BaseCommand

from battlecards.storage import schema, secret_key
from battlecards.storage.database import require_stopped


class Command(BaseCommand):
    help = "Make the secret key that is now set the site's. It ends every sign-in and API token."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> str:
        with schema.migrated():
            require_stopped()
            ended = secret_key.change()
        return f"The key is changed. Everybody is signed out. API tokens ended: {ended}."
