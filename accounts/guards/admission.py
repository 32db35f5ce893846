"""Who may make an account."""

from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import sanctions
from accounts.guards import limits
from accounts.guards.callers import Caller
from accounts.models import Invitation, SiteSettings
from accounts.refusals import Refusal


def admit_guest(caller: Caller) -> None:
    if not SiteSettings.current().admits_guests:
        raise Refusal("registered_only", _("This site has no guests. Sign in to play."))
    _admit(caller)


def admit_member(caller: Caller) -> None:
    if SiteSettings.current().registration == SiteSettings.Registration.CLOSED:
        raise Refusal("registration_closed")
    _admit(caller)


def refuse_if_uninvited(site: SiteSettings, code: str) -> None:
    """Before a name is checked, since "it is taken" would tell a stranger who is a member."""
    if site.registration == SiteSettings.Registration.CLOSED:
        raise Refusal("registration_closed")
    if not _good_invitations(code).exists():
        raise _no_invitation(code)


def use_invitation(code: str) -> None:
    """Call it in the transaction that makes the account, so a refused name uses up nothing."""
    if SiteSettings.current().registration_in_force != SiteSettings.Registration.INVITATION:
        return
    if not _good_invitations(code).update(uses_left=F("uses_left") - 1):
        raise _no_invitation(code)


def _good_invitations(code: str) -> QuerySet[Invitation]:
    unspent = Invitation.objects.filter(uses_left__gt=0, expires_at__gt=timezone.now())
    return unspent.filter(code=code.lower())


def _no_invitation(code: str) -> Refusal:
    spent = _("That invitation is used up or has expired.")
    return Refusal("invitation_needed", spent if code else None)


def _admit(caller: Caller) -> None:
    if ban := sanctions.ban_covering(caller.address, caller.browser):
        # A neighbour on the same address has no business knowing the reason.
        own = caller.browser and ban.browser == caller.browser
        message = ban.explain() if own else _("No new accounts from your network today.")
        raise Refusal("banned", message, status=403)
    limits.ACCOUNTS_PER_ADDRESS.spend(caller.address)
