from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from rooms.mail import outbox


class Command(BaseCommand):
    help = "Send notifications again, after the site has moved to another address."

    def handle(self, *args: Any, **options: Any) -> str:
        if not settings.CAN_SEND_MAIL:
            raise CommandError("This site has no mail server. Set BATTLECARDS_EMAIL_URL.")
        outbox.resume()
        return f"Notifications are sent, with links to {settings.SITE_URL}."
