"""Takes a spreadsheet from a request."""

from collections.abc import Mapping
from typing import IO, Any

from django.core.exceptions import RequestDataTooBig, SuspiciousOperation
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request

from accounts.api.authentication import signed_in_user
from accounts.api.serializers import validated
from accounts.guards import limits
from accounts.guards.callers import caller_of
from accounts.refusals import Refusal
from decks import card_problems
from decks.api.draft_serializers import DraftRevision, RulesChange, SetName
from decks.spreadsheets import importing
from decks.spreadsheets.grid import BadFile
from games.warbands.cards import Rules
from games.warbands.language.errors import Problem

FORM = MultiPartParser.media_type


class UploadParser(MultiPartParser):
    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        try:
            return super().parse(stream, media_type, parser_context)
        except RequestDataTooBig:
            raise Refusal("too_large", "Send the cards as a file, not as a field.") from None
        except (SuspiciousOperation, LookupError, ValueError):  # such as an unknown charset
            raise Refusal("bad_request", "That form cannot be read.") from None


@extend_schema_field(OpenApiTypes.BINARY)
class Spreadsheet(serializers.FileField):
    pass


class Upload(RulesChange):
    file = Spreadsheet(allow_empty_file=True, help_text="CSV, TSV, XLSX, ODS or XLS.")
    name = SetName(required=False)


class Replacement(Upload, DraftRevision):
    pass


def form(kind: type[Upload], request: Request) -> dict[str, Any]:
    request.parsers = [UploadParser()]  # a view's other methods take JSON
    return validated(kind, request.data)


def read(request: Request, given: dict[str, Any]) -> importing.Imported:
    """`given` is a validated `Upload`. Its rule numbers go before the file's."""
    if given["file"].size > importing.MOST_BYTES:
        raise Refusal("too_large", _("A file may hold 1 MB at most."))
    user, address = signed_in_user(request).pk, caller_of(request).address
    limits.spend([(limits.IMPORTS_PER_USER, user), (limits.IMPORTS_PER_ADDRESS, address)])
    try:
        imported = importing.read(given["file"].read())
    except BadFile as error:
        problems = card_problems.describe([Problem(None, "file", str(error))])
        raise Refusal("bad_cards", str(error), details={"problems": problems}) from None
    rules = {rule: given[rule] for rule in Rules.__struct_fields__ if rule in given}
    return imported._replace(rules=imported.rules | rules)
