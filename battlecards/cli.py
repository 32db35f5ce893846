"""The entry point of `manage.py` and of the installed `battlecards` command."""

import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "battlecards.settings"
    try:
        # Left to Django, a bad variable would show up as a traceback or an unknown command.
        settings.INSTALLED_APPS  # noqa: B018
    except ImproperlyConfigured as error:
        sys.exit(f"Error: {error}")
    execute_from_command_line()
