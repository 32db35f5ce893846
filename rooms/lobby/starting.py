"""Starts a room's next match."""

from collections.abc import Mapping, Sequence

import msgspec

from accounts.refusals import Refusal
from games.interface import Entrant, Lineup, gettext_noop
from games.position import Position
from matches import coins, recording
from matches.models import Match, Player
from rooms.lobby import rules
from rooms.lobby.locked_room import LockedRoom
from rooms.models import Clock, Line, Member
from rooms.play import clock, faults, log


def when_due(room: LockedRoom) -> None:
    """For games that fill all their seats. The others are in `open_table`."""
    if room.game.open_table or room.free_seats or not any(m.user_id for m in room.seated):
        return
    if rules.is_due(room.seated, room.row.start, is_rematch=room.row.match_id is not None):
        with_everybody(room)


def with_everybody(room: LockedRoom) -> None:
    order, balances = room.seated, stakes(room, room.seated)
    if not all(can_pay(room, member, balances) for member in order):
        raise Refusal("too_few_coins", gettext_noop("Not everybody can pay the ante yet."))
    winners = last_winners(room)
    if room.row.match_id is not None and not room.is_level:
        order = order[1:] + order[:1]
        # No two members may share a seat even for a moment.
        room.row.members.filter(seat__isnull=False).update(seat=None)
    for seat, member in enumerate(order):
        member.seat = seat
    deal(room, order, balances, winners)


def stakes(room: LockedRoom, members: Sequence[Member]) -> dict[Member, int]:
    """The coins that each brings. Somebody whose last hand is not settled is left out."""
    if not room.game.ante(room.row.options):
        return dict.fromkeys(members, 0)
    now = recording.to_datetime(room.time.now())
    people = coins.bring([member.user_id for member in members if member.user_id], now)
    bots = {member: coins.BOT_COINS for member in members if member.user_id is None}
    return bots | {m: people[m.user_id] for m in members if m.user_id and m.user_id in people}


def can_pay(room: LockedRoom, member: Member, balances: Mapping[Member, int]) -> bool:
    return member in balances and balances[member] >= room.game.ante(room.row.options)


def last_winners(room: LockedRoom) -> list[Member]:
    if room.row.match_id is None:
        return []
    winners = Player.objects.filter(match=room.row.match_id, outcome=Player.Outcome.WIN)
    # A person may have moved to another seat since. A bot is known by its seat alone.
    known = {(p.user_id, None if p.user_id else p.seat) for p in winners}
    return [m for m in room.seated if (m.user_id, None if m.user_id else m.seat) in known]


def deal(
    room: LockedRoom,
    members: Sequence[Member],
    balances: Mapping[Member, int],
    winners: Sequence[Member],
) -> None:
    for member in members:
        member.ready, member.part = member.user_id is None, Member.Part.DEALT_IN
        member.save(update_fields=["seat", "ready", "part"])
    if not room.options.spectators:
        room.row.members.filter(seat=None).exclude(user=room.row.host_id).delete()

    by_seat = {member.seat: member for member in members if member.seat is not None}
    entrants = {seat: Entrant(m.hero, balances[m]) for seat, m in by_seat.items()}
    lineup = Lineup(
        [entrants.get(seat) for seat in range(room.game.seats)],
        room.row.options,
        tuple(seat for seat, member in by_seat.items() if member in winners),
    )
    match = Match(
        game=room.game.name,
        rules_version=room.game.rules_version,
        options=room.row.options,
        listed=room.row.public or room.row.quick,
        quick=room.row.quick and room.row.match_id is None,
    )
    for_coins = room.game.ante(match.options) > 0
    brought = {seat: balances[member] if for_coins else None for seat, member in by_seat.items()}
    position = _set_up(room, match, lineup, brought)
    now = room.time.now()  # not earlier: waiting for a lock must not shorten the first turn
    sitters = [
        recording.Participant(seat, member.user_id, member.bot_level, brought[seat])
        for seat, member in by_seat.items()
    ]
    recording.begin(match, sitters, now)

    first = by_seat.get(position.turn) if position and position.turn is not None else None
    allowance = (position and clock.allowance(position, room.options)) or 0
    room.clock = Clock.objects.create(
        match=match,
        deadline=now + allowance,
        allowance=allowance,
        bot_due=now + clock.BOT_OVERDUE_MS if first and first.bot_level else None,
    )
    if room.row.match_id is None:  # what was said in the lobby belongs to the first match
        Line.objects.filter(room=room.row.pk, match=None).update(match=match.pk)
    room.row.match, room.changed = match, True
    if position is None:
        log.void(match.pk, room.time)


def _set_up(
    room: LockedRoom, match: Match, lineup: Lineup, brought: faults.Stakes
) -> Position | None:
    """None if the game's code fails."""
    try:
        # Through JSON, so that the deal sees here what it will see when it is read back.
        match.setup = msgspec.json.decode(msgspec.json.encode(room.game.setup(lineup)), type=dict)
        position = Position.deal(room.game, bytes(match.seed), match.setup)
        faults.check(position, brought)
    except Exception:
        faults.report(match, 0, "the deal")
        return None
    return position
