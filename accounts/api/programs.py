"""What a person does for their programs: API tokens, and declaring an account a bot."""

from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import signed_in_user
from accounts.api.permissions import OwnsRegisteredAccount
from accounts.api.serializers import validated
from accounts.api.shapes import schema_of
from accounts.models import SignIn, UserBody
from accounts.refusals import Refusal
from accounts.signals import announce_change
from accounts.signing_in import api_tokens


class ApiToken(serializers.Serializer[Any]):
    id = serializers.IntegerField(read_only=True)
    name = serializers.CharField(max_length=40, default="Token")
    created_at = serializers.DateTimeField(read_only=True)
    last_used_at = serializers.DateTimeField(read_only=True, allow_null=True)


class NewApiToken(ApiToken):
    token = serializers.CharField()


class ApiTokens(serializers.Serializer[Any]):
    results = ApiToken(many=True)


class TokenList(APIView):
    permission_classes = (OwnsRegisteredAccount,)

    @extend_schema(responses=ApiTokens)
    def get(self, request: Request) -> Response:
        return Response(ApiTokens({"results": _tokens(request)}).data)

    @extend_schema(request=ApiToken, responses={201: NewApiToken})
    def post(self, request: Request) -> Response:
        name = validated(ApiToken, request.data)["name"]
        if _tokens(request).count() >= api_tokens.MOST_PER_USER:
            limit = _("An account has %(most)s tokens at most. Revoke one first.")
            limit %= {"most": api_tokens.MOST_PER_USER}
            raise ValidationError({"name": [limit]})
        stored, token = api_tokens.create(signed_in_user(request), name)
        body = NewApiToken(vars(stored) | {"token": token}).data
        return Response(body, 201, headers={"Cache-Control": "no-store"})


class TokenDetail(APIView):
    permission_classes = (OwnsRegisteredAccount,)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, token_id: int) -> Response:
        if not _tokens(request).filter(pk=token_id).delete()[0]:
            raise Refusal("not_found", _("You have no token with that id."))
        announce_change(signed_in_user(request).pk)
        return Response(status=204)


class BecomeBot(APIView):
    permission_classes = (OwnsRegisteredAccount,)

    @extend_schema(request=None, responses=schema_of(UserBody))
    def post(self, request: Request) -> Response:
        """For good: an account that could switch back would take a bot's rating to the top."""
        user = signed_in_user(request)
        user.bot = True
        user.save(update_fields=["bot"])
        return Response(user.describe())


def _tokens(request: Request) -> QuerySet[SignIn]:
    return signed_in_user(request).sign_ins.filter(token_hash__isnull=False).order_by("created_at")
