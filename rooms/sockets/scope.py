from typing import Any

from django.http import HttpRequest, parse_cookie
from django.utils import translation


def header(scope: dict[str, Any], name: bytes) -> str:
    return ",".join(value.decode("latin-1") for key, value in scope["headers"] if key == name)


def language_of(scope: dict[str, Any]) -> str:
    """The one in which the same browser gets its pages."""
    request = HttpRequest()
    request.COOKIES = parse_cookie(header(scope, b"cookie"))
    request.META["HTTP_ACCEPT_LANGUAGE"] = header(scope, b"accept-language")
    return translation.get_language_from_request(request)
