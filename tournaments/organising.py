"""What an organiser does. Each function but `create` is given the tournament locked.

A repeat changes nothing, so a request whose answer was lost can be sent again.
"""

from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Refusal
from decks import sets
from games import catalog
from matches.models import Match
from matches.recording import to_datetime
from rooms.lobby import admission
from rooms.lobby.standing import Standing
from rooms.realtime.queries import lock
from tournaments import changes, entering, lifecycle, permissions
from tournaments.models import Correction, Entrant, Pairing, Tournament
from tournaments.pairing.field import Format, Outcome
from tournaments.permissions import enforce

MOST_ORGANISED = 10  # by one user, of those that are under way
MOST_CORRECTIONS = 200


@transaction.atomic
def create(organiser: User, given: dict[str, Any], now: int) -> Tournament:
    tournament = Tournament(organiser=organiser, created_at=to_datetime(now), **given)
    admission.may_play(Standing.of(organiser.pk), tournament.game)
    admission.may_speak(organiser.pk, in_public=False)
    if catalog.latest(tournament.game).uses_decks:
        version = sets.playable(tournament.options["set"])
        if tournament.public and not sets.is_listed(version):
            message = _("A public tournament needs a set that is in the gallery.")
            raise Refusal("bad_request", message)
        tournament.set_version = version.number
    # So that two requests are counted in turn, and no name is stored behind an account's deletion.
    if not lock(User.objects.filter(pk=organiser.pk, deleted=False)):
        raise Refusal("bad_token")
    if Tournament.objects.under_way().filter(organiser=organiser).count() >= MOST_ORGANISED:
        message = _("You can organise %(most)s tournaments at once. Finish or cancel one first.")
        raise Refusal("too_many_tournaments", message % {"most": MOST_ORGANISED})
    _drop_unused_rounds(tournament)
    tournament.save()
    changes.wake(tournament.pk)
    return tournament


def edit(tournament: Tournament, given: dict[str, Any], now: int) -> None:
    enforce(permissions.unstarted(tournament))
    if given.get("name", tournament.name) != tournament.name:
        admission.may_speak(tournament.organiser_id, in_public=False)
    for name, value in given.items():
        setattr(tournament, name, value)
    is_old = tournament.created_at + lifecycle.LONGEST_OPEN <= to_datetime(now)
    if is_old and tournament.starts_at is None:  # the engine would cancel it at once
        message = _("This tournament has been open too long to have no starting time.")
        raise Refusal("bad_request", message)
    _drop_unused_rounds(tournament)


def start(tournament: Tournament, now: int) -> None:
    enforce(permissions.under_way(tournament))
    if tournament.status == Tournament.Status.OPEN:
        lifecycle.drop_shut_out(tournament)
        if not lifecycle.has_enough_players(tournament):
            raise Refusal("too_few_players")
        lifecycle.start(tournament, now)


def pause(tournament: Tournament, now: int) -> None:
    enforce(permissions.running(tournament))
    if tournament.paused_at is None:
        tournament.paused_at = now
        changes.tell_all(tournament, now)


def resume(tournament: Tournament, now: int) -> None:
    enforce(permissions.running(tournament))
    if tournament.paused_at is not None:
        lifecycle.resume(tournament, now)


def cancel(tournament: Tournament, now: int) -> None:
    if tournament.status != Tournament.Status.CANCELLED:
        enforce(permissions.under_way(tournament))
        lifecycle.cancel(tournament, Tournament.Cause.ORGANISER, now)


def remove(tournament: Tournament, entrant_id: int, now: int) -> None:
    if entrant := tournament.entrants.filter(pk=entrant_id).first():
        # A bot may be added again, and an organiser cannot shut themselves out.
        may_return = entrant.user_id in (None, tournament.organiser_id)
        status = Entrant.Status.WITHDRAWN if may_return else Entrant.Status.REMOVED
        entering.withdraw(tournament, entrant, status, now)


def correct(
    tournament: Tournament, place: tuple[int, int], outcome: Outcome, reason: str, now: int
) -> None:
    """`place` is the pairing's round and number. Its matches and their ratings stay as they are."""
    enforce(permissions.correct_any(tournament))
    pairing = tournament.pairings.filter(round=place[0], number=place[1]).first()
    if pairing is None:
        raise Refusal("not_found", _("There is no such pairing."))
    latest = pairing.corrections.order_by("pk").last()
    if latest and (latest.outcome, latest.reason) == (outcome, reason):
        return
    # The engine may not yet have heard that a match has begun or ended.
    pairing.live = Match.objects.filter(series=pairing.series, status=Match.Status.LIVE).exists()
    enforce(permissions.correct(tournament, pairing))
    if outcome == Outcome.DRAW and tournament.is_knockout:
        raise Refusal("bad_request", _("A knockout has no draws."))
    if Correction.objects.filter(pairing__tournament=tournament).count() >= MOST_CORRECTIONS:
        message = _("A tournament can have %(most)s corrections at most.")
        raise Refusal("not_correctable", message % {"most": MOST_CORRECTIONS})
    admission.may_speak(tournament.organiser_id, in_public=False)
    pairing.corrections.create(outcome=outcome, reason=reason, at=to_datetime(now))
    pairing.outcome, pairing.reason = outcome, Pairing.Reason.CORRECTED
    pairing.save()
    changes.tell(pairing.user_ids, now)


def _drop_unused_rounds(tournament: Tournament) -> None:
    """In the other formats, the number of players decides."""
    if tournament.format != Format.SWISS:
        tournament.rounds = None
