"""How far each player of a slow match has looked."""

from django.db import transaction
from django.db.models import Max
from django.db.models.functions import Greatest

from accounts.refusals import Refusal
from games.interface import Json
from matches.models import Match
from rooms.models import Line, SlowSeat
from rooms.realtime import notices


def describe(match_id: int, user_id: int) -> Json:
    """Empty unless it is a slow match of theirs, whose end is not long past."""
    seat = SlowSeat.objects.filter(match=match_id, user=user_id)
    return dict(seat.values("seen_ply", "seen_line").first() or {})


def mark(match: Match, user_id: int, ply: int, line: int, now: int) -> None:
    """Neither mark goes back, or past what there is to see."""
    if not match.players.filter(user=user_id).exists():
        raise Refusal("not_seated")
    last_ply = match.entries.aggregate(last=Max("ply"))["last"] or 0
    lines = Line.objects.of_slow_matches(match.pk)
    last_line = (line and lines.aggregate(last=Max("pk"))["last"]) or 0
    ply, line = min(ply, last_ply), min(line, last_line)
    seat = SlowSeat.objects.filter(match=match.pk, user=user_id)
    with transaction.atomic():
        if line:
            seat.update(seen_line=Greatest("seen_line", line))
        is_further = seat.filter(seen_ply__lt=ply).update(seen_ply=ply)
        if is_further and seat.filter(match__plies=ply).exists():  # it leaves their `finished`
            notices.send(notices.status_changed(user_id, now))
