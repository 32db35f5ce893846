"""The routes that reach all of a person's data, across the apps."""

import logging
from collections.abc import AsyncIterator
from typing import Any

import msgspec
from django.db import transaction
from django.http import StreamingHttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import closing, friends
from accounts.api import cookies
from accounts.api.account import confirmed
from accounts.api.authentication import signed_in_user
from accounts.api.permissions import OwnsAccount
from accounts.api.serializers import password_field, validated
from accounts.mail import mailboxes
from accounts.models import User
from accounts.refusals import Refusal
from battlecards.moderation import audit
from decks import deleting
from decks.api import personal
from decks.api.balance_shapes import own_reports
from decks.api.shapes import own_decks
from matches import profiles
from matches.api import export
from matches.models import LedgerRow
from matches.recording import to_datetime
from matches.reviews import shapes as reviews
from rooms.lobby.challenges import closing as challenge_closing
from rooms.lobby.challenges import describing as challenges
from rooms.models import Line
from rooms.realtime.time import DatabaseTime
from tournaments import personal as tournaments

logger = logging.getLogger(__name__)


@extend_schema_serializer(component_name="Farewell")  # generated clients use this name
class AccountDeletion(serializers.Serializer[Any]):
    password = password_field(required=False, help_text="Guests have none.")


class MyData(APIView):
    permission_classes = (OwnsAccount,)

    @extend_schema(responses=OpenApiTypes.OBJECT)
    def get(self, request: Request) -> StreamingHttpResponse:
        user = signed_in_user(request)
        chunks = _with_long_lists(_personal_data(user), user.pk)
        return export.download(request, chunks, "application/json", "my-data.json")


class DeleteAccount(APIView):
    permission_classes = (OwnsAccount,)

    @extend_schema(request=AccountDeletion, responses={204: None})
    def post(self, request: Request) -> Response:
        user = signed_in_user(request)
        password = validated(AccountDeletion, request.data).get("password", "")
        if not user.guest:
            confirmed(request, password)
        if user.is_staff:
            raise Refusal("staff")
        with transaction.atomic():
            tournaments.erase(user.pk)  # a tournament is locked before its players
            deleting.delete_all(user)  # next, since it locks the user
            Line.objects.filter(user=user).delete()
            closing.anonymise(user)
            user.decks.all().delete()
            user.reviews.update(asked_by=None)
            audit.forget_name(user)
        challenge_closing.forget(user.pk, DatabaseTime.synchronised())
        logger.info("user=%s is what remains of a deleted account", user.username)
        response = Response(status=204)
        cookies.forget(response)
        return response


def _personal_data(user: User) -> dict[str, Any]:
    private = ("former_name", "email", "date_joined", "last_address", "challenges_from")
    said = {line.pk: (to_datetime(line.at), line.text) for line in Line.objects.filter(user=user)}
    quoted = {quote.line: (quote.said_at, quote.text) for quote in user.quotes.all()}
    ledger = LedgerRow.objects.filter(user=user).select_related("match").order_by("pk")
    return {
        "account": {**profiles.describe(user, user.pk), **{f: getattr(user, f) for f in private}},
        "earlier_names": list(user.earlier_names.values("name", "taken_away", "changed_at")),
        "sign_ins": list(user.sign_ins.values("name", "created_at", "last_used_at")),
        "mail": mailboxes.describe(user),
        "blocks": list(user.blocks.values_list("blocked__username", flat=True)),
        "friends": [
            {"username": other.username, "status": status, "since": since}
            for other, status, since in friends.relations(user.pk)
        ],
        "challenges": challenges.personal_data(user.pk),
        "tournaments": tournaments.describe(user.pk),
        "reports": list(user.reports_made.values("username", "reason", "text", "created_at")),
        "sanctions": list(user.sanctions.values("kind", "reason", "created_at", "until")),
        "decks": own_decks(user.decks.all()),
        "sets": personal.own_sets(user),
        "balance_reports": own_reports(user),
        "reviews": reviews.asked_by(user),
        "coins": [row.describe() for row in ledger.iterator()],
        "chat": [{"text": text, "time": time} for time, text in sorted((quoted | said).values())],
    }


async def _with_long_lists(data: dict[str, Any], user_id: int) -> AsyncIterator[bytes]:
    """One JSON object, whose last fields may be too long to hold in memory."""
    long_lists = {"set_versions": _set_versions(user_id), "matches": export.own_records(user_id)}
    yield msgspec.json.encode(data).removesuffix(b"}")
    for name, pages in long_lists.items():
        yield f',"{name}":['.encode()
        separator = b""
        async for records in pages:
            yield separator + b",".join(map(msgspec.json.encode, records))
            separator = b","
        yield b"]"
    yield b"}"


async def _set_versions(user_id: int) -> AsyncIterator[list[Any]]:
    for version_id in await export.run_slice(personal.version_ids, user_id):
        if version := await export.run_slice(personal.version, version_id):
            yield [version]
