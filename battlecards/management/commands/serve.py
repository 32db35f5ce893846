from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from battlecards import environment
from battlecards.assets.files import publish
from battlecards.server import listener, supervisor
from battlecards.storage import schema

MAX_WORKERS = 64


class Command(BaseCommand):
    help = "Migrate the database, then serve pages, the API and sockets."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 opens it to your network")
        parser.add_argument("--port", type=int, help="PORT if that is set, or 8000")
        parser.add_argument("--workers", type=int, default=1, help="processes; one per core")

    def handle(self, *args: Any, host: str, port: int | None, workers: int, **options: Any) -> None:
        if not 1 <= workers <= MAX_WORKERS:
            raise CommandError(f"--workers must be between 1 and {MAX_WORKERS}, not {workers}.")
        if workers > 1 and not (connection.vendor == "postgresql" and settings.REDIS_URL):
            raise CommandError("More than one worker needs both DATABASE_URL and REDIS_URL.")
        listening = listener.listen(host, _usual_port() if port is None else port)
        here, for_friends = listener.addresses(listening)
        publish()
        schema.prepare()

        def greet() -> None:
            self.stdout.write(f"Battlecards is running at {settings.SITE_URL or here}")
            if for_friends and not settings.SITE_URL:
                self.stdout.write(f"Friends on your network open {for_friends}")
            self.stdout.flush()

        if workers == 1:
            from battlecards.server import worker  # it builds the application

            worker.run(listening, greet)
        else:
            greet()  # connections wait in the socket's backlog until a worker is up
            supervisor.run(listening, workers)
        self.stdout.write("Battlecards has stopped.")
        self.stdout.flush()


def _usual_port() -> int:
    port = environment.text("PORT") or "8000"
    if not (port.isdecimal() and int(port) <= 65535):
        raise CommandError(f"PORT must be a number between 0 and 65535, not {port!r}.")
    return int(port)
