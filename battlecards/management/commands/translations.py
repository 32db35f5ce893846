from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser


class Command(BaseCommand):
    help = "Brings the translations in step with the source, and lists what is left to translate."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--check", action="store_true", help="only list, and write no file")

    def handle(self, *args: Any, check: bool, **options: Any) -> None:
        try:
            from battlecards.translations.language import Language
            from battlecards.translations.sources import marked_texts
        except ModuleNotFoundError as error:
            raise CommandError("This needs `pip install -r requirements-dev.txt`.") from error

        root = settings.LOCALE_PATHS[0].parent
        marked = marked_texts(root)
        faults = []
        for code, _ in settings.LANGUAGES:
            if code != settings.LANGUAGE_CODE:
                language = Language(root, code, marked)
                if not check:
                    language.update()
                faults += [f"{code}: {fault}" for fault in language.faults()]
        if faults:
            self.stdout.write("\n".join(faults))
            raise CommandError(f"{len(faults)} to mend. See docs/translating.md.")
        self.stdout.write(f"All {len(marked)} texts are translated.")
