from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from battlecards.server import listener, schema, worker


class Command(BaseCommand):
    help = "Migrate the database, then serve pages, the API and sockets."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 opens it to your network")
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        listening = listener.listen(host, port)
        here, for_friends = listener.addresses(listening)
        schema.migrate()

        def greet() -> None:
            self.stdout.write(f"Battlecards is running at {settings.SITE_URL or here}")
            if for_friends and not settings.SITE_URL:
                self.stdout.write(f"Friends on your network open {for_friends}")
            self.stdout.flush()

        worker.run(listening, greet)
