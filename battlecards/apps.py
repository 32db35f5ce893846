from typing import Any

from django.apps import AppConfig
from django.conf import settings
from django.contrib.admin import apps as admin_apps
from django.core import checks
from django.db.models.signals import post_migrate
from django.utils.autoreload import BaseReloader, autoreload_started


class SiteConfig(AppConfig):
    name = "battlecards"
    default = True

    def ready(self) -> None:
        from battlecards.assets.plug_ins import check_boards
        from battlecards.moderation.group import create_moderators

        checks.register(check_boards)
        post_migrate.connect(create_moderators)
        autoreload_started.connect(_watch_static_files)


def _watch_static_files(sender: BaseReloader, **kwargs: Any) -> None:
    """A process reads them once, so `runserver` must restart when one changes."""
    for folder in settings.STATICFILES_DIRS:
        sender.watch_dir(folder, "**/[!.]*")
        sender.watch_dir(folder, "**")  # a new file changes its folder


class AdminConfig(admin_apps.AdminConfig):
    default = False
    default_site = "battlecards.moderation.admin.site.ModerationSite"
