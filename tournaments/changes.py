"""What every change to a tournament needs. A tournament is locked before any clock or room."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.db import transaction
from django.dispatch import Signal
from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from matches.models.records import is_public_id
from rooms.realtime import notices
from tournaments.models import Tournament, TournamentQuerySet, Wakeup

# Sent once a wakeup is committed. Without it, some process finds that within a second.
woken = Signal()


def find(public_id: str, among: TournamentQuerySet | None = None) -> Tournament:
    candidates = Tournament.objects.all() if among is None else among
    if is_public_id(public_id) and (found := candidates.filter(public_id=public_id).first()):
        return found
    raise Refusal("not_found", _("There is no such tournament."))


@contextmanager
def changing(public_id: str) -> Iterator[Tournament]:
    """One transaction. It changes no room or match: the engine brings those into line."""
    with transaction.atomic():
        tournament = find(public_id, Tournament.objects.select_for_update(no_key=True))
        yield tournament
        store(tournament)
        wake(tournament.pk)


def store(tournament: Tournament) -> None:
    tournament.version += 1
    tournament.save()


def wake(tournament_id: int, series: str = "") -> None:
    Wakeup.objects.create(tournament_id=tournament_id, series=series)
    transaction.on_commit(lambda: woken.send(None), robust=True)


def tell(user_ids: Iterable[int | None], now: int) -> None:
    """Make these users' pages ask again what waits for them."""
    notices.send(*(notices.status_changed(pk, now) for pk in set(user_ids) if pk))


def tell_all(tournament: Tournament, now: int) -> None:
    tell(tournament.entrants.active().values_list("user", flat=True), now)
