"""Brings a tournament's pairings up to date: with their matches, their players and the time."""

from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Q
from django.forms import model_to_dict

from rooms.lobby.change import Change
from rooms.lobby.formats import format_of
from rooms.lobby.locked_room import LockedRoom
from rooms.play import downtime
from rooms.play.clock import ABSENCE_MS
from tournaments import changes
from tournaments.engine import calling, results
from tournaments.engine.results import Record, Verdict
from tournaments.models import Entrant, Pairing, Tournament
from tournaments.pairing.field import Outcome

NO_SHOWS_TO_WITHDRAW = 2
MOST_PER_STEP = 8  # on SQLite, live moves wait for a step

Reason = Pairing.Reason


class Service(NamedTuple):
    """What the heartbeat knows of the site."""

    served_until: int
    renewed_at: int  # after an outage, a lost process or an overload


class Boards:
    def __init__(self, change: Change, tournament: Tournament, service: Service) -> None:
        """A time to show up has passed only once the site has been in service for a while."""
        self._change, self._tournament = change, tournament
        self._downtime = downtime.total()
        self._allowed = 1000 * tournament.show_up_seconds
        self._spared_until = service.renewed_at + min(self._allowed, ABSENCE_MS)
        is_spared = service.served_until < self._spared_until
        self._passed = 0 if is_spared else service.served_until - self._downtime
        self._is_running = tournament.status == Tournament.Status.RUNNING
        self._is_going = self._is_running and tournament.paused_at is None

    def update(self, changed: Collection[str]) -> set[str]:
        """`changed` are the pairings whose matches or rooms have. Returns those that must wait."""
        wanted = self._tournament.pairings.filter(Q(series__in=changed) | self._needs_attention())
        found = list(wanted.select_related("first", "second")[: MOST_PER_STEP + 1])
        pairings = found[:MOST_PER_STEP]
        if not pairings:
            return set()
        if room_ids := [each.room for each in pairings if each.room]:
            self._change.lock_rooms(room_ids)
        records = results.read([each.series for each in pairings])
        told: list[int] = []
        for pairing in pairings:
            before = model_to_dict(pairing)
            self._update(pairing, records[pairing.series])
            if model_to_dict(pairing) != before:
                pairing.save()
                told += pairing.user_ids
        changes.tell(told, self._change.now)
        if len(found) <= MOST_PER_STEP:
            return set()
        changes.wake(self._tournament.pk)
        return set(changed).difference(["", *(each.series for each in pairings)])

    def next_deadline(self) -> int | None:
        awaited = self._tournament.pairings.filter(outcome="", show_up_by__isnull=False)
        first = awaited.order_by("show_up_by").values_list("show_up_by", flat=True).first()
        return None if first is None else max(first + self._downtime, self._spared_until)

    def _needs_attention(self) -> Q:
        has_room = Q(room__isnull=False)
        if not self._is_running:
            return has_room
        both_in = Q(first__status=Entrant.Status.ACTIVE, second__status=Entrant.Status.ACTIVE)
        overdue = Q(show_up_by=None) | Q(show_up_by__lte=self._passed)
        waiting = Q(outcome="", live=False) & (~both_in | overdue if self._is_going else ~both_in)
        return waiting | (has_room & ~Q(outcome=""))

    def _update(self, pairing: Pairing, record: Record) -> None:
        room = self._change.rooms.get(pairing.room or 0)
        if room is None:
            pairing.room = None
        if room is None or len(record.rows) > len(pairing.matches) or record.is_live:
            pairing.show_up_by = None
        results.copy_score(pairing, record)
        if results.rests_on_matches(pairing, record) and not record.is_live:
            self._review(pairing, record)
        if self._is_running and not (pairing.outcome or record.is_live):
            if verdict := self._judge(pairing, record, room):
                self._decide(pairing, verdict)
            elif self._is_going:
                self._call(pairing, record, room)
        if pairing.outcome or not self._is_running:
            pairing.room = pairing.show_up_by = None
            if room:
                calling.release(room)

    def _review(self, pairing: Pairing, record: Record) -> None:
        """One of its matches may have been annulled. In the current round it is played again."""
        verdict = results.judge(self._tournament, pairing, record)
        if verdict is None and self._is_running and pairing.round == self._tournament.round:
            pairing.outcome = pairing.reason = ""
        else:
            verdict = verdict or results.after_annulment(self._tournament, pairing)
            pairing.outcome, pairing.reason = verdict

    def _judge(self, pairing: Pairing, record: Record, room: LockedRoom | None) -> Verdict | None:
        are_in = [entrant.is_active for entrant in pairing.entrants]
        if pairing.second is None:
            if are_in == [True]:
                return Verdict(Outcome.FIRST, Reason.BYE)
            return Verdict(Outcome.NEITHER, Reason.WITHDRAWN)
        if verdict := results.judge(self._tournament, pairing, record):
            return verdict
        if not all(are_in):
            return results.forfeit(are_in, Reason.WITHDRAWN)
        if room and self._is_overdue(pairing):
            ready = {(m.user_id, m.bot_level) for m in room.seated if m.ready}
            came = [entrant.side in ready for entrant in pairing.entrants]
            return None if all(came) else results.forfeit(came, Reason.NO_SHOW)
        return None

    def _decide(self, pairing: Pairing, verdict: Verdict) -> None:
        pairing.outcome, pairing.reason = verdict
        if verdict.reason != Reason.NO_SHOW:
            return
        missed = self._tournament.pairings.filter(reason=Reason.NO_SHOW)
        for pk in pairing.loser_ids:
            theirs = missed.filter(Q(first=pk) | Q(second=pk))
            if 1 + sum(pk in each.loser_ids for each in theirs) >= NO_SHOWS_TO_WITHDRAW:
                Entrant.objects.active().filter(pk=pk).update(status=Entrant.Status.ABSENT)

    def _call(self, pairing: Pairing, record: Record, room: LockedRoom | None) -> None:
        if not calling.needs_room(self._tournament, pairing):
            calling.start_match(self._change, self._tournament, pairing, record)
            return
        if room is None:
            calling.open_room(self._change, self._tournament, pairing, record)
        elif self._is_overdue(pairing):  # both are ready, and one is offline
            format_of(room).start_now(room)
        elif pairing.show_up_by is not None:
            return
        pairing.show_up_by = self._change.now + self._allowed - self._downtime

    def _is_overdue(self, pairing: Pairing) -> bool:
        deadline = pairing.show_up_by
        return self._is_going and deadline is not None and deadline <= self._passed
