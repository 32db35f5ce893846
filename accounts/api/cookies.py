"""A browser keeps its refresh token in a cookie, out of scripts' reach."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpResponseBase

from accounts.guards.callers import BROWSER_COOKIE

REFRESH_COOKIE = "battlecards_refresh"
# A token that a new guest's has replaced. If the site was on the wrong database at the
# time, the new one fails once that is mended, and this one brings the real account back.
EARLIER_COOKIE = "battlecards_earlier"


def remember(response: HttpResponseBase, refresh: str, browser: str) -> None:
    _set(response, REFRESH_COOKIE, refresh, settings.SIGN_IN_LIFETIME)
    _set(response, BROWSER_COOKIE, browser, timedelta(days=365))


def keep_earlier(response: HttpResponseBase, refresh: str) -> None:
    _set(response, EARLIER_COOKIE, refresh, settings.SIGN_IN_LIFETIME)


def forget(response: HttpResponseBase) -> None:
    for name in (REFRESH_COOKIE, EARLIER_COOKIE):
        response.delete_cookie(name, samesite="Lax")


def _set(response: HttpResponseBase, name: str, value: str, lifetime: timedelta) -> None:
    response.set_cookie(
        name,
        value,
        max_age=lifetime,
        httponly=True,
        secure=settings.SESSION_COOKIE_SECURE,
        samesite="Lax",  # a room's link opened from another site must find its guest signed in
    )
