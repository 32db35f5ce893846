"""Profiles and the leaderboard."""

from datetime import datetime
from functools import partial
from typing import Annotated, Any

from django.db.models import Exists, OuterRef
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import BasePermission, IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import signed_in_user
from accounts.api.lookup import user_named
from accounts.api.permissions import OwnsAccount
from accounts.api.serializers import validated
from accounts.api.shapes import schema_of
from accounts.models import User
from matches import coins, keyset, leaderboard, profiles
from matches.api import paging
from matches.api.filters import LeaderboardQuery, LedgerQuery, read_query
from matches.models import LedgerRow, LedgerRowShape, Player, Rating, RatingShape


class OwnProfileShape(profiles.ProfileShape):
    email: str
    challenges_from: Annotated[str, User.Challengers.values]


class Preferences(serializers.Serializer[Any]):
    challenges_from = serializers.ChoiceField(User.Challengers.values, required=False)


class LedgerPage(paging.Links):
    results: list[LedgerRowShape]


class LeaderShape(RatingShape):
    user_id: int
    username: str


class LeaderPage(paging.Links):
    results: list[LeaderShape]


class Me(APIView):
    def get_permissions(self) -> list[BasePermission]:
        return [OwnsAccount() if self.request.method == "PATCH" else IsAuthenticated()]

    @extend_schema(summary="The caller's profile", responses=schema_of(OwnProfileShape))
    def get(self, request: Request) -> Response:
        user = signed_in_user(request)
        profile = profiles.describe(user, user.pk)
        return Response(
            OwnProfileShape(**profile, email=user.email, challenges_from=user.challenges_from)
        )

    @extend_schema(
        summary="Change the caller's preferences",
        request=Preferences,
        responses=schema_of(OwnProfileShape),
    )
    def patch(self, request: Request) -> Response:
        user, fields = signed_in_user(request), validated(Preferences, request.data)
        for name, value in fields.items():
            setattr(user, name, value)
        user.save(update_fields=list(fields))
        return self.get(request)


class Profile(APIView):
    @extend_schema(summary="A player's profile", responses=schema_of(profiles.ProfileShape))
    def get(self, request: Request, username: str) -> Response:
        return Response(profiles.describe(user_named(username), request.user.pk))


class Ledger(APIView):
    @extend_schema(
        summary="Every change to a player's coins, newest first",
        parameters=[LedgerQuery],
        responses=schema_of(LedgerPage),
    )
    def get(self, request: Request, username: str) -> Response:
        query, user = read_query(LedgerQuery, request), user_named(username)
        if user.deleted:
            return Response(LedgerPage(next=None, previous=None, results=[]))
        rows = LedgerRow.objects.filter(user=user)
        read_keys = partial(keyset.read, [keyset.Source(rows, "pk")])
        links, row_ids = paging.page(request, query, paging.Id, read_keys)
        results = _describe_rows(request.user.pk, row_ids)
        if not results and "cursor" not in query:
            results = [coins.first_row(user).describe()]
        return Response(LedgerPage(**links, results=results))


class Leaderboard(APIView):
    @extend_schema(
        summary="Ratings, best first",
        parameters=[LeaderboardQuery],
        responses=schema_of(LeaderPage),
    )
    def get(self, request: Request) -> Response:
        query, now = read_query(LeaderboardQuery, request), timezone.now()
        listed = leaderboard.ratings(query["game"], query["provisional"], now)
        read_keys = partial(keyset.read, [keyset.Source(listed, "rating")])
        links, rating_ids = paging.page(request, query, float, read_keys)
        return Response(LeaderPage(**links, results=_describe_leaders(now, rating_ids)))


def _describe_leaders(now: datetime, rating_ids: list[int]) -> list[LeaderShape]:
    found = Rating.objects.select_related("user").in_bulk(rating_ids)
    return [
        {"user_id": rating.user_id, "username": rating.user.username, **rating.describe(now)}
        for rating in map(found.__getitem__, rating_ids)
    ]


def _describe_rows(caller_id: int | None, row_ids: list[int]) -> list[LedgerRowShape]:
    """Whoever has a match's id may open it, so a private one is named only to its players."""
    played = Exists(Player.objects.filter(match=OuterRef("match"), user=caller_id or 0))
    found = LedgerRow.objects.select_related("match").annotate(played=played).in_bulk(row_ids)
    return [
        row.describe()
        if row.match and (row.match.listed or row.played)
        else {**row.describe(), "match": None}
        for row in map(found.__getitem__, row_ids)
    ]
