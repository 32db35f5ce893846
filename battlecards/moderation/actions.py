"""What moderators can do. Each action commits together with its line in the audit trail.

It returns a sentence that says what it did, or raises NothingToDoError, and then logs nothing.
"""

from collections.abc import Mapping
from datetime import timedelta

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils import timezone

from accounts import friends, sanctions
from accounts.models import Report, Sanction, SiteSettings, User
from accounts.signing_in import resets
from battlecards.moderation import audit
from battlecards.moderation.permissions import is_protected
from decks import plays
from decks.models import StoredSet
from matches import recording
from matches.models import Match
from rooms.lobby.challenges import closing
from rooms.lobby.change import Change, commit
from rooms.models import Challenge, Line, Notice, Room
from rooms.play import log
from rooms.realtime.time import DatabaseTime
from tournaments import changes, lifecycle
from tournaments.models import Tournament

Kind = Sanction.Kind

_IMPOSED = {
    Kind.WARN: "Warned {old}.",
    Kind.MUTE: "Muted {old} {term}.",
    Kind.RENAME: "Renamed {old} to {new}.",
    Kind.BAN: "Banned {old} {term}.",
}


class NothingToDoError(Exception):
    pass


@transaction.atomic
def sanction(
    moderator: User, imposed: Sanction, term: timedelta | None, browser: bool, address: bool
) -> str:
    user = imposed.user = _locked(imposed.user_id)
    if is_protected(user):
        raise PermissionDenied
    sanctions.prepare(imposed, term, cover_browser=browser, cover_address=address)
    if sanctions.is_repeat(imposed):
        raise NothingToDoError(f"{user} already has that sanction, so no second one was added.")
    old, imposed.moderator = user.username, moderator
    sanctions.impose(imposed)
    friends.announce_to_receivers(user.pk)
    _notify("sanction", imposed.describe(), user.pk)
    lasts = f"until {imposed.until:%Y-%m-%d %H:%M} UTC" if term and imposed.until else "for good"
    what = imposed.get_kind_display() + (f" {lasts}" if imposed.until else "")
    audit.record(moderator, user, f"{what}: {imposed.reason}")
    return _IMPOSED[Kind(imposed.kind)].format(old=old, new=user, term=lasts)


@transaction.atomic
def lift(moderator: User, imposed: Sanction) -> str:
    user = _locked(imposed.user_id)
    imposed = user.sanctions.get(pk=imposed.pk)
    if not imposed.in_force:
        why = "is lifted already" if imposed.lifted else "is no longer in force"
        raise NothingToDoError(f"{imposed} {why}, so nothing more was done.")
    sanctions.lift(imposed)
    friends.announce_to_receivers(user.pk)
    audit.record(moderator, imposed, "Lifted")
    if imposed.kind == Kind.RENAME:
        _notify("sanction", imposed.describe(), user.pk)
        return f"Gave {user} their name back."
    another = sanctions.standing(user.pk, Kind(imposed.kind))
    return f"{imposed}: lifted" + (", but another is still in force." if another else ".")


@transaction.atomic
def close_report(moderator: User, report: Report, verdict: str) -> str:
    still_open = Report.objects.filter(pk=report.pk, closed_at=None)
    if not still_open.update(closed_at=timezone.now(), verdict=f"{verdict} ({moderator})"):
        report.refresh_from_db()
        raise NothingToDoError(f"That report was already dealt with: {report.verdict}")
    audit.record(moderator, report, f"Closed: {verdict}")
    return "Closed the report."


@transaction.atomic
def void_match(moderator: User, match: Match) -> str:
    time = DatabaseTime.synchronised()
    if log.void(match.pk, time):
        done = f"Voided the live match {match}."
    else:
        Room.objects.showing(match).raise_version()  # first, since rooms are locked first
        if not recording.annul(match.pk, time.now()):
            raise NothingToDoError(f"The match {match} was void already.")
        plays.take_back(match)
        done = f"Voided the match {match}, and put back what it changed."
    audit.record(moderator, match, "Voided")
    return done


def close_room(moderator: User, room: Room) -> str:
    done = f"Closed room {room}"

    def close(change: Change) -> None:
        nonlocal done
        change.lock_rooms([room.pk])
        if (locked := change.rooms.get(room.pk)) is None:
            raise NothingToDoError(f"Room {room} was closed already.")
        if locked.void_match() and locked.row.match:
            audit.record(moderator, locked.row.match, "Voided")
            done += ", and voided its live match"
        audit.record(moderator, room, f"Closed the room {room.name}".strip())
        locked.delete()

    commit(0, DatabaseTime.synchronised(), close)
    return f"{done}."


@transaction.atomic
def remove_offer(moderator: User, offer: Challenge) -> str:
    chosen = Challenge.objects.filter(pk=offer.pk)
    removed, _rooms = commit(0, DatabaseTime.synchronised(), closing.withdraw, chosen)
    if not removed:
        raise NothingToDoError(f"The offer {offer.code} is no longer open.")
    audit.record(moderator, offer.sender, f"Removed the offer {offer.code}")
    return f"Removed an offer by {offer.sender}."


@transaction.atomic
def hide_line(moderator: User, line: Line) -> str:
    if not Line.objects.filter(pk=line.pk, hidden=False).update(hidden=True):
        raise NothingToDoError(f"That line by {line.user} was hidden already.")
    _notify("line_hidden", {"id": line.pk})
    audit.record(moderator, line.user, f"Hid chat line {line.pk}")
    return f"Hid a line by {line.user}."


@transaction.atomic
def take_set_down(moderator: User, stored: StoredSet) -> str:
    stored = _locked_set(moderator, stored)
    if stored.state == StoredSet.State.TAKEN_DOWN:
        raise NothingToDoError(f"The set {stored} was taken down already.")
    stored.state, stored.listed = StoredSet.State.TAKEN_DOWN, False
    stored.save()
    # By its id, since its name is erased when it is deleted.
    audit.record(moderator, stored.owner or stored, f"Took down the set {stored.pk}")
    return f"Took the set {stored} down."


@transaction.atomic
def restore_set(moderator: User, stored: StoredSet) -> str:
    stored = _locked_set(moderator, stored)
    if stored.state != StoredSet.State.TAKEN_DOWN:
        raise NothingToDoError(f"The set {stored} is not taken down.")
    stored.state = StoredSet.State.ACTIVE if stored.owner else StoredSet.State.DELETED
    stored.save()
    audit.record(moderator, stored.owner or stored, f"Restored the set {stored.pk}")
    return f"Restored the set {stored}."


def cancel_tournament(moderator: User, tournament: Tournament) -> str:
    with changes.changing(tournament.public_id) as locked:
        _require_power_over(moderator, locked)
        if locked.is_over:
            raise NothingToDoError(f"The tournament {locked} is {locked.status} already.")
        lifecycle.cancel(locked, Tournament.Cause.MODERATOR, DatabaseTime.synchronised().now())
        audit.record(moderator, locked, "Cancelled")
    return f"Cancelled the tournament {locked}."


def hide_tournament(moderator: User, tournament: Tournament) -> str:
    return _set_hidden(moderator, tournament, True)


def show_tournament(moderator: User, tournament: Tournament) -> str:
    return _set_hidden(moderator, tournament, False)


@transaction.atomic
def announce(moderator: User, text: str, term: timedelta) -> str:
    """An empty text takes the last announcement down."""
    site = SiteSettings.objects.select_for_update().get_or_create()[0]
    until = timezone.now() + term
    if text == site.current_announcement:
        if not text:
            raise NothingToDoError("There is no announcement to take down.")
        if abs(until - (site.announced_until or until)) < sanctions.DOUBLE_CLICK:
            raise NothingToDoError("That announcement is up already.")
    site.announcement, site.announced_until = text, until
    site.save()
    _notify("announcement", {"text": text})
    audit.record(moderator, site, f"Announced: {text}" if text else "Took the announcement down")
    return "Announced." if text else "The announcement is down."


def reset_link(moderator: User, user: User) -> str | None:
    """Returns the link's path, or None for a user who may not be given one."""
    if is_protected(user) or not resets.eligible_users().contains(user):
        return None
    audit.record(moderator, user, "Made a password-reset link")
    return resets.path_for(user)


def _locked(user_id: int) -> User:
    """So that the second of two clicks sees what the first did."""
    return User.objects.select_for_update(no_key=True).get(pk=user_id)


def _locked_set(moderator: User, stored: StoredSet) -> StoredSet:
    locked = StoredSet.objects.select_for_update(no_key=True).get(pk=stored.pk)
    if locked.owner and is_protected(locked.owner) and not moderator.is_superuser:
        raise NothingToDoError(f"The set {locked} is by staff, so only the owner can do that.")
    return locked


def _set_hidden(moderator: User, tournament: Tournament, hidden: bool) -> str:
    state, done = ("hidden", "Hid") if hidden else ("shown", "Showed")
    with changes.changing(tournament.public_id) as locked:
        _require_power_over(moderator, locked)
        if locked.hidden == hidden:
            raise NothingToDoError(f"The name of the tournament {locked} is {state} already.")
        locked.hidden = hidden
        changes.tell_all(locked, DatabaseTime.synchronised().now())
        audit.record(moderator, locked, f"{done} its name and reasons")
    return f"{done} the name and reasons of the tournament {locked}."


def _require_power_over(moderator: User, tournament: Tournament) -> None:
    organiser = tournament.organiser
    if is_protected(organiser) and not (organiser.deleted or moderator.is_superuser):
        raise NothingToDoError(
            f"The tournament {tournament} is by staff, so only the owner can do that."
        )


def _notify(event: str, args: Mapping[str, object], user_id: int | None = None) -> None:
    Notice.objects.create(
        event=event, args=args, user=user_id, at=DatabaseTime.synchronised().now()
    )
