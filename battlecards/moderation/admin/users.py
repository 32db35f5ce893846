from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.auth import admin as auth_admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts import names
from accounts.models import EarlierName, User
from battlecards.moderation import actions
from battlecards.moderation.admin.base import Moderated, moderator_of
from battlecards.moderation.admin.verdicts import VerdictForm, past_sanctions
from battlecards.web.context import origin

_PUBLIC_FIELDS = ("username", "former_name", "guest", "bot", "date_joined")


@admin.register(User)
class UserAdmin(Moderated, auth_admin.UserAdmin[User]):
    list_display = (*_PUBLIC_FIELDS, "is_active", "is_staff")
    list_filter = ("guest", "is_active", "is_staff")
    search_fields = ("username",)
    search_help_text = "The start of a name, also from before a rename, or a whole e-mail address."
    readonly_fields = ("former_name", "guest", "date_joined")
    fieldsets = (
        (None, {"fields": (*_PUBLIC_FIELDS, "password", "email")}),
        ("Rights", {"fields": ("is_active", "is_staff", "is_superuser", "groups")}),
    )
    actions = ("reset_link",)

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **options: Any) -> Any:
        if db_field.name == "username":  # Django's own field would rewrite it in another form
            options["form_class"] = forms.CharField
        return super().formfield_for_dbfield(db_field, request, **options)

    def get_fieldsets(self, request: HttpRequest, obj: User | None = None) -> Any:
        if self.has_change_permission(request, obj):
            return super().get_fieldsets(request, obj)
        return ((None, {"fields": (*_PUBLIC_FIELDS, "is_active", "is_staff")}),)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[User], search_term: str
    ) -> tuple[QuerySet[User], bool]:
        key = names.key(search_term)
        if "@" in key:
            return queryset.filter(email__iexact=key), False
        named = Q(name_key__startswith=key) | Q(former_name_key__startswith=key)
        named |= Q(pk__in=EarlierName.objects.filter(key__startswith=key).values("user"))
        return queryset.filter(named if key else Q()), False

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return super().has_change_permission(request, obj) and not (obj and obj.deleted)

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        # Other people's matches name this user. Ban them, or switch off "active".
        return False

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        player = self.get_object(request, object_id)
        form = VerdictForm(request, player, None)
        if form.is_valid():
            form.carry_out()
            return redirect(request.path)
        if form.is_bound:
            request.method = "GET"  # show the faults, rather than take this for an edit of the user
        more = {"verdict_form": form, "player": player, "sanctions": past_sanctions(player)}
        return super().change_view(request, object_id, form_url, more)

    @admin.action(description="Make a password-reset link", permissions=["moderate"])
    def reset_link(self, request: HttpRequest, chosen: QuerySet[User]) -> None:
        user, *others = chosen[:2]
        path = None if others else actions.reset_link(moderator_of(request), user)
        if path is None:
            messages.error(request, "Choose one registered, active player who is not staff.")
            return
        messages.success(
            request, f"Give {user} this link, which works once for a day: {origin(request)}{path}"
        )
