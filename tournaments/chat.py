"""A tournament's chat. Whoever has its id can read it."""

from datetime import timedelta

from django.utils.translation import gettext as _

from accounts.models import Block
from accounts.refusals import Refusal
from games.interface import Json
from matches.recording import to_datetime
from rooms.lobby import admission
from rooms.lobby.hall import chat
from rooms.models import Line
from tournaments import changes
from tournaments.models import Entrant

OPEN_AFTERWARDS = timedelta(days=7)


def say(public_id: str, user_id: int, text: str, now: int) -> None:
    tournament = changes.find(public_id)
    statuses = dict(tournament.entrants.exclude(user=None).values_list("user", "status"))
    if user_id != tournament.organiser_id:
        if user_id not in statuses:
            raise Refusal("not_entered")
        if statuses[user_id] == Entrant.Status.REMOVED:
            raise Refusal("removed", _("You have been removed from that tournament."))
    admission.may_speak(user_id, in_public=False)
    if tournament.ended_at and tournament.ended_at < to_datetime(now) - OPEN_AFTERWARDS:
        raise Refusal("tournament_over", _("This tournament's chat has closed."))
    blockers = Block.objects.filter(blocked=user_id).values_list("blocker", flat=True)
    heard_by = list({tournament.organiser_id, *statuses} - set(blockers))
    chat.store(Line(user_id=user_id, text=text, at=now, tournament=public_id, heard_by=heard_by))


def recent(public_id: str, visitor: int) -> list[Json]:
    return chat.latest(Line.objects.of_tournament(public_id), visitor)
