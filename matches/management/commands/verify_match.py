import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from matches.verify import MAX_BYTES, MisfitError, verify


class Command(BaseCommand):
    help = "Deal and replay a downloaded match, and name the first entry that does not fit."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="the answer of /api/v1/matches/ID/log/, or - for stdin")

    def handle(self, *args: Any, file: str, **options: Any) -> str:
        try:
            if file == "-":
                return verify(sys.stdin.buffer.read(MAX_BYTES + 1))
            with Path(file).expanduser().open("rb") as opened:
                return verify(opened.read(MAX_BYTES + 1))
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        except MisfitError as error:
            raise CommandError(str(error)) from None
