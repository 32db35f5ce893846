"""What may be done to a tournament. The check that refuses a request also builds its `prompt`."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from tournaments.models import Entrant, Pairing, Tournament
from tournaments.pairing.field import Format

CORRECTABLE_FOR = timedelta(days=7)  # after the end

Status = Tournament.Status
Verdict = Refusal | None


def enforce(verdict: Verdict) -> None:
    if verdict:
        raise verdict


def prompt(
    tournament: Tournament, user_id: int | None, own: Entrant | None, players: int
) -> list[str]:
    """`enter` is offered to somebody who is not signed in too."""
    is_in = own is not None and own.is_active
    offers = {
        "enter": not (is_in or enter(tournament, own, players)),
        "withdraw": is_in and not under_way(tournament),
    }
    if user_id == tournament.organiser_id:
        offers |= {
            "edit": not unstarted(tournament),
            "start": not unstarted(tournament),
            "pause": not (running(tournament) or tournament.paused_at),
            "resume": tournament.paused_at is not None,
            "add_bot": not enter(tournament, None, players),
            "remove": not under_way(tournament),
            "correct": not correct_any(tournament),
            "cancel": not under_way(tournament),
        }
    return [name for name, offered in offers.items() if offered]


def organise(tournament: Tournament, user_id: int) -> Verdict:
    return None if user_id == tournament.organiser_id else Refusal("not_organiser")


def under_way(tournament: Tournament) -> Verdict:
    return Refusal("tournament_over") if tournament.is_over else None


def unstarted(tournament: Tournament) -> Verdict:
    is_running = tournament.status == Status.RUNNING
    return Refusal("tournament_started") if is_running else under_way(tournament)


def running(tournament: Tournament) -> Verdict:
    is_open = tournament.status == Status.OPEN
    return Refusal("tournament_not_started") if is_open else under_way(tournament)


def enter(tournament: Tournament, earlier: Entrant | None, players: int) -> Verdict:
    """For somebody who is not in it now. `earlier` is the entry that they once had."""
    if earlier and earlier.status == Entrant.Status.REMOVED:
        return Refusal("removed", _("You have been removed from that tournament."))
    takes_latecomers = tournament.format == Format.SWISS and tournament.round != tournament.rounds
    if tournament.status == Status.RUNNING and not takes_latecomers:
        return Refusal("entries_closed")
    if earlier is None and players >= tournament.most_players:
        return under_way(tournament) or Refusal("tournament_full")
    return under_way(tournament)


def correct_any(tournament: Tournament) -> Verdict:
    if tournament.status == Status.FINISHED and tournament.ended_at:
        is_late = tournament.ended_at < timezone.now() - CORRECTABLE_FOR
        return Refusal("not_correctable") if is_late else None
    return running(tournament)


def correct(tournament: Tournament, pairing: Pairing) -> Verdict:
    """Beside `correct_any`."""
    if pairing.second_id is None:
        return Refusal("not_correctable", _("A bye has no result to correct."))
    if pairing.live:
        return Refusal("match_live")
    # In a knockout, its winner has been paired again.
    is_built_on = tournament.is_knockout and pairing.round < tournament.round
    return Refusal("not_correctable") if is_built_on else None
