"""The ready-made Moderators group."""

from typing import Any

from django.apps import AppConfig, apps
from django.contrib.auth.models import Group, Permission
from django.db import connections
from django.db.models import Q

from battlecards.moderation.permissions import MODERATE

NAME = "Moderators"
# Nothing here adds, changes or deletes a row directly. Every power goes through `actions`.
PERMISSIONS = (
    MODERATE,
    *("accounts.view_report", "accounts.view_sanction", "accounts.view_user"),
    *("matches.view_match", "matches.view_player", "rooms.view_room", "rooms.view_line"),
    *("rooms.view_challenge", "decks.view_storedset", "admin.view_logentry"),
    "tournaments.view_tournament",
)


def create_moderators(app_config: AppConfig, using: str, **_: Any) -> None:
    # Django makes each app's permissions in turn, so they are all there after the last app's.
    if app_config is not [app for app in apps.get_app_configs() if app.models_module][-1]:
        return
    if Group._meta.db_table not in connections[using].introspection.table_names():
        return  # only some of the apps were migrated
    wanted = Q()
    for name in PERMISSIONS:
        app, codename = name.split(".")
        wanted |= Q(content_type__app_label=app, codename=codename)
    group, _created = Group.objects.using(using).get_or_create(name=NAME)
    group.permissions.add(*Permission.objects.using(using).filter(wanted))
