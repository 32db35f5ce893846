"""The standings as a spreadsheet."""

import codecs
from collections.abc import Mapping
from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.views import APIView

from matches.api import export
from tournaments import changes
from tournaments.api import describing

COLUMNS = (
    *("rank", "username", "points", "opponents", "beaten", "wins", "draws", "losses", "byes"),
    *("status", "won", "seed", "rating", "hero", "bot"),
)


class Standings(APIView):
    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """`Accept: text/csv` is no reason to refuse."""
        return super().perform_content_negotiation(request, force=True)

    @extend_schema(summary="Download the standings", responses={(200, export.CSV): bytes})
    def get(self, request: Request, tournament_id: str) -> HttpResponse:
        standings = describing.tables(changes.find(tournament_id)).standings
        return HttpResponse(
            codecs.BOM_UTF8 + export.csv_lines([list(COLUMNS), *map(_row, standings)]),
            content_type=f"{export.CSV}; charset=utf-8",
            headers={"Content-Disposition": 'attachment; filename="standings.csv"'},
        )


def _row(standing: Mapping[str, Any]) -> list[Any]:
    cells = (standing[name] for name in COLUMNS)
    return [f"{cell:g}" if isinstance(cell, float) else cell for cell in cells]
