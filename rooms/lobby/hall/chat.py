"""Stored chat, of rooms and of the hall."""

import re

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import Block, User
from accounts.refusals import Refusal
from games.interface import Json
from rooms.lobby import admission
from rooms.models import Clock, Line, Member, is_live
from rooms.realtime.queries import lock

MAX_LENGTH = 500
MOST_PER_WINDOW = 10
WINDOW_MS = 10_000
RECENT = 50
KEPT_MS = 30 * 24 * 3600 * 1000
# Control characters, and those that would turn the direction of the text around a line.
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def tidy(typed: str) -> str:
    text = _UNPRINTABLE.sub(" ", typed).strip()
    if not 0 < len(text) <= MAX_LENGTH:
        raise Refusal(
            "bad_request", _("A line has 1 to %(most)s characters.") % {"most": MAX_LENGTH}
        )
    return text


def say(user_id: int, text: str, now: int) -> None:
    member = _member(user_id)
    admission.may_speak(user_id, in_public=False)
    match_id = member.room.match_id
    aside = member.seat is None and Clock.objects.filter(pk=match_id).exists()
    audience = Member.objects.filter(room=member.room_id, user__isnull=False)
    audience = audience.exclude(user__in=Block.objects.filter(blocked=user_id).values("blocker"))
    heard_by = (audience.filter(seat=None) if aside else audience).values_list("user", flat=True)
    line = Line(user_id=user_id, text=text, at=now, room=member.room_id, match=match_id)
    line.aside, line.heard_by = match_id if aside else None, list(heard_by)
    store(line)


def shout(user_id: int, text: str, now: int) -> None:
    admission.may_speak(user_id, in_public=True)
    store(Line(user_id=user_id, text=text, at=now))


def recent_in_room(visitor: int) -> list[Json]:
    member = _member(visitor)
    lines = Line.objects.of_room(member.room_id)
    if member.seat is not None:
        lines = lines.filter(~is_live("aside"))
    return latest(lines, visitor)


def recent_in_hall(visitor: int) -> list[Json]:
    return latest(Line.objects.of_room(None), visitor)


def forget_old(now: int) -> None:
    Line.objects.filter(slow=False, at__lt=now - KEPT_MS).delete()


def latest(lines: QuerySet[Line], visitor: int, most: int = RECENT) -> list[Json]:
    blocked = Block.objects.filter(blocker=visitor).values("blocked")
    lines = lines.filter(hidden=False).exclude(user__in=blocked)
    newest = lines.select_related("user").order_by("-pk")[:most]
    return [line.describe() for line in reversed(list(newest))]


def _member(visitor: int) -> Member:
    member = Member.objects.filter(visitor=visitor).select_related("room").first()
    if member is None:
        raise Refusal("not_in_room")
    return member


def store(line: Line) -> None:
    with transaction.atomic():
        # So that two tabs are counted in turn, and no line is stored behind an account's deletion.
        if not lock(User.objects.filter(pk=line.user_id, deleted=False)):
            raise Refusal("bad_token")
        if settings.RATE_LIMITS:
            lately = Line.objects.filter(user=line.user_id, at__gt=line.at - WINDOW_MS)
            times = list(lately.values_list("at", flat=True))
            if len(times) >= MOST_PER_WINDOW:
                raise Refusal("rate_limited", retry_after_ms=min(times) + WINDOW_MS - line.at)
        line.save()
