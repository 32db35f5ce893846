from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse

from accounts.models import Report, Sanction
from battlecards.moderation import actions
from battlecards.moderation.admin.base import Moderated, ReadOnly, moderator_of
from battlecards.moderation.admin.sets import moderated_sets
from battlecards.moderation.admin.verdicts import VerdictForm, past_sanctions
from battlecards.moderation.permissions import hidden_reports
from matches.models import Match
from rooms.models import Line
from tournaments.models import Tournament


@admin.register(Report)
class ReportAdmin(ReadOnly, Moderated):
    list_display = ("username", "reason", "text", "reporter", "created_at", "verdict")
    list_filter = (("closed_at", admin.EmptyFieldListFilter), "reason")
    list_select_related = ("reporter",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        return super().get_queryset(request).exclude(hidden_reports(moderator_of(request)))

    def change_view(self, request: HttpRequest, object_id: str, *_: Any, **__: Any) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        report = self.get_object(request, object_id)
        if report is None:
            raise Http404
        form = VerdictForm(request, report.user, report)
        if form.is_valid():
            form.carry_out()
            return redirect("admin:index")
        shown = Line.objects.filter(pk__in=report.quotes.values("line"), hidden=False)
        context = {
            **self.admin_site.each_context(request),
            "title": f"Report about {report.username}",
            "opts": self.opts,
            "report": report,
            "match": Match.objects.filter(public_id=report.match).first(),
            "card_set": moderated_sets().filter(pk=report.card_set).first(),
            "tournament": Tournament.objects.filter(public_id=report.tournament).first(),
            "lines_shown": set(shown.values_list("pk", flat=True)),
            "verdict_form": form,
            "player": report.user,
            "sanctions": past_sanctions(report.user),
        }
        return TemplateResponse(request, "admin/moderation/report.html", context)


@admin.register(Sanction)
class SanctionAdmin(ReadOnly, Moderated):
    list_display = ("user", "kind", "reason", "moderator", "created_at", "in_force")
    list_filter = ("kind",)
    list_select_related = ("user", "moderator")
    fields = ("user", "kind", "reason", "moderator", "created_at", "until", "lifted", "seen")
    actions = ("lift",)

    @admin.display(boolean=True)
    def in_force(self, sanction: Sanction) -> bool:
        return sanction.in_force

    @admin.action(description="Lift the sanction", permissions=["moderate"])
    def lift(self, request: HttpRequest, chosen: QuerySet[Sanction]) -> HttpResponse | None:
        return self.act_on_each(request, chosen, actions.lift)
