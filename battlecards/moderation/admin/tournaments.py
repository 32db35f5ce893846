from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html

from battlecards.moderation import actions
from battlecards.moderation.admin.base import Moderated, ReadOnly
from tournaments.models import Correction, Tournament


@admin.register(Tournament)
class TournamentAdmin(ReadOnly, Moderated):
    list_display = ("title", "organised_by", "game", "status", "public", "hidden", "page")
    list_filter = ("status", "public", "hidden")
    list_select_related = ("organiser",)
    search_fields = ("=public_id", "name", "organiser__username")
    search_help_text = "A part of a tournament's name or of its organiser's, or the id in its link."
    fields = (
        *("name", "page", "organised_by", "game", "format", "public"),
        *("status", "cancelled_because", "created_at", "hidden", "reasons"),
    )
    actions = ("cancel", "hide", "show")

    @admin.display(description="Name")
    def title(self, tournament: Tournament) -> str:
        return tournament.name or "Erased with its organiser's account"

    def organised_by(self, tournament: Tournament) -> str:
        page = reverse("admin:accounts_user_change", args=[tournament.organiser_id])
        return format_html('<a href="{}">{}</a>', page, tournament.organiser)

    def page(self, tournament: Tournament) -> str:
        return format_html('<a href="/t/{}">On the site</a>', tournament.public_id)

    @admin.display(description="Reasons for corrections")
    def reasons(self, tournament: Tournament) -> str:
        corrections = Correction.objects.filter(pairing__tournament=tournament).order_by("pk")
        return "\n".join(corrections.values_list("reason", flat=True))

    @admin.action(description="Cancel the tournament", permissions=["moderate"])
    def cancel(self, request: HttpRequest, chosen: QuerySet[Tournament]) -> HttpResponse | None:
        return self.act_on_each(request, chosen, actions.cancel_tournament)

    @admin.action(description="Hide its name and reasons", permissions=["moderate"])
    def hide(self, request: HttpRequest, chosen: QuerySet[Tournament]) -> HttpResponse | None:
        return self.act_on_each(request, chosen, actions.hide_tournament)

    @admin.action(description="Show its name and reasons", permissions=["moderate"])
    def show(self, request: HttpRequest, chosen: QuerySet[Tournament]) -> HttpResponse | None:
        return self.act_on_each(request, chosen, actions.show_tournament)
