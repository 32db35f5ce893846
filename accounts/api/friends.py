"""Finding players and making friends. The list, with who is online, is in battlecards/api/."""

from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import friends, search
from accounts.api.authentication import signed_in_user
from accounts.api.conduct import Users
from accounts.api.lookup import ById, user_in_route
from accounts.api.serializers import validated
from accounts.api.shapes import schema_of
from accounts.guards.callers import caller_of


class UserQuery(serializers.Serializer[Any]):
    q = serializers.CharField(
        max_length=100, allow_blank=True, default="", help_text="Part of a name."
    )


class UserSearch(APIView):
    @extend_schema(
        operation_id="users_search",
        summary="Players by part of their name, best first",
        parameters=[UserQuery],
        responses=schema_of(Users),
    )
    def get(self, request: Request) -> Response:
        found = search.find(validated(UserQuery, request.query_params)["q"])
        return Response(Users(results=[user.describe() for user in found]))


class FriendDetail(APIView):
    permission_classes = (IsAuthenticated,)

    @extend_schema(
        summary="Ask a player to be friends, or accept their request",
        request=None,
        parameters=[ById],
        responses={204: None},
    )
    def put(self, request: Request, username: str) -> Response:
        user, other = signed_in_user(request), user_in_route(request, username)
        if other == user:
            raise ValidationError({"username": [_("You cannot be your own friend.")]})
        friends.ask_or_accept(user, other, caller_of(request).address)
        return Response(status=204)

    @extend_schema(
        summary="End a friendship, or withdraw or decline a request",
        parameters=[ById],
        responses={204: None},
    )
    def delete(self, request: Request, username: str) -> Response:
        friends.end(signed_in_user(request).pk, user_in_route(request, username).pk)
        return Response(status=204)
