"""Gives sets as spreadsheets."""

from pathlib import Path
from typing import Any

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.api.authentication import signed_in_user
from accounts.guards import limits
from accounts.guards.callers import caller_of
from accounts.refusals import Refusal
from decks import authors, drafts, sets
from decks.spreadsheets import exporting, importing
from games.warbands.cards import Rules
from matches.api.filters import AnyCaseChoice, read_query

TEMPLATE = Path(exporting.__file__).with_name("template.csv")
_FILE = {
    (200, kind.split(";")[0]): OpenApiTypes.BINARY for kind in exporting.CONTENT_TYPES.values()
}


class FileQuery(serializers.Serializer[Any]):
    format = AnyCaseChoice(list(exporting.CONTENT_TYPES), default="xlsx")


class VersionQuery(FileQuery):
    version = serializers.IntegerField(
        required=False, min_value=1, max_value=2**31 - 1, help_text="By default the latest."
    )


class Download(APIView):
    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """`format` chooses the file, whatever the Accept header says. Refusals are JSON."""
        return super().perform_content_negotiation(request, force=True)


class SetExport(Download):
    @extend_schema(parameters=[VersionQuery], responses=_FILE)
    def get(self, request: Request, set_id: str) -> HttpResponse:
        query, user = read_query(VersionQuery, request), request.user
        version = sets.find(set_id.lower(), query.get("version"))
        if version is None:
            raise Refusal(
                "not_found", _("There is no such set of cards, or no such version of it.")
            )
        is_own = user.is_authenticated and authors.own_sets(user).filter(pk=version.set_id).exists()
        if not is_own and (refusal := sets.why_unplayable(version)):
            raise refusal
        rows, name = drafts.rows_of(version.content), f"{version.name} v{version.number}"
        return _download(request, rows, version.content.rules, name, query["format"])


class DraftExport(Download):
    permission_classes = (IsAuthenticated,)  # also while the workshop is off

    @extend_schema(parameters=[FileQuery], responses=_FILE)
    def get(self, request: Request, set_id: str) -> HttpResponse:
        file_format = read_query(FileQuery, request)["format"]
        draft = authors.own_draft(signed_in_user(request), set_id)
        return _download(request, draft.rows, Rules(**draft.rules), draft.set.name, file_format)


class Template(Download):
    authentication_classes = ()

    @extend_schema(parameters=[FileQuery], responses=_FILE)
    def get(self, request: Request) -> HttpResponse:
        """A small set that can be played as it is."""
        file_format = read_query(FileQuery, request)["format"]
        rows = importing.read(TEMPLATE.read_bytes()).rows
        return _download(request, rows, Rules(), _("My cards"), file_format)


def _download(
    request: Request, rows: list[drafts.Row], rules: Rules, name: str, file_format: str
) -> HttpResponse:
    limits.SPREADSHEETS_PER_ADDRESS.spend(caller_of(request).address)
    filename = f"{slugify(name, allow_unicode=True) or 'cards'}.{file_format}"
    return HttpResponse(
        exporting.write(rows, rules, file_format),
        content_type=exporting.CONTENT_TYPES[file_format],
        headers={
            "Content-Disposition": content_disposition_header(True, filename),
            "Cache-Control": "no-store",
        },
    )
