"""While the site is for members only, it answers others at the addresses in OPEN, and no other."""

import re

from django.contrib.auth.views import redirect_to_login
from django.db import Error
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.utils.cache import add_never_cache_headers, patch_cache_control

from accounts.api.authentication import bearer_token
from accounts.api.cookies import REFRESH_COOKIE
from accounts.models import SiteSettings
from accounts.refusals import Refusal
from accounts.signing_in import sign_ins
from battlecards.api.errors import ErrorShape, outage
from battlecards.web.middleware import GetResponse

# Static files and /healthz are answered ahead of Django, so they are open too.
OPEN = (
    r"/(signin|register|forgot|reset)/",
    r"/api/v1/auth/(login|refresh|logout|register|upgrade|forgot|reset)/",
    r"/mail/(confirm|unsubscribe)/",  # a link in a mail has a token of its own
    r"/api/v1/mail/(confirm|unsubscribe/[^/]+)/",
    r"/(offline/|manifest\.webmanifest)",
    r"/(admin(/.*)?|metrics)",  # each asks for credentials of its own
)
_OPEN = re.compile("|".join(OPEN))


def members_only_middleware(get_response: GetResponse) -> GetResponse:
    def middleware(request: HttpRequest) -> HttpResponse:
        if _OPEN.fullmatch(request.path_info):
            return get_response(request)
        try:
            site = SiteSettings.current()
            if site.members_only:
                _require_member(request)
        except Refusal as refusal:
            return _refuse(request, refusal)
        except Error:
            if _is_api(request):
                return _refuse(request, outage())
            # A player who reloads during an outage still needs the page that reconnects. With
            # these settings it is an empty shell.
            site = SiteSettings()
        request.admitted_to = site  # type: ignore[attr-defined]
        response = get_response(request)
        if site.members_only:  # or else a proxy's cache could hand it to anybody
            patch_cache_control(response, private=True)
        return response

    return middleware


def _require_member(request: HttpRequest) -> None:
    """A browser asks for a page with no token, so its cookie counts too."""
    if (token := bearer_token(request)) is not None:
        sign_in = sign_ins.authenticate(token)
    elif cookie := request.COOKIES.get(REFRESH_COOKIE):
        sign_in = sign_ins.of_refresh_token(cookie)
    else:
        raise Refusal("members_only", status=401)
    if sign_in.user.guest:
        raise Refusal("members_only")


def _is_api(request: HttpRequest) -> bool:
    return request.path_info.startswith("/api/") and request.path_info != "/api/v1/docs/"


def _refuse(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    response: HttpResponse
    if _is_api(request):
        body = ErrorShape(code=refusal.code, message=refusal.message)
        challenge = {"WWW-Authenticate": "Bearer"} if refusal.status == 401 else {}
        response = JsonResponse(body, status=refusal.status, headers=challenge)
    else:
        response = redirect_to_login(request.get_full_path(), reverse("sign-in"))
    add_never_cache_headers(response)
    return response
