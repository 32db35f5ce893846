from typing import Any

from django.apps import AppConfig
from django.apps.registry import Apps
from django.db import DEFAULT_DB_ALIAS
from django.db.models.signals import post_migrate

from matches.signals import heroes_wanted, sets_wanted


class DecksConfig(AppConfig):
    name = "decks"

    def ready(self) -> None:
        post_migrate.connect(_store_core_set, sender=self)
        heroes_wanted.connect(_name_heroes)
        sets_wanted.connect(_name_sets)


def _store_core_set(using: str, apps: Apps | None = None, **_: Any) -> None:
    """So that the workers of a new release need not each read it as they start."""
    from decks import sets

    if using == DEFAULT_DB_ALIAS and apps and apps.all_models.get("decks"):
        sets.update_core()


def _name_heroes(**_: Any) -> set[str]:
    from decks import sets

    return sets.hero_names()


def _name_sets(matches: list[Any], **_: Any) -> object:
    from decks import match_sets

    return match_sets.describe(matches)
