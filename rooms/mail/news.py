"""What a player is to be told by mail, and when. It is read afresh for each try."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django.db.models import OuterRef, QuerySet, Subquery

from accounts import sanctions
from accounts.models import Mailbox, Sanction
from games import catalog
from matches.models import Player, bot_name
from rooms.models import Challenge, Presence
from rooms.play import slow

Kind = Mailbox.Kind
MINUTE, HOUR, DAY = 60_000, 3_600_000, 86_400_000
GATHER_MS = 10 * MINUTE  # also time for a player to come back, or a challenge to be withdrawn
# Each kind has its own, so that challenges cannot use up the mail about deadlines. A deadline is
# near for at least 6 hours, so none passes untold.
GAP_MS = {Kind.DEADLINES: 3 * HOUR, Kind.TURNS: HOUR, Kind.CHALLENGES: HOUR}
MOST_A_DAY = {Kind.DEADLINES: 8, Kind.TURNS: 8, Kind.CHALLENGES: 4}


class Item(NamedTuple):
    kind: Kind
    about: str  # the same for a turn and its deadline
    ripe_at: int
    ends_at: int
    game: str
    name: str  # of the other player
    path: str

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.about}"

    @property
    def covers(self) -> set[str]:
        """A mail about a deadline also says whose turn it is."""
        return {self.key, f"{Kind.TURNS}:{self.about}"}


class News(NamedTuple):
    """Items of one kind to send now, or else when to look again."""

    items: list[Item]
    next_at: int | None = None


def users_with_news(after: int, by: int) -> list[QuerySet[Any, Any]]:
    """Those whose turn began or who were challenged between these times, as indexed subqueries."""
    turns = slow.turns().filter(turn_began_at__gt=after, turn_began_at__lte=by)
    challenges = Challenge.objects.filter(created_at__gt=after, created_at__lte=by)
    return [turns.values("on_turn"), challenges.values("recipient")]


def waiting_for(user_id: int, now: int) -> list[Item]:
    found = [*_turns(user_id, now), *_challenges(user_id, now)]
    return sorted(found, key=lambda item: item.ends_at)


def to_tell(box: Mailbox, waiting: list[Item], since: int, now: int) -> News:
    later = []
    for kind in Kind:
        untold = [
            item
            for item in waiting
            if item.kind == kind and item.key not in box.told and item.ripe_at > since
        ]
        if not (untold and getattr(box, kind)):
            continue
        due_at = max(min(item.ripe_at for item in untold), _allowed_at(box, kind))
        if due_at > now:
            later.append(due_at)
        elif _is_held_back(box.pk, kind):
            later.append(now + GATHER_MS)
        else:
            return News([item for item in untold if kind != Kind.DEADLINES or item.ripe_at <= now])
    return News([], min(later, default=None))


def _allowed_at(box: Mailbox, kind: Kind) -> int:
    times: list[int] = box.sent.get(kind, [])
    if not times:
        return 0
    return max(times[-1] + GAP_MS[kind], times[0] + DAY if len(times) >= MOST_A_DAY[kind] else 0)


def _is_held_back(user_id: int, kind: Kind) -> bool:
    # A tab that was left open must not cost a match, so a deadline is told regardless.
    is_here = kind != Kind.DEADLINES and Presence.objects.filter(visitor=user_id).exists()
    return is_here or sanctions.standing(user_id, Sanction.Kind.BAN) is not None


def _turns(user_id: int, now: int) -> Iterator[Item]:
    opponent = Player.objects.filter(match=OuterRef("pk")).exclude(user=user_id)
    turns = slow.turns_of(user_id).annotate(
        name=Subquery(opponent.values("user__username")[:1]),
        level=Subquery(opponent.values("bot_level")[:1]),
    )
    fields = ("match__public_id", "match__game", "turn_began_at", "due_at", "allowance")
    for match, game, began_at, due_at, allowance, name, level in turns.values_list(
        *fields, "name", "level"
    ):
        if due_at > now and game in catalog.GAMES:
            name = name or bot_name(level)
            about, rest = f"{match}:{began_at}", (due_at, game, name, f"/play/{match}")
            yield Item(Kind.TURNS, about, began_at + GATHER_MS, *rest)
            yield Item(Kind.DEADLINES, about, due_at - min(DAY, allowance // 4), *rest)


def _challenges(user_id: int, now: int) -> Iterator[Item]:
    received = Challenge.objects.delivered().open(now).filter(recipient=user_id)
    fields = ("pk", "created_at", "expires_at", "game", "sender__username")
    for pk, created_at, expires_at, game, name in received.values_list(*fields):
        ripe_at = created_at + GATHER_MS
        yield Item(Kind.CHALLENGES, str(pk), ripe_at, expires_at, game, name, "/friends/")
