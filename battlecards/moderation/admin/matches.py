from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from accounts import names
from accounts.models import User
from battlecards.moderation import actions
from battlecards.moderation.admin.base import Moderated, ReadOnly
from matches.models import Match, Player
from matches.recording import to_datetime
from rooms.models import Clock

LATEST_OF_A_PLAYER = 500


class PlayerInline(ReadOnly, admin.TabularInline[Player, Match]):
    model = Player
    fields = ("seat", "user", "bot_level", "outcome", "rating_before", "rating_after", "coins")


class LiveFilter(admin.SimpleListFilter):
    title = parameter_name = "status"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("live", "Live")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Match]) -> QuerySet[Match]:
        # Each live match has a clock, and that table is far smaller.
        return queryset.filter(pk__in=Clock.objects.values("pk")) if self.value() else queryset


@admin.register(Match)
class MatchAdmin(ReadOnly, Moderated):
    list_display = ("public_id", "game", "between", "status", "ending", "started_at")
    list_filter = (LiveFilter, "rated")
    search_fields = ("public_id",)
    search_help_text = f"A match's id, or a player's name for their last {LATEST_OF_A_PLAYER}."
    actions = ("void",)
    inlines = (PlayerInline,)
    fields = (
        *("public_id", "game", "rules_version", "options", "status", "rated", "listed", "ending"),
        *("started_at", "finished_at", "commitment", "seed_once_over", "replay", "log"),
    )

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return super().get_queryset(request).prefetch_related("players__user")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Match], search_term: str
    ) -> tuple[QuerySet[Match], bool]:
        if not search_term:
            return queryset, False
        if (
            by_id := queryset.filter(public_id=names.plain(search_term).replace("\0", ""))
        ).exists():
            return by_id, False
        player = User.objects.holding(search_term).first()
        if player is None:
            return queryset.none(), False
        played = Player.objects.filter(user=player).order_by("-match_id").values("match")
        return queryset.filter(pk__in=played[:LATEST_OF_A_PLAYER]), False

    @admin.action(
        description="Void the match, putting ratings and coins back", permissions=["moderate"]
    )
    def void(self, request: HttpRequest, chosen: QuerySet[Match]) -> HttpResponse | None:
        return self.act_on_each(request, chosen, actions.void_match)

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

    def replay(self, match: Match) -> str:
        return format_html('<a href="{}">On the site</a>', reverse("match", args=[match.public_id]))

    def log(self, match: Match) -> str:
        if not match.is_revealed:
            return "Hidden until the match is over."
        rows = (
            (entry.ply, f"{to_datetime(entry.at):%H:%M:%S}", entry.seat, entry.action)
            for entry in match.entries.order_by("ply")
        )
        return format_html_join("", "<div>{}. {}, seat {}: <code>{}</code></div>", rows)
