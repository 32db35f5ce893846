"""The admin's front page: what needs a moderator now."""

from datetime import timedelta
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path
from django.views.decorators.http import require_POST

from accounts.models import Report, SiteSettings, User
from battlecards.moderation import actions
from battlecards.moderation.admin.base import carry_out, moderator_of
from battlecards.moderation.permissions import hidden_reports, may_moderate
from matches.models import Match
from rooms.mail import outbox
from rooms.models import Clock, Presence

MOST_SHOWN = 20


class AnnouncementForm(forms.Form):
    text = forms.CharField(max_length=500, required=False)
    hours = forms.IntegerField(min_value=1, max_value=720, initial=1, label="For hours")


class ModerationSite(admin.AdminSite):
    index_title = "Now"
    index_template = "admin/moderation/index.html"

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        name = f"{SiteSettings.current().name} admin"
        return super().each_context(request) | {"site_header": name, "site_title": name}

    def get_urls(self) -> list[URLResolver | URLPattern]:
        announce = path("announce/", self.admin_view(require_POST(_announce)), name="announce")
        return [announce, *super().get_urls()]

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        moderator = moderator_of(request)
        return super().index(request, _overview(moderator) if may_moderate(moderator) else {})


def _overview(moderator: User) -> dict[str, Any]:
    reports = Report.objects.exclude(hidden_reports(moderator)).filter(closed_at=None)
    clocks = Clock.objects.filter(slow=False)
    live = Match.objects.filter(pk__in=clocks.order_by("-pk").values("pk")[:MOST_SHOWN])
    online = Presence.objects.values("visitor").distinct()
    announcement = {"text": SiteSettings.current().current_announcement}
    return {
        "overview": True,
        "mail_problem": outbox.problem(),
        "report_count": reports.count(),
        "reports": reports.order_by("pk")[:MOST_SHOWN],
        "live_count": clocks.count(),
        "slow_count": Clock.objects.filter(slow=True).count(),
        "live": live.order_by("-pk").prefetch_related("players__user"),
        "online_count": online.count(),
        "online": User.objects.filter(pk__in=online).order_by("-pk")[: 5 * MOST_SHOWN],
        "announcement_form": AnnouncementForm(initial=announcement),
    }


def _announce(request: HttpRequest) -> HttpResponse:
    moderator, form = moderator_of(request), AnnouncementForm(request.POST)
    if not may_moderate(moderator):
        raise PermissionDenied
    if form.is_valid():
        text, hours = form.cleaned_data["text"], form.cleaned_data["hours"]
        carry_out(request, actions.announce, text, timedelta(hours=hours))
    else:
        messages.error(request, "An announcement has up to 500 characters, for 1 to 720 hours.")
    return redirect("admin:index")
