from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import names
from accounts.api.authentication import signed_in_user
from accounts.api.shapes import schema_of
from accounts.refusals import Refusal
from decks import authors
from decks.api import balance_shapes
from decks.balance import reports
from decks.models import StoredSet
from matches.api.filters import read_query

BALANCE = schema_of(balance_shapes.BalanceShape)


class BalanceQuery(serializers.Serializer[Any]):
    version = serializers.IntegerField(min_value=1, max_value=2**31 - 1, required=False)


class Balance(APIView):
    permission_classes = (authors.IsAuthor,)

    @extend_schema(parameters=[BalanceQuery], responses=BALANCE)
    def get(self, request: Request, set_id: str) -> Response:
        stored, number = _own_set(request, set_id), read_query(BalanceQuery, request).get("version")
        return Response(balance_shapes.balance(signed_in_user(request), stored, number))

    @extend_schema(request=None, responses={200: BALANCE, 202: BALANCE})
    def post(self, request: Request, set_id: str) -> Response:
        """Starts a report on the latest version, unless that has a finished one."""
        user, stored = signed_in_user(request), _own_set(request, set_id)
        if not stored.versions.exists():
            raise Refusal("not_published", _("Publish the set first, so that bots can play it."))
        is_new = reports.start(user, stored.pk)
        return Response(balance_shapes.balance(user, stored), 202 if is_new else 200)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, set_id: str) -> Response:
        """Cancels the set's running report. Finished ones stay."""
        reports.cancel(_own_set(request, set_id))
        return Response(status=204)


def _own_set(request: Request, set_id: str) -> StoredSet:
    if stored := authors.own_sets(signed_in_user(request)).filter(pk=names.key(set_id)).first():
        return stored
    raise Refusal("not_found", _("You have no such set. It may have been deleted."))
