"""Starts, finds and removes reports."""

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from rest_framework.exceptions import NotAuthenticated

from accounts import sanctions
from accounts.models import Sanction, SiteSettings, User
from accounts.refusals import Refusal
from decks import authors, plays, sets
from decks.models import BalanceReport, SetVersion, StoredSet
from games.warbands.balance.random_matches import deck_cards

GAMES_PER_CARD = 50
FEWEST_GAMES, MOST_GAMES = 3000, 6000


def readable() -> QuerySet[BalanceReport]:
    reports = BalanceReport.objects.select_related("version__set")
    return reports.defer("outcomes", "version__content").order_by("version__set", "version__number")


def running() -> QuerySet[BalanceReport]:
    return BalanceReport.objects.filter(state=BalanceReport.State.RUNNING)


def running_for(owner: User) -> StoredSet | None:
    own = running().filter(owner=owner)
    return StoredSet.objects.filter(versions__balance_report__in=own).first()


def start(owner: User, set_id: str) -> bool:
    """False if the latest version has its report already. Its seed would give the same again."""
    with transaction.atomic():
        # The lock holds off the user's other requests, and the deletion of their account.
        if not User.objects.select_for_update(no_key=True).filter(pk=owner.pk, deleted=False):
            raise NotAuthenticated
        plays.hold(set_id)
        version = sets.playable(set_id)
        wanted = GAMES_PER_CARD * len(deck_cards(version.content))
        planned = min(max(wanted, FEWEST_GAMES), MOST_GAMES)
        stored = SetVersion.objects.only("pk").get(set=set_id, number=version.number)
        drop_unwanted()
        if measured := running_for(owner):
            message = _("Bots are still playing “%(name)s”. Wait for that report, or cancel it.")
            raise Refusal(
                "report_running", message % {"name": measured.name}, details={"set": measured.pk}
            )
        BalanceReport.objects.filter(version=stored, state=BalanceReport.State.FAILED).delete()
        _report, is_new = BalanceReport.objects.get_or_create(
            version=stored, defaults={"owner": owner, "games_planned": planned}
        )
    return is_new


def cancel(stored: StoredSet) -> None:
    running().filter(version__set=stored).delete()


def delete_for(stored: StoredSet) -> None:
    BalanceReport.objects.filter(version__set=stored).delete()


def drop_unwanted() -> None:
    """Cancels the reports that nobody may start now."""
    unwanted = running()
    if not unwanted.exists():
        return
    if authors.workshop_is_open(SiteSettings.current()):
        banned = sanctions.in_force().filter(kind=Sanction.Kind.BAN).values("user")
        is_gone = ~Q(version__set__state=StoredSet.State.ACTIVE)
        unwanted = unwanted.filter(is_gone | Q(owner__is_active=False) | Q(owner__in=banned))
    unwanted.delete()
