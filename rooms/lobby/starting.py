"""Starts a room's next match, for whichever format says that it is time."""

from collections.abc import Mapping, Sequence
from datetime import timedelta

from django.utils.timesince import timeuntil
from django.utils.translation import gettext as _

from accounts import sql
from accounts.refusals import Refusal
from matches import coins, recording
from matches.models import Match, Player
from rooms.lobby import admission, choices
from rooms.lobby.locked_room import LockedRoom
from rooms.models import Member
from rooms.play import starting


def make_ready(room: LockedRoom, member: Member) -> None:
    assert member.user_id
    admission.may_start(room, member.user_id)
    choices.confirm(room, member)
    balances = stakes(room, [member])
    # Somebody whose last hand is not settled may be ready, and is dealt in once it is.
    if balances and not can_pay(room, member, balances):
        raise Refusal("too_few_coins", _why_too_few(room, member.user_id, balances[member]))
    member.ready = True
    room.save(member)


def _why_too_few(room: LockedRoom, user_id: int, balance: int) -> str:
    ante, now = room.game.ante(room.all_options), recording.to_datetime(room.time.now())
    reason = _("The ante is %(ante)s, and you have %(coins)s.") % {"ante": ante, "coins": balance}
    if ante > coins.TOPPED_UP_TO:
        return reason
    # `timeuntil` rounds down, and nobody should come back too early.
    due = now + coins.wait_for_top_up(user_id, now) + timedelta(seconds=59)
    return f"{reason} " + _("Your next top-up is in %(wait)s.") % {"wait": timeuntil(due, now)}


def make_unready(room: LockedRoom, members: Sequence[Member]) -> None:
    """Bots are always ready."""
    for member in members:
        if member.ready and member.user_id:
            member.ready = False
            room.save(member)


def stakes(room: LockedRoom, members: Sequence[Member]) -> dict[Member, int]:
    """The coins that each brings. Somebody whose last hand is not settled is left out."""
    if not (ante := room.game.ante(room.all_options)):
        return dict.fromkeys(members, 0)
    now = recording.to_datetime(room.time.now())
    people = coins.bring([member.user_id for member in members if member.user_id], ante, now)
    bots = {member: coins.BOT_COINS for member in members if member.user_id is None}
    return bots | {m: people[m.user_id] for m in members if m.user_id and m.user_id in people}


def can_pay(room: LockedRoom, member: Member, balances: Mapping[Member, int]) -> bool:
    return member in balances and balances[member] >= room.game.ante(room.all_options)


def deal(
    room: LockedRoom,
    seats: Mapping[int, Member],
    balances: Mapping[Member, int],
    series: str | None = None,
) -> None:
    """Move these members to these seats, and start their match, unless a deck stands in the way."""
    decks = choices.gather(room, seats.values())
    if decks is None:
        return
    winners = _last_winners(room)
    if any(member.seat != seat for seat, member in seats.items()):
        # No two members may share a seat even for a moment.
        room.row.members.filter(seat__isnull=False).update(seat=None)
        for seat, member in seats.items():
            member.seat = seat
            sql.update(member, "seat")
    for member in seats.values():
        member.ready, member.part = member.user_id is None, Member.Part.DEALT_IN
    dealt_in = "UPDATE rooms_member SET ready = (user_id IS NULL), part = %s WHERE id {in}"
    sql.execute(dealt_in, Member.Part.DEALT_IN.value, [member.pk for member in seats.values()])
    if not room.options.spectators:
        for member in room.players:
            if member.seat is None and member.user_id != room.host_id:
                room.remove(member)
        room.row.members.filter(player=False).delete()

    is_first = room.match_id is None
    is_public = room.pairing.listed if room.pairing else room.row.public or room.quick
    match = Match(
        game=room.game.name,
        options=room.all_options,
        listed=is_public and decks.may_be_listed,
        quick=room.quick and is_first,
        series=series,
        tournament=room.pairing.tournament if room.pairing else None,
    )
    lineup = {
        seat: starting.Seat(
            user_id=m.user_id,
            bot_level=m.bot_level,
            hero=m.hero,
            coins=balances[m],
            won_last=m in winners,
            deck=decks.lists.get(m, {}),
            deck_id=m.deck,
        )
        for seat, m in seats.items()
    }
    starting.start(match, lineup, room.time, decks.card_set)
    if is_first:  # what was said in the lobby belongs to the first match
        said = "UPDATE rooms_line SET match = %s WHERE room = %s AND match IS NULL AND NOT slow"
        sql.execute(said, match.pk, room.row.pk)
    room.begin(match)


def _last_winners(room: LockedRoom) -> list[Member]:
    if room.match_id is None:
        return []
    winners = Player.objects.filter(match=room.match_id, outcome=Player.Outcome.WIN)
    # A person may have moved to another seat since. A bot is known by its seat alone.
    known = {(p.user_id, None if p.user_id else p.seat) for p in winners}
    return [m for m in room.seated if (m.user_id, None if m.user_id else m.seat) in known]
