"""What the admin's pages share."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts.models import User
from battlecards.moderation.actions import NothingToDoError
from battlecards.moderation.permissions import may_moderate

MOST_COUNTED = 10_000
MOST_AT_ONCE = 50


class QuickPaginator(Paginator[Any]):
    @cached_property
    def count(self) -> int:
        """Counting a million rows takes longer than showing them. Search to reach older ones."""
        rows: Any = self.object_list
        return int(rows.order_by().values("pk")[:MOST_COUNTED].count())


class ReadOnly:
    """Records are evidence: nobody edits them, a superuser included."""

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class Moderated(admin.ModelAdmin[Any]):
    """Stays quick on big tables, and offers the list's actions on each row's own page too."""

    paginator = QuickPaginator
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    sortable_by = ()
    ordering = ("-pk",)
    list_per_page = 50
    change_form_template = "admin/moderation/change_form.html"

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return may_moderate(moderator_of(request))

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would filter by any field, which gives away e-mail addresses and reporters."""
        offered = [f[0] if isinstance(f, tuple) else f for f in self.list_filter]
        return lookup.split("__")[0] in [getattr(f, "parameter_name", f) for f in offered]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context["row_actions"] = self.get_action_choices(request, [])
        return super().render_change_form(request, context, *args, **kwargs)

    def act_on_each(
        self, request: HttpRequest, rows: QuerySet[Any], act: Callable[[User, Any], str]
    ) -> HttpResponse | None:
        chosen = list(rows[: MOST_AT_ONCE + 1])
        if len(chosen) > MOST_AT_ONCE:  # "select all" could be every match ever played
            messages.error(request, f"Choose {MOST_AT_ONCE} at most.")
            return None
        if not chosen:
            messages.warning(request, "That is gone already, so nothing was done.")
        for row in chosen:
            carry_out(request, act, row)
        back = request.POST.get("next", "")
        on_site = back.startswith("/admin/") and back.isprintable()
        return redirect(back) if on_site else None


def carry_out(request: HttpRequest, action: Callable[..., str], *args: Any) -> bool:
    """Tell the moderator what came of it. False if there was nothing to do."""
    try:
        messages.success(request, action(moderator_of(request), *args))
    except NothingToDoError as error:
        messages.warning(request, str(error))
        return False
    return True


def moderator_of(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user
