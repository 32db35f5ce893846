"""What a pairing's stored matches say of its outcome."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

import msgspec

from games.position import SERVER_ACTIONS
from matches import series
from matches.models import Entry, Match
from matches.series import Played, Side
from tournaments.models import Pairing, Tournament
from tournaments.pairing.field import Outcome

MOST_REPLAYS = 5  # of void matches, and of a knockout's draws

Reason = Pairing.Reason
_NOT_MOVES = {kind.__struct_config__.tag for kind in SERVER_ACTIONS}


class Verdict(NamedTuple):
    outcome: Outcome
    reason: Reason


class Record(NamedTuple):
    """A pairing's matches, void ones too, oldest first."""

    rows: list[Match]
    played: list[Played]

    @property
    def is_live(self) -> bool:
        return bool(self.rows) and self.rows[-1].status == Match.Status.LIVE

    @property
    def winners(self) -> list[Side | None]:
        return [match.winner for match in self.played if match.counts]


def read(keys: Collection[str]) -> dict[str, Record]:
    """Call it with their rooms locked, so that no match begins meanwhile."""
    rows = defaultdict(list)
    columns = "public_id", "series", "status", "result", "annulled_at"
    for match in Match.objects.filter(series__in=keys).only(*columns).order_by("pk"):
        rows[match.series].append(match)
    # A match that ends between the two queries still counts as live, and wakes the engine again.
    played = series.read(keys, [match.pk for each in rows.values() for match in each])
    return {key: Record(rows[key], played.get(key, [])) for key in keys}


def copy_score(pairing: Pairing, record: Record) -> None:
    pairing.matches, pairing.live = [match.public_id for match in record.rows], record.is_live
    winners = record.winners
    pairing.first_wins = winners.count(pairing.first.side)
    pairing.draws = winners.count(None)
    pairing.second_wins = len(winners) - pairing.first_wins - pairing.draws


def judge(tournament: Tournament, pairing: Pairing, record: Record) -> Verdict | None:
    """None if it needs another match. None of its matches is live."""
    sides = [entrant.side for entrant in pairing.entrants]
    if record.rows and (seat := _absent_seat(record.rows[-1], record.played[-1])) is not None:
        absent = record.played[-1].sides[seat]
        return forfeit([side != absent for side in sides], Reason.NO_SHOW)
    score = series.score(tournament.best_of, sides, record.winners, tournament.is_knockout)
    if score.finished:
        return Verdict(_leader(pairing) or Outcome.DRAW, Reason.PLAYED)
    if len(record.rows) >= tournament.best_of + MOST_REPLAYS:
        return Verdict(_leader(pairing) or _if_level(tournament, pairing), Reason.UNDECIDED)
    return None


def rests_on_matches(pairing: Pairing, record: Record) -> bool:
    """Whether an annulment can have changed its outcome."""
    if pairing.reason == Reason.NO_SHOW:  # it may have been lost on time, without a move
        return bool(record.rows and record.rows[-1].annulled_at)
    return pairing.reason in (Reason.PLAYED, Reason.UNDECIDED, Reason.ANNULLED)


def after_annulment(tournament: Tournament, pairing: Pairing) -> Verdict:
    """When it is too late to play again, the matches that are left decide."""
    is_drawn = (pairing.first_wins or pairing.draws) and not tournament.is_knockout
    level = Outcome.DRAW if is_drawn else Outcome.NEITHER
    return Verdict(_leader(pairing) or level, Reason.ANNULLED)


def forfeit(are_there: list[bool], reason: Reason) -> Verdict:
    """Of the first and the second player, at least one is not there."""
    first, second = are_there
    return Verdict(
        Outcome.FIRST if first else Outcome.SECOND if second else Outcome.NEITHER, reason
    )


def _leader(pairing: Pairing) -> Outcome | None:
    if pairing.first_wins == pairing.second_wins:
        return None
    return Outcome.FIRST if pairing.first_wins > pairing.second_wins else Outcome.SECOND


def _if_level(tournament: Tournament, pairing: Pairing) -> Outcome:
    if not tournament.is_knockout:
        return Outcome.DRAW
    better = min(pairing.entrants, key=lambda entrant: entrant.seed or 0)
    return Outcome.FIRST if better == pairing.first else Outcome.SECOND


def _absent_seat(match: Match, played: Played) -> int | None:
    """The seat that lost by the clock without ever moving. A rated match is then void."""
    assert match.result
    reason = match.result["reason"]
    if match.annulled_at or reason not in ("timeouts", "abandoned", "voided"):
        return None
    entries = Entry.objects.filter(match=match).order_by("ply").values_list("seat", "action")
    log = [(seat, msgspec.json.decode(action)) for seat, action in entries]
    seat, last = log[-1]
    if reason == "voided":  # it has no seat if a moderator or a fault ended it
        return 1 - seat if seat is not None and last.get("played") else seat
    has_moved = any(mover == seat and each["type"] not in _NOT_MOVES for mover, each in log)
    has_lost = played.winner not in (None, played.sides[seat or 0])
    return seat if has_lost and not has_moved else None
