"""The owner's pages."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html

from accounts.models import Invitation, SiteSettings, User
from accounts.signals import announce_change
from battlecards.moderation.admin.base import moderator_of
from games import catalog


class SiteSettingsForm(forms.ModelForm[SiteSettings]):
    games = forms.MultipleChoiceField(
        label="Games offered",
        choices={name: catalog.latest(name).title for name in catalog.names()},
        widget=forms.CheckboxSelectMultiple,
        required=False,
        help_text="Matches in progress are played to their end.",
    )

    class Meta:
        model = SiteSettings
        fields = ("name", "contact", "members_only", "registration", "guests_may_play", "workshop")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["games"] = [name for name in catalog.names() if self.instance.offers(name)]

    def save(self, commit: bool = True) -> SiteSettings:
        offered = self.cleaned_data["games"]
        self.instance.withheld_games = [name for name in catalog.names() if name not in offered]
        return super().save(commit)


@admin.register(SiteSettings)
class SiteSettingsAdmin(admin.ModelAdmin[SiteSettings]):
    form = SiteSettingsForm

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        site, _ = SiteSettings.objects.get_or_create()
        return redirect("admin:accounts_sitesettings_change", site.pk)

    def save_model(self, request: HttpRequest, obj: SiteSettings, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if "members_only" in form.changed_data:
            # Each process then checks its sockets at once, and not at its next second.
            announce_change(moderator_of(request).pk)
            if obj.members_only:
                members = User.objects.filter(guest=False, is_active=True).count()
                messages.info(request, f"Every registered account is a member: {members} so far.")
        if obj.registration_in_force != obj.registration:
            messages.warning(
                request,
                "While the site is for members only, registration is not open to all. "
                "A new member needs a link from Invitations.",
            )

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Invitation)
class InvitationAdmin(admin.ModelAdmin[Invitation]):
    list_display = ("__str__", "link", "uses_left", "expires_at")

    def link(self, invitation: Invitation) -> str:
        # A link, so that "Copy link address" gives a whole one where SITE_URL is not set.
        url = f"{settings.SITE_URL or ''}/register/?invitation={invitation.code}"
        return format_html('<a href="{0}">{0}</a>', url)
