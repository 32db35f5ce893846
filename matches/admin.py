from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html_join

from accounts import names
from matches.models import Match, Player
from matches.recording import to_datetime


class ReadOnly:
    """Records are evidence: nobody edits them, a superuser included."""

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class PlayerInline(ReadOnly, admin.TabularInline[Player, Match]):
    model = Player
    fields = ("seat", "user", "bot_level", "outcome", "rating_before", "rating_after")


@admin.register(Match)
class MatchAdmin(ReadOnly, admin.ModelAdmin[Match]):
    list_display = ("public_id", "game", "between", "status", "ending", "started_at")
    list_filter = ("status", "rated")
    search_fields = ("public_id",)
    search_help_text = "A match's id, or a player's name."
    show_full_result_count = False
    inlines = (PlayerInline,)
    fields = (
        *("public_id", "game", "rules_version", "options", "status", "rated", "listed", "ending"),
        *("started_at", "finished_at", "commitment", "seed_once_over", "log"),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return super().get_queryset(request).prefetch_related("players__user")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Match], search_term: str
    ) -> tuple[QuerySet[Match], bool]:
        if not search_term:
            return queryset, False
        played = Player.objects.filter(user__name_key=names.key(search_term)).values("match")
        return queryset.filter(Q(public_id=search_term.strip()) | Q(pk__in=played)), False

    def between(self, match: Match) -> str:
        return ", ".join(str(player) for player in match.players.all())

    def ending(self, match: Match) -> str:
        if match.result is None:
            return "-"
        winners = [str(p) for p in match.players.all() if p.seat in match.result["winners"]]
        return f"{', '.join(winners) or 'Nobody'} won ({match.result['reason']})"

    @admin.display(description="Seed")
    def seed_once_over(self, match: Match) -> str:
        return match.revealed_seed or "Hidden until the match is over."

    def log(self, match: Match) -> str:
        # An action can give away a hidden card, such as which one of a hand was played.
        if match.status == Match.Status.LIVE:
            return "Hidden until the match is over."
        rows = (
            (entry.ply, f"{to_datetime(entry.at):%H:%M:%S}", entry.seat, entry.action)
            for entry in match.entries.order_by("ply")
        )
        return format_html_join("", "<div>{}. {}, seat {}: <code>{}</code></div>", rows)
