"""The chat of slow matches, which have no room."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Block
from accounts.refusals import Refusal
from games.interface import Json
from matches.models import Match
from matches.options import is_slow
from matches.recording import to_milliseconds
from rooms.lobby import admission
from rooms.lobby.hall import chat
from rooms.models import Line, Member, SlowSeat, is_live
from rooms.play import access

RECENT = 200
OPEN_AFTERWARDS_MS = 7 * 24 * 3600 * 1000  # the loser on time may be days in coming back
MOST_FORGOTTEN_AT_ONCE = 500


def say(public_id: str, user_id: int, text: str, now: int) -> None:
    if _is_of_own_room(public_id, user_id):
        chat.say(user_id, text, now)
        return
    match = _find(public_id, user_id)
    admission.may_speak(user_id, in_public=False)
    if match.finished_at and to_milliseconds(match.finished_at) < now - OPEN_AFTERWARDS_MS:
        raise Refusal("no_match", _("This match's chat has closed."))
    players = set(match.players.values_list("user", flat=True))
    deaf = Block.objects.filter(blocked=user_id, blocker__in=players)
    line = Line(user_id=user_id, text=text, at=now, match=match.pk, slow=True)
    line.aside = match.pk if user_id not in players and not match.finished_at else None
    # Evidence for a report. Players read a line on returning, and a spectator's after the end.
    line.heard_by = list(players - set(deaf.values_list("blocker", flat=True)))
    chat.store(line)


def recent(public_id: str, visitor: int) -> list[Json]:
    if _is_of_own_room(public_id, visitor):
        return chat.recent_in_room(visitor)
    match = _find(public_id, visitor)
    lines = Line.objects.of_slow_matches(match.pk)
    if match.players.filter(user=visitor).exists():
        lines = lines.filter(~is_live("aside"))
    return chat.latest(lines, visitor, RECENT)


def forget_old(now: int) -> None:
    old = SlowSeat.objects.filter(ended_at__lt=now - chat.KEPT_MS)
    if match_ids := set(old.values_list("match", flat=True)[:MOST_FORGOTTEN_AT_ONCE]):
        with transaction.atomic():
            Line.objects.of_slow_matches(*match_ids).delete()
            SlowSeat.objects.filter(match__in=match_ids).delete()


def _is_of_own_room(public_id: str, visitor: int) -> bool:
    own = Member.objects.filter(visitor=visitor).values_list("room__match__public_id", flat=True)
    return own.first() == public_id


def _find(public_id: str, visitor: int) -> Match:
    match = access.find(public_id, visitor)
    if not is_slow(match.options):
        raise Refusal("not_in_room")
    return match
