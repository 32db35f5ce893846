from datetime import datetime
from typing import Annotated, Any, NotRequired, TypedDict

from django.http import Http404, HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from rest_framework import exceptions
from rest_framework.response import Response
from rest_framework.views import exception_handler

from accounts.refusals import Refusal
from decks.card_problems import CardProblemShape
from decks.problems import DeckProblemShape
from rooms.realtime.executor import is_outage


class ErrorShape(TypedDict):
    code: Annotated[str, "For programs."]
    message: Annotated[str, "For people."]
    fields: NotRequired[
        Annotated[
            dict[str, list[str]], "In a 400, what is wrong with each field or filter at fault."
        ]
    ]
    problems: NotRequired[
        Annotated[list[DeckProblemShape | CardProblemShape], "With `bad_deck` or `bad_cards`."]
    ]
    next_change_at: NotRequired[Annotated[datetime, "With `renamed_recently`."]]
    notes: NotRequired[Annotated[list[str], "With `bad_cards`: what was not read of a file."]]


def outage() -> Refusal:
    return Refusal("unavailable", _("The server cannot reach its database. Try again in a moment."))


def handle_error(error: Exception, context: dict[str, Any]) -> Response | None:
    if is_outage(error):
        error = outage()
    if isinstance(error, Refusal):
        # Over HTTP, a wait is told in DRF's words.
        message = str(exceptions.Throttled(error.retry_after_seconds or None, error.reason).detail)
        body = ErrorShape(code=error.code, message=message)
        return Response({**body, **error.details}, error.status, headers=error.headers)
    if isinstance(error, Http404):
        error = exceptions.NotFound()
    elif isinstance(error, exceptions.NotAuthenticated):
        error.detail = exceptions.ErrorDetail(_("Sign in first."), "not_signed_in")
    response = exception_handler(error, context)
    if response is None or not isinstance(error, exceptions.APIException):
        return response
    if isinstance(error.detail, dict):
        fields = {str(name): _messages(detail) for name, detail in error.detail.items()}
        message = " ".join(f"{name}: {messages[0]}" for name, messages in fields.items())
        response.data = ErrorShape(code="bad_request", message=message, fields=fields)
    else:
        response.data = ErrorShape(code=str(error.get_codes()), message=str(error.detail))
    return response


def _messages(detail: Any) -> list[str]:
    """A field that holds a list or an object has its errors nested in the same way."""
    if isinstance(detail, dict):
        return [f"{key}: {message}" for key in detail for message in _messages(detail[key])]
    if isinstance(detail, list):
        return [message for inner in detail for message in _messages(inner)]
    return [detail]


@csrf_exempt
def unknown_route(request: HttpRequest) -> JsonResponse:
    hint = "" if request.path.endswith("/") else " Routes end with a slash."
    return JsonResponse(ErrorShape(code="not_found", message=f"No such route.{hint}"), status=404)
