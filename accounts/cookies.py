"""A browser keeps its refresh token in a cookie, out of scripts' reach."""

from django.conf import settings
from django.http import HttpResponseBase

REFRESH_COOKIE = "battlecards_refresh"


def remember(response: HttpResponseBase, refresh: str) -> None:
    response.set_cookie(
        REFRESH_COOKIE,
        refresh,
        max_age=settings.SIGN_IN_LIFETIME,
        httponly=True,
        secure=settings.SESSION_COOKIE_SECURE,
        samesite="Lax",  # an invitation opened from another site must find its guest signed in
    )


def forget(response: HttpResponseBase) -> None:
    response.delete_cookie(REFRESH_COOKIE, samesite="Lax")
