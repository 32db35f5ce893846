from typing import Any

from django.conf import settings
from django.db import Error
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from accounts.models import SiteSettings
from games import catalog
from games.interface import Json


def site_settings(request: HttpRequest) -> dict[str, Any]:
    site = SimpleLazyObject(_current)
    return {"site_settings": site, "games": lambda: _games(site), "origin": lambda: origin(request)}


def origin(request: HttpRequest) -> str:
    """The site's address, for links that leave the browser."""
    return settings.SITE_URL or f"{request.scheme}://{request.get_host()}"


def _games(site: Any) -> list[Json]:
    return [
        catalog.describe(game) | {"offered": name in site.games}
        for name, game in catalog.GAMES.items()
    ]


def _current() -> SiteSettings:
    try:
        return SiteSettings.current()
    except Error:  # a player who reloads during an outage still needs the page that reconnects
        return SiteSettings()
