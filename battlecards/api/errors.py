from typing import Any

from django.http import Http404, HttpRequest, JsonResponse
from django.template.defaultfilters import pluralize
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from rest_framework import exceptions
from rest_framework.response import Response
from rest_framework.views import exception_handler

from accounts.refusals import Refusal
from rooms.process.database import is_outage


def handle_error(error: Exception, context: dict[str, Any]) -> Response | None:
    """Every error is `{code, message}`, with `fields` where one is at fault."""
    if is_outage(error):
        message = _("The server cannot reach its database. Try again in a moment.")
        error = Refusal("unavailable", message)
    if isinstance(error, Refusal):
        message = error.reason
        if seconds := error.retry_after_seconds:
            message += f" Expected available in {seconds} second{pluralize(seconds)}."
        return Response(
            {"code": error.code, "message": message}, error.status, headers=error.headers
        )
    if isinstance(error, Http404):
        error = exceptions.NotFound()
    elif isinstance(error, exceptions.NotAuthenticated):
        error.detail = exceptions.ErrorDetail(_("Sign in first."), "not_signed_in")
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
