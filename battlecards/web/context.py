from functools import cache
from typing import Any

from django.conf import settings
from django.db import Error
from django.http import HttpRequest
from django.template import TemplateDoesNotExist, TemplateSyntaxError
from django.template.loader import get_template
from django.utils.functional import SimpleLazyObject

from accounts.models import SiteSettings
from decks.authors import workshop_is_open
from games import catalog
from games.interface import Json


def site_settings(request: HttpRequest) -> dict[str, Any]:
    admitted_to = getattr(request, "admitted_to", None)  # see battlecards/members_only.py
    site: Any = admitted_to or SimpleLazyObject(current_site)
    return {
        "site_settings": site,
        "needs_member": bool(admitted_to and site.members_only),
        "announcement": lambda: (
            site.current_announcement if admitted_to or not site.members_only else ""
        ),
        "games": lambda: _games(site),
        "origin": lambda: origin(request),
        "workshop_open": lambda: workshop_is_open(site),
    }


def origin(request: HttpRequest) -> str:
    """The site's address, for links that leave the browser."""
    return settings.SITE_URL or f"{request.scheme}://{request.get_host()}"


def _games(site: Any) -> list[Json]:
    teachers = {
        taught: name
        for name, game in catalog.with_levels().items()
        for taught in game.teaches
        if site.offers(name)
    }
    return [
        catalog.describe(game)
        | {
            "offered": name in site.games,
            "rules": has_rules_page(name),
            "taught_by": teachers.get(name),
        }
        for name, game in catalog.GAMES.items()
    ]


@cache
def has_rules_page(game: str) -> bool:
    try:
        get_template(f"pages/rules/{game}.html")
    except TemplateDoesNotExist:
        return False
    except TemplateSyntaxError:
        pass  # Every page asks this, and a plug-in's mistake should fail only its own.
    return True


def current_site() -> SiteSettings:
    try:
        return SiteSettings.current()
    except Error:  # a player who reloads during an outage still needs the page that reconnects
        return SiteSettings()
