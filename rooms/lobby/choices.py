"""What a player brings to a match: a hero, or a deck with its hero.

A seat or a ticket holds only a deck's id, so a match is dealt the deck as it stands at the deal.
"""

from collections.abc import Collection
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from decks import playing, plays, sets
from games.interface import CardSource, Game, Json
from rooms.lobby.locked_room import LockedRoom
from rooms.lobby.seating import Reservation
from rooms.models import Member, Notice, Ticket


class Choice(NamedTuple):
    """Both are empty if nothing was asked for."""

    hero: str = ""
    deck: str = ""


NO_CHOICE = Choice()


class Decks(NamedTuple):
    """What a match is dealt from. Both are empty in a game without decks."""

    card_set: CardSource | None
    lists: dict[Member, dict[str, int]]
    may_be_listed: bool = True  # or else the match would give away the id of an unlisted set


def assign(
    holder: Member | Ticket, wanted: Choice, game: Game[Any], options: Json, chooser: int
) -> None:
    """With nothing `wanted`, the holder keeps what they had, or else gets the default."""
    if wanted == NO_CHOICE:
        wanted = Choice(holder.hero, holder.deck)
    if not game.uses_decks:
        holder.hero = _hero_for(game, wanted.hero)
        return
    version = _version_for(options)
    is_bot = holder.user_id is None
    deck_id = wanted.deck or playing.starter_for(version, wanted.hero, at_random=is_bot)
    holder.hero, holder.deck = playing.playable(version, deck_id, chooser).hero, deck_id


def complete(wanted: Choice, game: Game[Any], options: Json, user_id: int) -> Choice:
    """As a seat would hold it, for somebody who has none yet."""
    holder = Member(user_id=user_id)
    assign(holder, wanted, game, options, user_id)
    return Choice(holder.hero, holder.deck)


def reserved_with(room: LockedRoom, reservation: Reservation) -> Choice:
    """A deck that has broken since does not keep them out: they can change it before `ready`."""
    user_id, hero, deck = reservation.user_id, reservation.hero, reservation.deck
    assert user_id
    try:
        return complete(Choice(hero, deck), room.game, room.all_options, user_id)
    except Refusal:
        tell_of_refusal(user_id, deck, room.time.now())
        return NO_CHOICE


def confirm(room: LockedRoom, member: Member) -> None:
    """Refuse somebody whose deck or set has been deleted or broken since they chose it."""
    if room.game.uses_decks:
        version = _version_for(room.all_options)
        if member.seat is not None and not (room.pairing or room.retry):
            _current_list(room, member, version)


def may_be_public(game: Game[Any], options: Json) -> None:
    if game.uses_decks and not sets.is_listed(_version_for(options)):
        raise Refusal("bad_request", _("A public room needs a set that is in the gallery."))


def gather(room: LockedRoom, members: Collection[Member]) -> Decks | None:
    """None if the set or a deck can no longer be played. Whoever brought such a deck has lost
    their seat."""
    if not room.game.uses_decks:
        return Decks(None, {})
    plays.hold(room.all_options["set"])
    version, lists = sets.latest(room.all_options["set"]), {}
    if sets.why_unplayable(version):
        return None
    if room.pairing:
        return _fixed_decks(room, room.pairing.set_version, members)
    for member in members:
        is_lost = playing.is_starter(member.deck) and member.deck not in version.starter_names
        if is_lost and member.bot_level:  # a new version has dropped or renamed its hero
            member.deck = playing.starter_for(version, None, at_random=True)
            room.save(member)
        try:
            lists[member] = _current_list(room, member, version)
        except Refusal:
            if member.user_id:
                tell_of_refusal(member.user_id, member.deck, room.time.now())
                room.unseat(member)
            else:
                tell_of_refusal(room.host_id, None, room.time.now())
                room.remove(member)
    if len(lists) < len(members):
        return None
    return Decks(version.source, lists, sets.is_listed(version))


def is_playable(ticket: Ticket, options: Json) -> bool:
    try:
        if ticket.deck:
            playing.playable(sets.latest(options["set"]), ticket.deck, ticket.user_id)
    except Refusal:
        return False
    return True


def tell_of_refusal(user_id: int, deck_id: str | None, now: int) -> None:
    Notice.objects.create(user=user_id, event="deck_refused", args={"deck": deck_id}, at=now)


def _fixed_decks(room: LockedRoom, number: int | None, members: Collection[Member]) -> Decks:
    version = sets.find(room.all_options["set"], number)
    assert version  # only deleting the set removes one
    lists = {member: dict(room.reservation_of(member).cards or {}) for member in members}
    return Decks(version.source, lists, sets.is_listed(version))


def _version_for(options: Json) -> sets.Version:
    version = sets.find(options["set"])
    if version is None:
        raise Refusal("bad_request", "`set` must be the id of a set of cards.")
    if closed := sets.why_unplayable(version):
        raise closed
    return version


def _current_list(room: LockedRoom, member: Member, version: sets.Version) -> dict[str, int]:
    """A bot's deck must be the present host's, or others could read a former host's changes."""
    deck = playing.playable(version, member.deck, member.user_id or room.host_id)
    if member.hero != deck.hero:
        member.hero = deck.hero
        room.save(member)
    return deck.cards


def _hero_for(game: Game[Any], wanted: str) -> str:
    """Empty in a game without heroes, whatever was asked for."""
    heroes: dict[str, str] = {hero["name"].lower(): hero["name"] for hero in game.heroes()}
    if not heroes:
        return ""
    name = wanted.lower() or next(iter(heroes))
    if name not in heroes:
        raise Refusal("bad_request", f"`hero` must be one of: {', '.join(heroes)}.")
    return heroes[name]
