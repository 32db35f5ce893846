"""The history API."""

from typing import Any

from rest_framework import serializers
from rest_framework.exceptions import NotFound, ValidationError
from rest_framework.pagination import Cursor, CursorPagination
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import signed_in_user
from accounts.models import User
from accounts.serializers import validated
from games.catalog import DEFAULT_GAME, GAMES
from matches import history
from matches.models import Match
from matches.ratings import book


class NewestFirst(CursorPagination):
    ordering = "-id"
    page_size = 20
    page_size_query_param = "page_size"
    max_page_size = 100

    def decode_cursor(self, request: Request) -> Cursor | None:
        try:
            cursor = super().decode_cursor(request)
            if cursor and cursor.position is not None:
                float(cursor.position)
        except (NotFound, ValueError):
            raise ValidationError({"cursor": ["Use a page's `next` or `previous` link."]}) from None
        return cursor


class AnyCaseChoice(serializers.ChoiceField):
    def to_internal_value(self, data: Any) -> Any:
        return super().to_internal_value(str(data).strip().lower())


class MatchFilters(serializers.Serializer[Any]):
    player = serializers.CharField(required=False, max_length=100)
    game = AnyCaseChoice(list(GAMES), required=False)
    status = AnyCaseChoice(Match.Status.values, required=False)


class MatchList(APIView):
    def get(self, request: Request) -> Response:
        filters = validated(MatchFilters, request.query_params)
        matches = history.listed_for(request.user.pk)
        if name := filters.pop("player", None):
            matches = matches.filter(players__user=user_named(name))
        paging = NewestFirst()
        page = paging.paginate_queryset(matches.filter(**filters), request) or []
        return paging.get_paginated_response([history.describe(match) for match in page])


class MatchDetail(APIView):
    def get(self, request: Request, public_id: str) -> Response:
        match = history.records().filter(public_id=public_id).first()
        if match is None:
            raise NotFound("There is no match with that id.")
        return Response(history.describe(match))


class LeaderboardFilters(serializers.Serializer[Any]):
    game = AnyCaseChoice(list(GAMES), default=DEFAULT_GAME)


class BestFirst(NewestFirst):
    ordering = ("-rating", "id")  # type: ignore[assignment]


class Leaderboard(APIView):
    def get(self, request: Request) -> Response:
        game = validated(LeaderboardFilters, request.query_params)["game"]
        paging = BestFirst()
        page = paging.paginate_queryset(book.leaders(game), request) or []
        return paging.get_paginated_response(
            [{"username": rating.user.username} | rating.describe() for rating in page]
        )


class Me(APIView):
    permission_classes = (IsAuthenticated,)

    def get(self, request: Request) -> Response:
        user = signed_in_user(request)
        return Response(_profile(user) | {"email": user.email})


class Profile(APIView):
    def get(self, request: Request, username: str) -> Response:
        return Response(_profile(user_named(username)))


def user_named(name: str) -> User:
    user = User.objects.named(name).first()
    if user is None:
        raise NotFound("There is no player with that name.")
    return user


def _profile(user: User) -> dict[str, Any]:
    ratings = [rating.describe() for rating in user.ratings.order_by("game")]
    return user.describe() | {"matches_played": user.seats.count(), "ratings": ratings}
