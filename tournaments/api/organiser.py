"""What only a tournament's organiser may do. Each answers with the tournament."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.serializers import validated
from tournaments import entering, organising
from tournaments.api import serializers
from tournaments.api.tournaments import IN_FULL, answer, changing, now
from tournaments.pairing.field import Outcome


class Command(APIView):
    permission_classes = (IsAuthenticated,)
    act: Any = None  # a function of `organising`, given in urls.py

    @extend_schema(request=None, responses=IN_FULL)
    def post(self, request: Request, tournament_id: str) -> Response:
        with changing(request, tournament_id) as tournament:
            self.act(tournament, now())
        return answer(request, tournament_id)


class Bots(APIView):
    permission_classes = (IsAuthenticated,)

    @extend_schema(request=serializers.TournamentBot, responses=IN_FULL)
    def post(self, request: Request, tournament_id: str) -> Response:
        given = validated(serializers.TournamentBot, request.data)
        with changing(request, tournament_id) as tournament:
            entering.add_bot(tournament, given["level"], serializers.choice_in(given))
        return answer(request, tournament_id)


class Entrants(APIView):
    permission_classes = (IsAuthenticated,)

    @extend_schema(responses={200: IN_FULL})
    def delete(self, request: Request, tournament_id: str, entrant: int) -> Response:
        with changing(request, tournament_id) as tournament:
            organising.remove(tournament, entrant, now())
        return answer(request, tournament_id)


class Corrections(APIView):
    permission_classes = (IsAuthenticated,)

    @extend_schema(request=serializers.NewCorrection, responses=IN_FULL)
    def post(self, request: Request, tournament_id: str) -> Response:
        given = validated(serializers.NewCorrection, request.data)
        place, outcome = (given["round"], given["number"]), Outcome(given["outcome"])
        with changing(request, tournament_id) as tournament:
            organising.correct(tournament, place, outcome, given["reason"], now())
        return answer(request, tournament_id)
