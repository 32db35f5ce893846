"""A browser keeps its refresh token in a cookie, out of scripts' reach."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpResponseBase

REFRESH_COOKIE = "battlecards_refresh"
# Outlives a logout. It lets a ban cover a browser, and its owner past strangers' wrong guesses.
BROWSER_COOKIE = "battlecards_browser"


def remember(response: HttpResponseBase, refresh: str, browser: str) -> None:
    for name, value, lifetime in (
        (REFRESH_COOKIE, refresh, settings.SIGN_IN_LIFETIME),
        (BROWSER_COOKIE, browser, timedelta(days=365)),
    ):
        response.set_cookie(
            name,
            value,
            max_age=lifetime,
            httponly=True,
            secure=settings.SESSION_COOKIE_SECURE,
            samesite="Lax",  # a room's link opened from another site must find its guest signed in
        )


def forget(response: HttpResponseBase) -> None:
    response.delete_cookie(REFRESH_COOKIE, samesite="Lax")
