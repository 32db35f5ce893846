from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from battlecards.storage.backup import back_up


class Command(BaseCommand):
    help = "Copy the database and the secret key to a new folder, and print its path."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", help="where backups are kept; each gets a folder in it")

    def handle(self, *args: Any, folder: str, **options: Any) -> None:
        self.stdout.write(str(back_up(Path(folder).expanduser().absolute())))
