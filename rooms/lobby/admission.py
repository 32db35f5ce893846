"""Who may come into a room, beyond there being a seat."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from django.conf import settings
from django.db.models import OuterRef, QuerySet, Subquery
from django.utils.translation import gettext as _

from accounts import blocks, sanctions, sql
from accounts.guards import limits
from accounts.models import Block, Sanction, User
from accounts.refusals import Refusal
from games.catalog import is_offered
from rooms.lobby.addresses import Address
from rooms.lobby.locked_room import LockedRoom
from rooms.lobby.standing import Standing
from rooms.models import Challenge, Member, Room

BOT_GAMES_PER_ADDRESS = 60
Refusals = dict[int, dict[int, dict[str, str]]]  # user -> room -> call -> code


def may_play(standing: Standing, game: str, rated: bool = False) -> None:
    if not is_offered(game, standing.withheld_games or ()):
        raise Refusal("game_not_offered")
    if standing.guest and not standing.guests_may_play:
        raise Refusal("registered_only", _("This site has no guests. Create an account first."))
    if standing.guest and rated:
        raise Refusal("registered_only")


def may_speak(user_id: int, in_public: bool) -> None:
    if mute := sanctions.standing(user_id, Sanction.Kind.MUTE):
        raise Refusal("muted", mute.explain())
    if in_public and User.objects.filter(pk=user_id, guest=True).exists():
        raise Refusal("registered_only", _("Create an account to shout, or to name a public room."))


def may_enter(room: LockedRoom, visitor: int, standing: Standing, call: str) -> None:
    if standing.has_blocks or visitor in room.row.barred:
        refuse_if_kept_out(room.row.pk, visitor, call)


def refuse_if_kept_out(room_id: int, visitor: int, call: str) -> None:
    if code := refusals([room_id], [visitor])[visitor][room_id].get(call):
        raise Refusal(code)


def refusals(room_ids: Collection[int], users: QuerySet[Any, Any] | Collection[int]) -> Refusals:
    """Whom a removal or a block keeps out of these rooms: these users at least."""
    found: Refusals = defaultdict(lambda: defaultdict(dict))
    members = Member.objects.filter(room__in=room_ids)
    for inside, outside in (("blocker", "blocked"), ("blocked", "blocker")):
        place = members.filter(visitor=OuterRef(inside))
        pairs = Block.objects.filter(
            **{f"{inside}__in": members.values("user"), f"{outside}__in": users}
        ).values_list(outside, Subquery(place.values("room")), Subquery(place.values("player")))
        for user_id, room_id, player in pairs:
            found[user_id][room_id]["join_room"] = "blocked"
            if player:  # two spectators who have fallen out may both watch: neither hears the other
                found[user_id][room_id]["watch"] = "blocked"
    rooms, columns = Room.objects.filter(pk__in=room_ids), ("pk", "barred", "reserved", "pairing")
    for room_id, barred, reserved, pairing in rooms.values_list(*columns):
        for user_id in barred:
            found[user_id][room_id] = {"join_room": "removed", "watch": "removed"}
        for user_id, *_choice in reserved or ():
            # No spectator keeps them from their seat, and in a tournament no opponent does.
            if pairing or "watch" not in found[user_id][room_id]:
                found[user_id].pop(room_id, None)
    return found


def may_start(room: LockedRoom, user_id: int) -> None:
    """Things may have changed since they sat down."""
    may_play(Standing.of(user_id), room.game.name)
    # A tournament has few bots, and its player would forfeit.
    if not room.pairing and any(member.bot_level for member in room.seated):
        may_add_bot(user_id)


def may_add_bot(user_id: int) -> None:
    if not settings.RATE_LIMITS:
        return
    address = User.objects.filter(pk=user_id).values("last_address")
    bots = Member.objects.filter(visitor=None, room__host__last_address__in=address)
    if bots.filter(room__match__status="live").count() >= BOT_GAMES_PER_ADDRESS:
        raise Refusal("rate_limited", _("Too many games against bots from your network."), 30_000)


def find(place: Address, visitor: int, address: str, now: int) -> int | Challenge:
    """A room's id, or an offer. There are fewer than a million codes, so wrong ones are counted.

    Not inside a transaction.
    """
    charges = [(limits.CODES_PER_VISITOR, visitor), (limits.CODES_PER_ADDRESS, address)]
    where = f"FROM rooms_room WHERE {place.column} = %s"
    room_id, reserved = next(iter(sql.select("id, {json}(reserved)", where, place.value)), (0, ()))
    # Or anybody on a club's network could keep its players from their boards.
    if not any(user_id == visitor for user_id, *_choice in reserved or ()):
        limits.check(charges)
    if room_id:
        return int(room_id)
    if place.column == "code" and (offer := _offer(place.value, visitor, now)):
        return offer
    limits.spend(charges)
    raise Refusal("room_not_found")


def _offer(code: str, visitor: int, now: int) -> Challenge | None:
    """Across a block it is as if it had been withdrawn."""
    offers = Challenge.objects.filter(is_offer=True, code=code)
    offer = (offers.open(now) | offers.filter(status=Challenge.Status.ACCEPTED)).first()
    if offer and visitor != offer.recipient_id and blocks.between(offer.sender_id, [visitor]):
        return None
    return offer
