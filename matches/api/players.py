"""Profiles and the leaderboard."""

from datetime import datetime
from functools import partial
from typing import Any

from django.db.models import Exists, OuterRef
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import signed_in_user
from accounts.api.lookup import user_named
from matches import coins, keyset, profiles
from matches.api import paging, shapes
from matches.api.filters import LeaderboardQuery, LedgerQuery, read_query
from matches.models import LedgerRow, Player, Rating
from matches.ratings import leaderboard


class Me(APIView):
    permission_classes = (IsAuthenticated,)

    @extend_schema(summary="The caller's profile", responses=shapes.OwnProfile)
    def get(self, request: Request) -> Response:
        user = signed_in_user(request)
        return Response(profiles.describe(user, user.pk) | {"email": user.email})


class Profile(APIView):
    @extend_schema(summary="A player's profile", responses=shapes.Profile)
    def get(self, request: Request, username: str) -> Response:
        return Response(profiles.describe(user_named(username), request.user.pk))


class Ledger(APIView):
    @extend_schema(
        summary="Every change to a player's coins, newest first",
        parameters=[LedgerQuery],
        responses=shapes.LedgerPage,
    )
    def get(self, request: Request, username: str) -> Response:
        query, user = read_query(LedgerQuery, request), user_named(username)
        if user.deleted:
            return Response({"next": None, "previous": None, "results": []})
        rows = LedgerRow.objects.filter(user=user)
        read_keys = partial(keyset.read, [keyset.Source(rows, "pk")])
        page = paging.page(
            request, query, paging.Id, read_keys, partial(_describe_rows, request.user.pk)
        )
        if not page["results"] and "cursor" not in query:
            page["results"] = [coins.first_row(user).describe()]
        return Response(page)


class Leaderboard(APIView):
    @extend_schema(
        summary="Ratings, best first",
        parameters=[LeaderboardQuery],
        responses=shapes.LeaderPage,
    )
    def get(self, request: Request) -> Response:
        query, now = read_query(LeaderboardQuery, request), timezone.now()
        listed = leaderboard.ratings(query["game"], query["provisional"], now)
        read_keys = partial(keyset.read, [keyset.Source(listed, "rating")])
        describe = partial(_describe_leaders, now)
        return Response(paging.page(request, query, float, read_keys, describe))


def _describe_leaders(now: datetime, rating_ids: list[int]) -> list[dict[str, Any]]:
    found = Rating.objects.select_related("user").in_bulk(rating_ids)
    return [{"username": found[pk].user.username} | found[pk].describe(now) for pk in rating_ids]


def _describe_rows(caller_id: int | None, row_ids: list[int]) -> list[dict[str, Any]]:
    """Whoever has a match's id may open it, so a private one is named only to its players."""
    played = Exists(Player.objects.filter(match=OuterRef("match"), user=caller_id or 0))
    found = LedgerRow.objects.select_related("match").annotate(played=played).in_bulk(row_ids)
    return [
        row.describe() | ({} if row.match and (row.match.listed or row.played) else {"match": None})
        for row in map(found.__getitem__, row_ids)
    ]
