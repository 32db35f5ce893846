from typing import Any

from django.db import Error
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from accounts.models import SiteSettings


def site_settings(request: HttpRequest) -> dict[str, Any]:
    return {"site_settings": SimpleLazyObject(_current)}


def _current() -> SiteSettings:
    try:
        return SiteSettings.current()
    except Error:  # a player who reloads during an outage still needs the page that reconnects
        return SiteSettings()
