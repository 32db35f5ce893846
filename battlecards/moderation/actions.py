"""What moderators can do. Each action commits together with its line in the audit trail."""

from datetime import timedelta

from django.contrib.admin.models import CHANGE, LogEntry
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Model, Q
from django.utils import timezone

from accounts import sanctions
from accounts.models import Report, Sanction, SiteSettings, User
from accounts.signing_in import resets
from games.interface import Json
from matches import recording
from matches.models import Match
from rooms.lobby.change import Change
from rooms.models import Line, Notice, Room
from rooms.play import log
from rooms.process.time import DatabaseTime


@transaction.atomic
def sanction(
    moderator: User, imposed: Sanction, term: timedelta | None, browser: bool, address: bool
) -> None:
    _refuse_staff(imposed.user)
    name, imposed.moderator = imposed.user.username, moderator
    sanctions.impose(imposed, term, cover_browser=browser, cover_address=address)
    _notify("sanction", imposed.describe(), imposed.user_id)
    _audit(moderator, imposed.user, f"{imposed.get_kind_display()} for {name}: {imposed.explain()}")


@transaction.atomic
def lift(moderator: User, imposed: Sanction) -> None:
    if imposed.in_force:
        sanctions.lift(imposed)
        _audit(moderator, imposed, "Lifted")


@transaction.atomic
def close_report(moderator: User, report: Report, verdict: str) -> bool:
    """False if another moderator was quicker."""
    still_open = Report.objects.filter(pk=report.pk, closed_at=None)
    if closed := still_open.update(closed_at=timezone.now(), verdict=f"{verdict} ({moderator})"):
        _audit(moderator, report, f"Closed: {verdict}")
    return bool(closed)


@transaction.atomic
def void_match(moderator: User, match: Match) -> None:
    time = _database_time()
    if not log.void(match.pk, time):
        recording.annul(match.pk, time.now())
    _audit(moderator, match, "Voided")


@transaction.atomic
def close_room(moderator: User, room: Room) -> None:
    change = Change(0, _database_time())
    change.lock_rooms(Q(pk=room.pk))
    for locked in change.rooms.values():
        if locked.playing and locked.row.match:
            void_match(moderator, locked.row.match)
        _audit(moderator, room, f"Closed the room {room.name}".strip())
        locked.delete()


@transaction.atomic
def hide_line(moderator: User, line: Line) -> None:
    if Line.objects.filter(pk=line.pk, hidden=False).update(hidden=True):
        _notify("line_hidden", {"id": line.pk})
        _audit(moderator, line, f"Hid a line by {line.user}")


@transaction.atomic
def announce(moderator: User, text: str, term: timedelta) -> None:
    """An empty text takes the last announcement down."""
    site = SiteSettings.objects.select_for_update().get_or_create()[0]
    site.announcement, site.announced_until = text, timezone.now() + term
    site.save()
    _notify("announcement", {"text": text})
    _audit(moderator, site, f"Announced: {text}" if text else "Took the announcement down")


def reset_link(moderator: User, user: User) -> str:
    _refuse_staff(user)
    _audit(moderator, user, "Made a password-reset link")
    return resets.path_for(user)


def is_protected(user: User) -> bool:
    return user.is_staff or user.is_superuser


def _refuse_staff(user: User) -> None:
    if is_protected(user):
        raise PermissionDenied


def _notify(event: str, args: Json, user_id: int | None = None) -> None:
    Notice.objects.create(event=event, args=args, user=user_id, at=_database_time().now())


def _audit(moderator: User, subject: Model, what: str) -> None:
    LogEntry.objects.log_actions(moderator.pk, [subject], CHANGE, what, single_object=True)


def _database_time() -> DatabaseTime:
    time = DatabaseTime()
    time.synchronise()
    return time
