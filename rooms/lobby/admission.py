"""Who may come into a room, beyond there being a seat."""

from django.conf import settings
from django.db.models import Q

from accounts import blocks, limits, sanctions
from accounts.models import Sanction, SiteSettings, User
from rooms.lobby.change import LockedRoom
from rooms.models import Member, Room
from rooms.refusals import Refusal

BOT_GAMES_PER_ADDRESS = 60


def may_play(user_id: int, game: str, rated: bool = False) -> User:
    user, site = User.objects.get(pk=user_id), SiteSettings.current()
    if game not in site.games:
        raise Refusal("game_not_offered")
    if user.guest and not site.guests_may_play:
        raise Refusal("registered_only", "This site has no guests. Create an account first.")
    if user.guest and rated:
        raise Refusal("registered_only")
    return user


def may_speak(user_id: int, in_public: bool) -> None:
    if mute := sanctions.standing(user_id, Sanction.Kind.MUTE):
        raise Refusal("muted", mute.explain())
    if in_public and User.objects.filter(pk=user_id, guest=True).exists():
        raise Refusal("registered_only", "Create an account to shout, or to name a public room.")


def may_enter(room: LockedRoom, user_id: int | None, as_player: bool) -> None:
    if user_id is None:
        return
    if user_id in room.row.barred:
        raise Refusal("removed")
    # Two spectators who have fallen out may watch the same match: they cannot hear each other.
    company = room.row.members.all() if as_player else room.row.members.filter(player=True)
    if blocks.between(user_id, company.values("user")):
        raise Refusal("blocked")


def may_add_bot(user_id: int) -> None:
    if not settings.RATE_LIMITS:
        return
    address = User.objects.filter(pk=user_id).values("last_address")
    bots = Member.objects.filter(visitor=None, room__host__last_address__in=address)
    if bots.filter(room__match__status="live").count() >= BOT_GAMES_PER_ADDRESS:
        raise Refusal("rate_limited", "Too many games against bots from your network.", 30_000)


def find_room(place: Q, visitor: int, address: str) -> int:
    """There are fewer than a million codes, so wrong ones are counted. Not inside a transaction."""
    charges = [(limits.CODES_PER_VISITOR, visitor), (limits.CODES_PER_ADDRESS, address)]
    limits.check(charges)
    if room_id := Room.objects.filter(place).values_list("pk", flat=True).first():
        return room_id
    limits.spend(charges)
    raise Refusal("room_not_found")
