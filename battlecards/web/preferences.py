"""A browser's theme and language. static/js/ui/preferences.js puts each in a cookie."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse

THEME_COOKIE = "theme"
THEMES = ("light", "dark")
_YEAR = 365 * 24 * 3600


def _chosen(request: HttpRequest) -> dict[str, str]:
    offered = {THEME_COOKIE: THEMES, settings.LANGUAGE_COOKIE_NAME: dict(settings.LANGUAGES)}
    return {
        name: value for name, value in request.COOKIES.items() if value in offered.get(name, ())
    }


def context(request: HttpRequest) -> dict[str, Any]:
    """The theme is in the HTML, so the first paint already has it."""
    return {"theme": _chosen(request).get(THEME_COOKIE, ""), "languages": settings.LANGUAGES}


def renew(request: HttpRequest, response: HttpResponse) -> None:
    """Safari forgets a script's cookie within a week, but keeps the server's."""
    for name, value in _chosen(request).items():
        response.set_cookie(name, value, max_age=_YEAR, samesite="Lax")
