"""Quick match. Tickets are rows, and a pairing spends them in the transaction that starts it."""

import secrets
from collections.abc import Container, Iterator, Sequence
from itertools import islice

from django.db.models import Count, Exists, F, OuterRef

from accounts import blocks
from accounts.models import User
from accounts.refusals import Refusal
from games import catalog
from matches import ratings
from matches.options import options_for
from rooms.lobby import admission, choices, membership, status
from rooms.lobby.change import Change, RaceLostError
from rooms.lobby.choices import Choice
from rooms.lobby.formats import format_of
from rooms.lobby.locked_room import Plan
from rooms.models import Member, Presence, Process, Ticket, Walkout
from rooms.realtime.heartbeat import FRESH_MS
from rooms.realtime.queries import lock

FIRST_RATING_GAP = 100
RATING_GAP_PER_SECOND = 50
MOST_TICKETS_AT_ONCE = 200
MOST_PAIRS_AT_ONCE = 25
WALKOUT_MEMORY_MS = 24 * 3600 * 1000
FIRST_PAUSE_MS = 30_000
LONGEST_PAUSE_MS = 3600 * 1000


def enter(change: Change, game: str, choice: Choice) -> None:
    rules = catalog.latest(game)
    options = options_for(rules, {})
    if rules.seats > 2 or rules.open_table or rules.ante(options):
        raise Refusal("no_queue")
    admission.may_play(change.standing, game)
    user = User.objects.get(pk=change.visitor)
    if user.bot:
        raise Refusal("people_only")
    waiting_since = Ticket.objects.filter(user=user, game=game).values_list("since").first()
    change.lock()
    if change.standing.in_the_queue and not waiting_since:  # for another game, in another tab
        status.announce(user.pk, change.now)
    membership.step_out(change)
    _refuse_during_pause(user, change.now)
    ticket = Ticket(
        user=user,
        game=game,
        rating=round(ratings.current(user.pk, game).rating),
        since=waiting_since[0] if waiting_since else change.now,
    )
    choices.assign(ticket, choice, rules, options, user.pk)
    ticket.save()


def leave(change: Change) -> None:
    if Ticket.objects.filter(user=change.visitor).delete()[0]:
        status.announce(change.visitor, change.now)


def pair(change: Change) -> None:
    # After an outage or a start, only a beat from since then is proof of life.
    alive = Process.objects.filter(beat_at__gte=change.now - FRESH_MS, beat_at__gt=F("renewed_at"))
    connected = Presence.objects.filter(visitor=OuterRef("user"), process__in=alive.values("pk"))
    in_a_room = Member.objects.filter(visitor=OuterRef("user"))
    lock(Ticket.objects.all())
    waiting = Ticket.objects.filter(Exists(connected), ~Exists(in_a_room), user__bot=False)
    waiting = waiting.filter(game__in=catalog.names())
    tickets = list(waiting.select_related("user").order_by("since")[:MOST_TICKETS_AT_ONCE])
    apart = blocks.among([ticket.user_id for ticket in tickets])
    for couple in islice(couples(tickets, change.now, apart), MOST_PAIRS_AT_ONCE):
        _start(change, couple)


def worth_pairing() -> bool:
    return Ticket.objects.values("game").annotate(n=Count("pk")).filter(n__gt=1).exists()


def couples(
    oldest_first: Sequence[Ticket], now: int, apart: Container[frozenset[int]] = ()
) -> Iterator[list[Ticket]]:
    """Whoever has waited longest gets the nearest rating within their reach."""
    waiting = list(oldest_first)
    while waiting:
        first = waiting.pop(0)
        reach = FIRST_RATING_GAP + RATING_GAP_PER_SECOND * max(0, now - first.since) / 1000
        gaps = {other: abs(other.rating - first.rating) for other in waiting}
        near = [other for other in waiting if other.game == first.game and gaps[other] <= reach]
        near = [other for other in near if frozenset((first.user_id, other.user_id)) not in apart]
        if near:
            second = min(near, key=gaps.__getitem__)
            waiting.remove(second)
            yield [first, second]


def forget_walkouts(now: int) -> None:
    Walkout.objects.filter(at__lt=now - WALKOUT_MEMORY_MS).delete()


def _start(change: Change, couple: list[Ticket]) -> None:
    game = catalog.latest(couple[0].game)
    rated = game.rated and not any(ticket.user.guest for ticket in couple)
    options = options_for(game, {"rated": rated})
    if refused := [ticket for ticket in couple if not choices.is_playable(ticket, options)]:
        _spend(refused)
        for ticket in refused:
            choices.tell_of_refusal(ticket.user_id, ticket.deck, change.now)
            status.announce(ticket.user_id, change.now)
        return
    _spend(couple)
    secrets.SystemRandom().shuffle(couple)  # seat 0 has the edge
    room = membership.build(change, Plan(game.name, options, quick=True), couple[0].user_id)
    for seat, ticket in enumerate(couple):
        who = {
            "visitor": ticket.user_id,
            "user": ticket.user,
            "hero": ticket.hero,
            "deck": ticket.deck,
        }
        room.save(Member(room=room.row, player=True, seat=seat, **who))
    format_of(room).start_if_due(room)


def _spend(tickets: list[Ticket]) -> None:
    # A ticket made after the lock was taken is not locked: spend it, or start again.
    if Ticket.objects.filter(pk__in=[ticket.pk for ticket in tickets]).delete()[0] != len(tickets):
        raise RaceLostError


def _refuse_during_pause(user: User, now: int) -> None:
    """The first walkout of a day is forgiven. Each further one doubles the wait."""
    recent = Walkout.objects.filter(user=user, at__gte=now - WALKOUT_MEMORY_MS)
    times = list(recent.values_list("at", flat=True))
    if len(times) > 1:
        pause = min(FIRST_PAUSE_MS << (len(times) - 2), LONGEST_PAUSE_MS)
        if (left := max(times) + pause - now) > 0:
            raise Refusal("queue_paused", retry_after_ms=left)
