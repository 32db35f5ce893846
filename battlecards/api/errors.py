from typing import Any

from django.http import Http404, HttpRequest, JsonResponse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.csrf import csrf_exempt
from rest_framework import exceptions
from rest_framework.response import Response
from rest_framework.views import exception_handler

from accounts.guards.limits import TooManyError
from rooms.process.database import is_outage


class Unavailable(exceptions.APIException):
    status_code = 503
    default_code = "unavailable"
    default_detail = _("The server cannot reach its database. Try again in a moment.")


def handle_error(error: Exception, context: dict[str, Any]) -> Response | None:
    """Every error is `{code, message}`, with `fields` where one is at fault."""
    if is_outage(error):
        error = Unavailable()
    elif isinstance(error, TooManyError):
        error = exceptions.Throttled(error.seconds, error.message, "rate_limited")
    elif isinstance(error, Http404):
        error = exceptions.NotFound()
    elif isinstance(error, exceptions.NotAuthenticated):
        error.detail = exceptions.ErrorDetail(str(_("Sign in first.")), "not_signed_in")
    response = exception_handler(error, context)
    if response is None or not isinstance(error, exceptions.APIException):
        return response
    if isinstance(error.detail, dict):
        fields: dict[Any, Any] = error.detail
        message = " ".join(f"{name}: {messages[0]}" for name, messages in fields.items())
        response.data = {"code": "bad_request", "message": message, "fields": fields}
    else:
        response.data = {"code": error.get_codes(), "message": error.detail}
    return response


@csrf_exempt
def unknown_route(request: HttpRequest) -> JsonResponse:
    hint = "" if request.path.endswith("/") else " Routes end with a slash."
    return JsonResponse({"code": "not_found", "message": f"No such route.{hint}"}, status=404)
