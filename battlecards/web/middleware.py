from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.middleware.locale import LocaleMiddleware
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin

from accounts.refusals import Refusal
from matches.api.sharing import return_connection

GetResponse = Callable[[HttpRequest], HttpResponse]


def return_connection_middleware(get_response: GetResponse) -> GetResponse:
    """Django would keep the database connection until a slow client has read the whole answer."""

    def middleware(request: HttpRequest) -> HttpResponse:
        try:
            return get_response(request)
        finally:
            return_connection()

    return middleware


class CompressionMiddleware(GZipMiddleware):
    """Compresses pages and records, but not exports, which would take CPU from live matches, nor
    the answers to a POST, whose length must say nothing about the tokens in them."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> Any:
        if response.streaming or request.method != "GET":
            return response
        return super().process_response(request, response)


class LanguageMiddleware(LocaleMiddleware):
    """Follows the cookie, then the browser. The admin is not translated, so it stays English."""

    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        if request.path.startswith("/admin/"):
            translation.activate(settings.LANGUAGE_CODE)


class RateLimitMiddleware(MiddlewareMixin):
    """Answers a limit that was reached outside the API, which is the admin's login."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, Refusal):
            return None
        text = f"{error.message}\n"
        return HttpResponse(text, "text/plain", error.status, headers=error.headers)
