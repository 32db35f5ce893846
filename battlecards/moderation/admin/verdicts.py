"""The one form with which a moderator deals with a player, from a report or from their page."""

from datetime import timedelta
from typing import Any

from django import forms
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest

from accounts.models import Report, Sanction, User
from battlecards.moderation import actions
from battlecards.moderation.admin.base import carry_out, moderator_of
from battlecards.moderation.permissions import is_protected, may_moderate

DISMISS = "dismiss"
_VERBS = {"warn": "Warn", "mute": "Mute", "rename": "Rename", "ban": "Ban"}
_HOURS = {"1": "1 hour", "24": "1 day", "168": "1 week", "720": "30 days", "0": "For good"}


class VerdictForm(forms.Form):
    verdict = forms.ChoiceField(widget=forms.RadioSelect)
    hours = forms.TypedChoiceField(
        label="Mute or ban for", choices=_HOURS, coerce=int, initial="24", required=False
    )
    reason = forms.CharField(
        label="Reason, which the player is shown", max_length=500, required=False
    )
    browser = forms.BooleanField(
        label="A ban also stops new accounts from their browser", initial=True, required=False
    )
    address = forms.BooleanField(
        label="and, for a day at most, from their address (which others may share)", required=False
    )

    def __init__(self, request: HttpRequest, player: User | None, report: Report | None) -> None:
        super().__init__(request.POST if "verdict_form" in request.POST else None, label_suffix="")
        self.request, self.player, self.report = request, player, report
        choices = {DISMISS: "Dismiss"} if report else {}
        if player and not is_protected(player):
            choices |= _VERBS
        self.fields["verdict"] = forms.ChoiceField(choices=choices, widget=forms.RadioSelect)
        self.offered = bool(choices) and may_moderate(moderator_of(request))
        if self.is_bound and not self.offered:
            raise PermissionDenied

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("verdict") in _VERBS and not data.get("reason"):
            self.add_error("reason", "Give the player a reason.")
        if data.get("verdict") in ("mute", "ban") and data.get("hours") == "":
            self.add_error("hours", "Say for how long.")
        return data

    @transaction.atomic
    def carry_out(self) -> None:
        request, data = self.request, self.cleaned_data
        summary = f"{data['verdict']}: {data['reason']}".removesuffix(": ")
        if self.report and not carry_out(request, actions.close_report, self.report, summary):
            return
        if self.player and data["verdict"] != DISMISS:
            sanction = Sanction(user=self.player, kind=data["verdict"], reason=data["reason"])
            term = timedelta(hours=data["hours"]) if data["hours"] else None
            carry_out(request, actions.sanction, sanction, term, data["browser"], data["address"])


def past_sanctions(player: User | None) -> list[Sanction]:
    if player is None:
        return []
    return list(player.sanctions.select_related("moderator").order_by("-pk")[:50])
