"""Who may make sets, and which ones are theirs."""

from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request

from accounts import names
from accounts.api.authentication import signed_in_user
from accounts.models import SiteSettings, User
from accounts.refusals import Refusal
from decks.models import Draft, StoredSet
from games.warbands.game import Warbands


def workshop_is_open(site: SiteSettings) -> bool:
    return site.workshop and site.offers(Warbands.name)


class IsAuthor(IsAuthenticated):
    """A registered player, on a site whose workshop is open."""

    def has_permission(self, request: Request, view: Any) -> bool:
        if not super().has_permission(request, view):
            return False
        if not workshop_is_open(SiteSettings.current()):
            raise Refusal("workshop_off")
        if signed_in_user(request).guest:
            raise Refusal("registered_only", _("Create an account first."))
        return True


def own_sets(user: User) -> QuerySet[StoredSet]:
    return user.sets.exclude(state=StoredSet.State.DELETED)


def own_draft(user: User, set_id: str, *, lock: bool = False) -> Draft:
    drafts = Draft.objects.select_for_update(no_key=True) if lock else Draft.objects.all()
    if draft := drafts.select_related("set").filter(set=names.key(set_id), set__owner=user).first():
        return draft
    raise Refusal("not_found", _("You have no such set. It may have been deleted."))
