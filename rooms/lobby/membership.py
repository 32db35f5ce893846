"""Coming into rooms and leaving them."""

from accounts import names, sql
from accounts.refusals import Refusal
from games import catalog
from games.interface import Json
from rooms.lobby import addresses, admission, choices, permissions
from rooms.lobby.change import Change
from rooms.lobby.choices import NO_CHOICE, Choice
from rooms.lobby.formats import format_of, level
from rooms.lobby.locked_room import LockedRoom, Plan
from rooms.lobby.permissions import enforce
from rooms.lobby.seating import PairingTerms, Reservation
from rooms.models import Member, Room, Ticket


def create(change: Change, plan: Plan, choice: Choice = NO_CHOICE, seat: int = 0) -> None:
    if change.standing.in_a_room:
        change.lock()
    step_out(change)
    if plan.public:
        choices.may_be_public(catalog.latest(plan.game), plan.options)
    name_key = names.key(plan.name) if plan.public and plan.name else None
    if name_key:
        admission.may_speak(change.visitor, in_public=True)
    if name_key and Room.objects.filter(name_key=name_key).exists():
        raise Refusal("name_taken")
    sit_down(change, build(change, plan, change.visitor, name_key), seat, choice)


def create_for_level(change: Change, game: str, number: int) -> None:
    create(change, level.plan(change.visitor, game, number))


def build(change: Change, plan: Plan, host_id: int, name_key: str | None = None) -> LockedRoom:
    row = Room(
        **plan._asdict(),
        code=addresses.new_code(),
        name_key=name_key,
        host_id=host_id,
        changed_at=change.now,
    )
    sql.insert(row)
    change.rooms[row.pk] = LockedRoom(row, change.time, is_new=True)
    return change.rooms[row.pk]


def reserve(
    change: Change,
    game: str,
    options: Json,
    seats: list[Reservation],
    pairing: PairingTerms | None = None,
) -> LockedRoom:
    """A room in which only these can sit. Its match starts once all are ready."""
    plan = Plan(game, options, start=Room.Start.READY, reserved=seats, pairing=pairing)
    room = build(change, plan, next(kept.user_id for kept in seats if kept.user_id))
    for seat, kept in enumerate(seats):
        if kept.bot_level:
            bot = Member(room=room.row, bot_level=kept.bot_level, hero=kept.hero, deck=kept.deck)
            bot.player, bot.seat, bot.ready = True, seat, True
            room.save(bot)
    return room


def join(change: Change, room_id: int, choice: Choice) -> None:
    room = _lock(change, room_id)
    if not change.role_in(room).inside:
        step_out(change)
    if enforce(permissions.join_room(room, change.role_in(room))):
        kept = room.reserved_seat(change.visitor) if room.match_id is None else None
        sit_down(change, room, room.free_seats[0] if kept is None else kept, choice)


def watch(change: Change, room_id: int) -> None:
    room = _lock(change, room_id)
    if enforce(permissions.watch(room, change.role_in(room))):
        step_out(change)
        admission.may_enter(room, change.visitor, change.standing, "watch")
        room.save(
            Member(room=room.row, visitor=change.visitor, user_id=change.user_id, player=False)
        )


def leave(change: Change) -> None:
    room, member = change.own_room()
    enforce(permissions.leave_room(room, change.role_in(room)))
    room.remove(member)


def close(change: Change) -> None:
    room, _ = change.own_room()
    enforce(permissions.close_room(room, change.role_in(room)))
    room.delete()


def sit_down(change: Change, room: LockedRoom, seat: int, choice: Choice) -> None:
    admission.may_play(change.standing, room.game.name, room.options.rated)
    if not room.is_new:
        admission.may_enter(room, change.visitor, change.standing, "join_room")
    member = change.member or Member(room=room.row, visitor=change.visitor, user_id=change.user_id)
    member.player, member.seat, member.part, member.away_since = True, seat, "", None
    if room.pairing:
        kept = room.reservation_of(member)
        member.hero, member.deck = kept.hero, kept.deck
    elif not room.retry:  # whose heroes and decks are those of the earlier match
        if choice == NO_CHOICE and room.keeps_seats and not member.hero:
            choice = choices.reserved_with(room, room.reserved[seat])
        choices.assign(member, choice, room.game, room.all_options, change.visitor)
    room.save(member)
    format_of(room).start_if_due(room)


def step_out(change: Change) -> None:
    """Leave the queue, a room that the caller only watches, a level, a retry, a match that is
    over, or a seat that is kept for them."""
    if change.standing.in_the_queue:
        Ticket.objects.filter(user=change.visitor).delete()
    if change.member is None:
        return
    room = change.rooms[change.member.room_id]
    awaits_first_match = change.member.seat is not None and room.match_id is None
    would_lose_seat = awaits_first_match and not room.reserved
    if would_lose_seat or permissions.leave_room(room, change.role_in(room)):
        raise Refusal("already_in_room")
    room.remove(change.member)
    change.member = None


def _lock(change: Change, room_id: int) -> LockedRoom:
    change.lock(room_id)
    if room_id not in change.rooms:
        raise Refusal("room_not_found")
    return change.rooms[room_id]
