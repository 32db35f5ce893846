from django.apps import AppConfig
from django.contrib.admin import apps as admin_apps
from django.db.models.signals import post_migrate


class SiteConfig(AppConfig):
    name = "battlecards"
    default = True

    def ready(self) -> None:
        from battlecards.moderation.group import create_moderators

        post_migrate.connect(create_moderators)


class AdminConfig(admin_apps.AdminConfig):
    default = False
    default_site = "battlecards.moderation.admin.site.ModerationSite"
