"""What a match's record says of the set that it was played with."""

from collections.abc import Iterable

from decks.models import StoredSet
from games.warbands.game import Warbands
from matches.history import MatchSetShape
from matches.models import Match


def describe(matches: Iterable[Match]) -> dict[int, MatchSetShape]:
    """By the match's id. One whose deal failed has no setup, and is left out."""
    dealt = {m.pk: m.setup["set"] for m in matches if m.game == Warbands.name and m.setup}
    stored = StoredSet.objects.in_bulk({each["id"] for each in dealt.values()})
    return {
        pk: MatchSetShape(
            id=each["id"],
            name=stored[each["id"]].shown_name,
            version=each["version"],
            state=stored[each["id"]].state,
        )
        for pk, each in dealt.items()
    }
