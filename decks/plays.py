"""Which matches are played with players' sets, and how many of them the gallery counts."""

from collections import Counter

from django.db import transaction
from django.db.models import F, OuterRef, Subquery

from decks.models import SetMatch, SetVersion, StoredSet
from games.interface import CardSource
from matches.models import Match, Player
from matches.options import CORE_SET
from matches.tallies import MIN_PLIES

MOST_AT_ONCE = 200


def hold(set_id: str) -> None:
    """Call it before reading a set to build on it. Its deletion then waits for the transaction."""
    if set_id != CORE_SET:
        StoredSet.objects.select_for_update(no_key=True).filter(pk=set_id).exists()


def note(match: Match, source: CardSource) -> None:
    """In the transaction that starts the match."""
    if source.id != CORE_SET:
        versions = SetVersion.objects.filter(set=source.id, set__owner__isnull=False)
        for version_id in versions.filter(number=source.version).values_list("pk", flat=True):
            SetMatch.objects.create(match_id=match.pk, version_id=version_id)


def put_off(match_id: int) -> None:
    """Spare `count_finished` a match that will last for weeks. Call `take_up` as it ends."""
    SetMatch.objects.filter(pk=match_id).update(counted=False)


def take_up(match_id: int) -> None:
    SetMatch.objects.filter(pk=match_id).update(counted=None)


def count_finished() -> None:
    """A periodic job, so that no ending, and no move behind it, waits for a set's lock."""
    waiting = SetMatch.objects.filter(counted=None)
    # Not a join, for which SQLite reads every match.
    status = Subquery(Match.objects.filter(pk=OuterRef("match")).values("status"))
    finished = waiting.alias(status=status).filter(status=Match.Status.FINISHED)
    if not (match_ids := list(finished.values_list("pk", flat=True)[:MOST_AT_ONCE])):
        return
    with transaction.atomic():
        # Another process may have taken some meanwhile.
        locking = waiting.filter(pk__in=match_ids).order_by("pk").select_for_update()
        mine = SetMatch.objects.filter(pk__in=list(locking.values_list("pk", flat=True)))
        sets_by_match = {
            match_id: set_id
            for match_id, set_id, author in mine.values_list(
                "pk", "version__set", "version__set__owner"
            )
            if _counts(match_id, author)
        }
        mine.update(counted=False)
        mine.filter(pk__in=sets_by_match).update(counted=True)
        for set_id, plays in sorted(Counter(sets_by_match.values()).items()):
            StoredSet.objects.filter(pk=set_id).update(plays=F("plays") + plays)


def take_back(match: Match) -> None:
    """In the transaction that voids a finished match."""
    noted = SetMatch.objects.select_for_update().filter(pk=match.pk).first()
    if noted and noted.counted:
        noted.counted = False
        noted.save()
        StoredSet.objects.filter(pk=noted.version.set_id).update(plays=F("plays") - 1)


def _counts(match_id: int, author_id: int | None) -> bool:
    """Somebody other than the author played it, for more than a few moves, to a result."""
    people = Player.objects.filter(match=match_id, match__plies__gte=MIN_PLIES, user__bot=False)
    return people.exclude(user=author_id).exclude(outcome="").exists()
