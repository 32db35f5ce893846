"""What players are told of challenges and offers."""

from collections.abc import Iterable

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.interface import Json
from matches.options import has_other_set
from matches.recording import to_datetime
from rooms.lobby import room_sets
from rooms.models import Challenge, Member

DECLINED_LISTED = 20


def of_user(user_id: int, now: int) -> Json:
    """The answer to the call `challenges`. Each list has the newest first."""
    sent = Challenge.objects.filter(sender=user_id)
    received = Challenge.objects.filter(recipient=user_id).delivered()
    ids = [
        *sent.open(now).values_list("pk", flat=True),
        *received.open(now).values_list("pk", flat=True),
        # Two who challenged each other share a room.
        *dict(_accepted(user_id, now).order_by("-created_at").values_list("room", "pk")).values(),
    ]
    rows = read(Challenge.objects.filter(pk__in=ids))
    declined = read(sent.filter(status=Challenge.Status.DECLINED), DECLINED_LISTED)
    return {
        "challenges": describe_all([row for row in rows if not row.is_offer], now),
        "offers": describe_all([row for row in rows if row.is_offer], now),
        "declined": describe_all(declined, now),
    }


def count_waiting(user_id: int, now: int) -> int:
    """Those that the user has yet to answer, and the rooms that they have yet to enter."""
    inside = Member.objects.filter(visitor=user_id, room=OuterRef("room"))
    rooms = _accepted(user_id, now).filter(~Exists(inside)).values("room").distinct()
    return Challenge.objects.filter(recipient=user_id).delivered().open(now).count() + rooms.count()


def personal_data(user_id: int) -> list[Json]:
    """Without what a block hides from them, or the other player's deck."""
    rows = Challenge.objects.of(user_id)
    shown = rows.filter(Q(sender=user_id) | Q(is_offer=True) | Q(pk__in=rows.delivered()))
    return [
        {
            "from": row.sender.username,
            "to": row.recipient and row.recipient.username,
            "offer": row.is_offer,
            **{name: getattr(row, name) for name in ("game", "options", "status")},
            **({"hero": row.hero, "deck": row.deck} if row.sender_id == user_id else {}),
            "created_at": to_datetime(row.created_at),
        }
        for row in read(shown)
    ]


def read(rows: QuerySet[Challenge], most: int | None = None) -> list[Challenge]:
    newest = rows.order_by("-created_at")[:most]
    return list(newest.prefetch_related("sender", "recipient"))


def describe(row: Challenge, now: int) -> Json:
    return describe_all([row], now)[0]


def describe_all(rows: list[Challenge], now: int) -> list[Json]:
    sets = sets_of(rows)
    players = Member.objects.filter(room__in=[row.room for row in rows if row.room], player=True)
    present = list(players.filter(away_since=None).values_list("room", "user"))
    return [
        describe_offer(row, sets, now)
        if row.is_offer
        else _common(row, sets, now)
        | {
            "to": row.recipient and row.recipient.username,
            "to_id": row.recipient_id,
            "present": [user_id for room_id, user_id in present if room_id == row.room],
        }
        for row in rows
    ]


def describe_offer(row: Challenge, sets: dict[str, room_sets.RoomSet], now: int) -> Json:
    return _common(row, sets, now) | {"public": row.public, "taken_by_id": row.recipient_id}


def sets_of(rows: Iterable[Challenge]) -> dict[str, room_sets.RoomSet]:
    return room_sets.read({row.options["set"] for row in rows if has_other_set(row.options)})


def _common(row: Challenge, sets: dict[str, room_sets.RoomSet], now: int) -> Json:
    card_set = sets.get(row.options.get("set"))
    is_pending = row.status == Challenge.Status.OPEN or row.room
    return {
        "id": row.pk,
        "from": row.sender.username,
        "from_id": row.sender_id,
        "game": row.game,
        "options": row.options,
        "set": card_set and card_set.describe(),
        "status": row.status,
        "expires_in_ms": max(0, row.expires_at - now) if is_pending else None,
        "code": row.code or None,
        "match": row.match and row.match.public_id,
    }


def _accepted(user_id: int, now: int) -> QuerySet[Challenge]:
    accepted = Challenge.objects.filter(status=Challenge.Status.ACCEPTED, expires_at__gt=now)
    return accepted.of(user_id).filter(room__isnull=False)
