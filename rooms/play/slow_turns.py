"""What a slow match stores beside its log, so that nobody need replay it to know whom it awaits.

Each function runs in the transaction that starts the match, or stores its entry.
"""

from collections.abc import Iterable

from django.db.models import F

from decks import plays
from matches.models import Match
from rooms.models import Clock, Notice, SlowSeat
from rooms.play import downtime
from rooms.realtime import notices


def begin(match: Match, user_ids: Iterable[int]) -> None:
    SlowSeat.objects.bulk_create(SlowSeat(match=match, user_id=pk) for pk in user_ids)
    plays.put_off(match.pk)


def begin_turn(match_id: int, user_id: int | None, now: int, is_first: bool = False) -> None:
    """Call it once for each new deadline, which it restates as `downtime` needs.

    `user_id` is None for one of the site's bots.
    """
    Clock.objects.filter(pk=match_id).update(
        on_turn=user_id, turn_began_at=now, deadline=F("deadline") - downtime.TOTAL
    )
    seats = SlowSeat.objects.filter(match=match_id).values_list("user", "match__public_id")
    told = []
    for pk, public_id in seats:
        if pk == user_id:
            told.append(Notice(user=pk, event="your_turn", args={"match": public_id}, at=now))
        if pk != user_id or is_first:
            told.append(notices.status_changed(pk, now))
    notices.send(*told)


def end(match_id: int, now: int) -> None:
    seats = SlowSeat.objects.filter(match=match_id)
    seats.update(ended_at=now)
    plays.take_up(match_id)
    notices.send(*(notices.status_changed(pk, now) for pk in seats.values_list("user", flat=True)))
