"""Finding, creating, reading and entering tournaments."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from django.db.models import Count
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotAuthenticated
from rest_framework.permissions import IsAuthenticated, IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import signed_in_user
from accounts.api.serializers import validated
from accounts.api.shapes import schema_of
from accounts.guards import limits
from accounts.guards.callers import caller_of
from accounts.models import Block
from accounts.refusals import Refusal
from matches.api import paging
from matches.keyset import Key
from rooms.realtime.time import DatabaseTime
from tournaments import changes, entering, organising, permissions
from tournaments.api import describing, own, serializers, shapes
from tournaments.models import Entrant, Tournament, TournamentQuerySet

IN_FULL = schema_of(shapes.TournamentShape)


def now() -> int:
    return DatabaseTime.synchronised().now()


def answer(request: Request, public_id: str, status: int = 200, from_round: int = 1) -> Response:
    tournament = changes.find(public_id, Tournament.objects.select_related("organiser"))
    return Response(own.in_full(tournament, request.user.pk, now(), from_round), status)


@contextmanager
def changing(request: Request, public_id: str, as_organiser: bool = True) -> Iterator[Tournament]:
    user_id = signed_in_user(request).pk
    limits.TOURNAMENT_CHANGES_PER_USER.spend(user_id)
    with changes.changing(public_id) as tournament:
        if as_organiser:
            permissions.enforce(permissions.organise(tournament, user_id))
        yield tournament


class TournamentList(APIView):
    permission_classes = (IsAuthenticatedOrReadOnly,)

    @extend_schema(
        operation_id="tournaments_list",
        parameters=[serializers.TournamentsQuery],
        responses=schema_of(shapes.TournamentsShape),
    )
    def get(self, request: Request) -> Response:
        """The public ones, newest first."""
        query, user_id = (
            validated(serializers.TournamentsQuery, request.query_params),
            request.user.pk,
        )
        if not query["mine"]:
            blocked = Block.objects.filter(blocker=user_id or 0).values("blocked")
            found = Tournament.objects.filter(public=True).exclude(organiser__in=blocked)
        elif user_id:
            found = Tournament.objects.of(user_id)
        else:
            raise NotAuthenticated
        if "status" in query:
            found = found.filter(status=query["status"])
        links, ids = paging.page(request, query, paging.Id, partial(_read_keys, found))
        rows = Tournament.objects.select_related("organiser").in_bulk(ids)
        entrants = Entrant.objects.listed().filter(tournament__in=ids)
        players = dict(entrants.values_list("tournament").annotate(Count("pk")))
        results = [describing.summary(rows[pk], players.get(pk, 0)) for pk in ids]
        return Response({**links, "results": results})

    @extend_schema(request=serializers.NewTournament, responses={201: IN_FULL})
    def post(self, request: Request) -> Response:
        user = signed_in_user(request)
        if user.guest:
            raise Refusal("registered_only", _("Create an account to organise a tournament."))
        given = validated(serializers.NewTournament, request.data)
        address = caller_of(request).address
        limits.spend(
            [(limits.TOURNAMENTS_PER_USER, user.pk), (limits.TOURNAMENTS_PER_ADDRESS, address)]
        )
        return answer(request, organising.create(user, given, now()).public_id, 201)


class TournamentDetail(APIView):
    permission_classes = (IsAuthenticatedOrReadOnly,)

    @extend_schema(parameters=[serializers.TournamentQuery], responses=IN_FULL)
    def get(self, request: Request, tournament_id: str) -> Response:
        query = validated(serializers.TournamentQuery, request.query_params)
        return answer(request, tournament_id, from_round=query["from_round"])

    @extend_schema(request=serializers.TournamentChange, responses=IN_FULL)
    def patch(self, request: Request, tournament_id: str) -> Response:
        """For its organiser, until it starts."""
        given = validated(serializers.TournamentChange, request.data)
        with changing(request, tournament_id) as tournament:
            organising.edit(tournament, given, now())
        return answer(request, tournament_id)


class OwnEntry(APIView):
    permission_classes = (IsAuthenticated,)

    @extend_schema(request=serializers.TournamentEntry, responses={204: None})
    def put(self, request: Request, tournament_id: str) -> Response:
        choice = serializers.choice_in(validated(serializers.TournamentEntry, request.data))
        with changing(request, tournament_id, as_organiser=False) as tournament:
            entering.enter(tournament, signed_in_user(request), choice, now())
        return Response(status=204)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, tournament_id: str) -> Response:
        with changing(request, tournament_id, as_organiser=False) as tournament:
            for entrant in tournament.entrants.active().filter(user=signed_in_user(request)):
                entering.withdraw(tournament, entrant, Entrant.Status.WITHDRAWN, now())
        return Response(status=204)


class OwnTournaments(APIView):
    permission_classes = (IsAuthenticated,)

    @extend_schema(responses=schema_of(shapes.OwnTournamentsShape))
    def get(self, request: Request) -> Response:
        """Those that are under way, which the caller organises or is still in."""
        user_id, at = signed_in_user(request).pk, now()
        theirs = Tournament.objects.of(user_id, active=True).under_way().select_related("organiser")
        return Response(
            {"results": [own.in_short(each, user_id, at) for each in theirs.order_by("pk")]}
        )


def _read_keys(found: TournamentQuerySet, past: Key | None, count: int, *, up: bool) -> list[Key]:
    if past:
        found = found.filter(pk__gt=past[1]) if up else found.filter(pk__lt=past[1])
    ids = found.order_by("pk" if up else "-pk").values_list("pk", flat=True)[:count]
    return [(pk, pk) for pk in ids]
