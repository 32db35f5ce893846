"""The OpenAPI schema, and the page that tries it out."""

import re
from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.api.shapes import schema_of
from battlecards.api.errors import ErrorShape

_EVERY_ROUTES_ERRORS = {
    "4XX": "Refused",
    "503": "The database is away, or the server is busy. Try again.",
}


class Bearer(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = "accounts.api.authentication.BearerAuthentication"
    name = "bearer"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer", "description": "An access or API token."}


def type_paths(endpoints: list[tuple[str, str, str, Any]]) -> list[tuple[str, str, str, Any]]:
    """A hook of drf-spectacular's, which does not know that Django's `<name>` is `<str:name>`."""
    return [
        (path, re.sub(r"(?<!P)<(\w+)>", r"<str:\1>", route), method, view)
        for path, route, method, view in endpoints
    ]


def add_errors(result: dict[str, Any], generator: SchemaGenerator, **_: Any) -> dict[str, Any]:
    """Another hook. All errors have one shape, so no view has to declare it."""
    inspector: Any = APIView(request=None).schema
    inspector.registry = generator.registry
    error = inspector.resolve_serializer(schema_of(ErrorShape), "response")
    result["components"].setdefault("schemas", {})[error.name] = error.schema
    for operations in result["paths"].values():
        for operation in operations.values():
            responses = operation["responses"]
            for status, description in _EVERY_ROUTES_ERRORS.items():
                responses.setdefault(status, {"description": description})
            for status, response in responses.items():
                if status[0] in "45":
                    response["content"] = {"application/json": {"schema": error.ref}}
    return result


@cache
def _rendered() -> bytes:
    schema = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    return bytes(OpenApiJsonRenderer().render(schema, renderer_context={}))


class Schema(APIView):
    authentication_classes = ()

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """Tools ask for OpenAPI under many media types, and all of them read JSON."""
        return super().perform_content_negotiation(request, force=True)

    @extend_schema(exclude=True)
    def get(self, request: Request) -> HttpResponse:
        return HttpResponse(_rendered(), content_type="application/json")


def docs(request: HttpRequest) -> HttpResponse:
    return render(request, "api_docs.html")
