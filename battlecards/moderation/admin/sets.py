from django.contrib import admin
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html

from battlecards.moderation import actions, evidence
from battlecards.moderation.admin.base import Moderated, ReadOnly
from decks import sets
from decks.models import SetMatch, SetVersion, StoredSet


def _public_versions() -> QuerySet[SetVersion]:
    """Those of players' sets, and what replays still show of the sets that were deleted."""
    played = Exists(SetMatch.objects.filter(version=OuterRef("pk")))
    return SetVersion.objects.filter(Q(set__owner__isnull=False) | played)


def moderated_sets() -> QuerySet[StoredSet]:
    """Not the site's own, nor those that are still a private draft."""
    return StoredSet.objects.filter(Exists(_public_versions().filter(set=OuterRef("pk"))))


@admin.register(StoredSet)
class SetAdmin(ReadOnly, Moderated):
    list_display = ("__str__", "author", "state", "listed", "plays")
    list_filter = ("state", "listed")
    list_select_related = ("owner",)
    ordering = ("name",)
    search_fields = ("=id", "name", "owner__username")
    search_help_text = "A part of a set's name or of its author's, or the id in its link."
    fields = ("id", "name", "author", "state", "listed", "plays", "cards")
    actions = ("take_down", "restore")

    def get_queryset(self, request: HttpRequest) -> QuerySet[StoredSet]:
        return moderated_sets().order_by(*self.ordering)

    def author(self, stored: StoredSet) -> str:
        if stored.owner is None:
            return "Nobody: it is deleted, and shows only in replays"
        page = reverse("admin:accounts_user_change", args=[stored.owner_id])
        return format_html('<a href="{}">{}</a>', page, stored.owner)

    def cards(self, stored: StoredSet) -> str:
        number = _public_versions().filter(set=stored).latest("number").number
        version = sets.find(stored.pk, number)
        return evidence.cards_as_text(version) if version else ""

    @admin.action(description="Take the set down", permissions=["moderate"])
    def take_down(self, request: HttpRequest, chosen: QuerySet[StoredSet]) -> HttpResponse | None:
        return self.act_on_each(request, chosen, actions.take_set_down)

    @admin.action(description="Restore the set", permissions=["moderate"])
    def restore(self, request: HttpRequest, chosen: QuerySet[StoredSet]) -> HttpResponse | None:
        return self.act_on_each(request, chosen, actions.restore_set)
