from datetime import datetime

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from accounts.models import User
from battlecards.moderation import actions
from battlecards.moderation.admin.base import Moderated, ReadOnly
from matches.recording import to_datetime
from rooms.models import Challenge, Line, Room


@admin.register(Room)
class RoomAdmin(ReadOnly, Moderated):
    list_display = ("code", "name", "game", "public", "host")
    list_filter = ("public",)
    list_select_related = ("host",)
    search_fields = ("=code", "name")
    fields = ("code", "name", "game", "options", "public", "host", "match")
    actions = ("close",)

    @admin.action(description="Close the room, voiding a live match", permissions=["moderate"])
    def close(self, request: HttpRequest, chosen: QuerySet[Room]) -> HttpResponse | None:
        return self.act_on_each(request, chosen, actions.close_room)


@admin.register(Challenge)
class OfferAdmin(ReadOnly, Moderated):
    """Challenges between two players are their own business, so only offers are shown."""

    list_display = ("code", "game", "public", "sender")
    list_filter = ("public",)
    list_select_related = ("sender",)
    search_fields = ("=code", "=sender__username")
    fields = ("code", "game", "options", "public", "sender")
    ordering = ("-created_at",)
    actions = ("remove",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Challenge]:
        return super().get_queryset(request).filter(is_offer=True, status=Challenge.Status.OPEN)

    @admin.action(description="Remove the offer", permissions=["moderate"])
    def remove(self, request: HttpRequest, chosen: QuerySet[Challenge]) -> HttpResponse | None:
        return self.act_on_each(request, chosen, actions.remove_offer)


@admin.register(Line)
class LineAdmin(ReadOnly, Moderated):
    list_display = fields = ("text", "user", "place", "time", "hidden")
    list_select_related = ("user",)
    search_fields = ("user__username",)
    search_help_text = "A player's whole name, or the one before a rename."
    actions = ("hide",)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Line], search_term: str
    ) -> tuple[QuerySet[Line], bool]:
        if search_term:
            queryset = queryset.filter(user__in=User.objects.holding(search_term))
        return queryset, False

    def place(self, line: Line) -> str:
        if line.tournament:
            return f"The tournament {line.tournament}"
        if line.slow:
            return "A slow match"
        return "A room" if line.room else "The hall"

    def time(self, line: Line) -> datetime:
        return to_datetime(line.at)

    @admin.action(description="Hide the line", permissions=["moderate"])
    def hide(self, request: HttpRequest, chosen: QuerySet[Line]) -> HttpResponse | None:
        return self.act_on_each(request, chosen, actions.hide_line)
