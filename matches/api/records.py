"""The routes under `matches/`."""

import logging
import time
from datetime import datetime
from itertools import islice
from typing import Annotated, Any, TypedDict

import msgspec
from django.http import HttpResponse, StreamingHttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.shapes import schema_of
from accounts.refusals import Refusal
from games import catalog
from games.interface import Audience
from matches import history, replay
from matches.api import export, paging
from matches.api.filters import ExportQuery, ListQuery, ReplayQuery, read_query, search_for
from matches.api.sharing import PAUSE_FACTOR, return_connection
from matches.models import Match

logger = logging.getLogger(__name__)

FRAMES_PER_SLICE = 20
MOST_REPLAY_BYTES = 32 * 2**20  # a player's set can stretch a match to 20,000 moves


class MatchPage(paging.Links):
    results: list[history.MatchShape]


class ReplayShape(TypedDict):
    match: history.MatchShape
    frames: list[Annotated[msgspec.Raw, replay.FrameShape]]


class MatchList(APIView):
    @extend_schema(
        operation_id="matches_list",
        summary="List matches, newest first",
        parameters=[ListQuery],
        responses=schema_of(MatchPage),
    )
    def get(self, request: Request) -> Response:
        query = read_query(ListQuery, request)
        search = search_for(query, request.user.pk)
        links, match_ids = paging.page(request, query, datetime, search.keys)
        results = history.describe_all(match_ids, search.caller, search.tournament)
        return Response(MatchPage(**links, results=results))


class MatchExport(APIView):
    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """`format` decides, so `Accept: text/csv` is no reason to refuse."""
        return super().perform_content_negotiation(request, force=True)

    @extend_schema(
        summary="Download every match that the filters find",
        parameters=[ExportQuery],
        responses={(200, export.NDJSON): bytes, (200, export.CSV): bytes},
    )
    def get(self, request: Request) -> StreamingHttpResponse:
        query = read_query(ExportQuery, request)
        found = export.pages(search_for(query, request.user.pk))
        if query["format"] == "csv":
            return export.download(request, export.as_csv(found), export.CSV, "matches.csv")
        return export.download(request, export.as_ndjson(found), export.NDJSON, "matches.ndjson")


class MatchDetail(APIView):
    @extend_schema(summary="One match's record", responses=schema_of(history.MatchShape))
    def get(self, request: Request, id: str) -> Response:
        return Response(history.describe(_match(id), request.user.pk))


class MatchLog(APIView):
    @extend_schema(
        summary="A finished match's log, for verify_match", responses=schema_of(replay.LogShape)
    )
    def get(self, request: Request, id: str) -> Response:
        return Response(replay.describe_log(finished_match(id), request.user.pk))


class MatchReplay(APIView):
    @extend_schema(
        summary="A finished match, frame by frame",
        parameters=[ReplayQuery],
        responses=schema_of(ReplayShape),
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        seat = read_query(ReplayQuery, request).get("seat")
        match = finished_match(id)
        record = history.describe(match, request.user.pk)
        if (match.game, match.rules_version) not in catalog.versions():
            raise Refusal("game_removed")
        seats = [player["seat"] for player in record["players"]]
        if seat is not None and seat not in seats:
            raise ValidationError({"seat": [f"This match has seats {', '.join(map(str, seats))}."]})
        log = replay.read_log(match)
        return_connection()
        frames = replay.frames(match, log, Audience.ALL_SEEING if seat is None else seat)
        encoded: list[msgspec.Raw] = []
        size = 0
        try:
            while len(encoded) <= len(log) and size <= MOST_REPLAY_BYTES:
                began = time.thread_time()
                some = [msgspec.json.encode(frame) for frame in islice(frames, FRAMES_PER_SLICE)]
                encoded += map(msgspec.Raw, some)
                size += sum(map(len, some))
                time.sleep(PAUSE_FACTOR * (time.thread_time() - began))
        except Exception:
            logger.exception("match=%s cannot be replayed at ply %d", match, len(encoded))
            message = _("The game's rules have a fault, so the match cannot be replayed.")
            raise Refusal("game_failed", message, status=409) from None
        if size > MOST_REPLAY_BYTES:
            raise Refusal("replay_too_long")
        body = msgspec.json.encode(ReplayShape(match=record, frames=encoded))
        return HttpResponse(body, content_type="application/json")


def _match(public_id: str) -> Match:
    match = history.records().filter(public_id=public_id).first()
    if match is None:
        raise Refusal("not_found", _("There is no match with that id."))
    return match


def finished_match(public_id: str) -> Match:
    match = _match(public_id)
    if not match.is_revealed:
        raise Refusal("match_live")
    return match
