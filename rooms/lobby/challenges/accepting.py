"""Accepting a challenge, and taking an offer.

Each returns it as it then stands, so a repeat gets the same answer. If its sender can no longer
play it, it comes back cancelled: a refusal would roll that back.
"""

import secrets
from typing import Any

from django.utils.translation import gettext_noop as _

from accounts import blocks
from accounts.refusals import Refusal
from decks import playing, plays, sets
from games import catalog
from games.interface import Game
from matches.options import is_slow
from rooms.lobby import admission, choices, membership
from rooms.lobby.challenges import changes
from rooms.lobby.change import Change
from rooms.lobby.choices import Choice
from rooms.lobby.seating import Reservation
from rooms.lobby.standing import Standing
from rooms.models import Challenge, ChallengeQuerySet
from rooms.play import slow
from rooms.play.starting import Seat

Status = Challenge.Status


def accept(change: Change, challenge_id: int, choice: Choice) -> Challenge:
    if Challenge.objects.filter(pk=challenge_id, sender=change.visitor).exists():
        raise Refusal("bad_request", "Only the player who was challenged can accept.")
    row = _lock(change, Challenge.objects.filter(pk=challenge_id, recipient=change.visitor))
    if row is None or row.is_offer:
        raise Refusal("challenge_gone")
    if row.status != Status.OPEN:
        return row
    if blocks.has_blocked(change.visitor, row.sender_id):
        raise Refusal("challenge_gone")
    _agree(change, row, choice)
    if row.status == Status.ACCEPTED and (crossed := _crossed(row, change.now)):
        crossed.match, crossed.room, crossed.code = row.match, row.room, row.code
        changes.settle(crossed, Status.ACCEPTED, change.now)
    return row


def take(change: Change, offer_id: int, choice: Choice) -> Challenge:
    row = _lock(change, Challenge.objects.filter(pk=offer_id))
    if row and change.visitor in (row.sender_id, row.recipient_id):
        return row
    if row is None or blocks.between(row.sender_id, [change.visitor]):
        raise Refusal("room_not_found")
    if row.status == Status.ACCEPTED:
        raise Refusal("room_full", _("Somebody else has taken that offer."))
    if row.status == Status.OPEN:
        _agree(change, row, choice)
    return row


def _lock(change: Change, wanted: ChallengeQuerySet) -> Challenge | None:
    row = wanted.filter(game__in=catalog.names()).first()
    if row is None:
        return None
    changes.lock_users([row.sender_id, change.visitor])
    if catalog.latest(row.game).uses_decks:
        plays.hold(row.options["set"])
    locking = Challenge.objects.select_for_update().prefetch_related("match")
    return locking.filter(pk=row.pk).first()


def _agree(change: Change, row: Challenge, choice: Choice) -> None:
    if row.expires_at <= change.now:
        changes.settle(row, Status.EXPIRED, change.now)
        return
    game = catalog.latest(row.game)
    changes.refuse_if_shut_out(change.visitor)
    admission.may_play(change.standing, game.name, row.options["rated"])
    own = choices.complete(choice, game, row.options, change.visitor)
    if not _sender_can_play(change, row, game):
        changes.settle(row, Status.CANCELLED, change.now)
        return
    seats = [Reservation(row.sender_id, row.hero, row.deck), Reservation(change.visitor, *own)]
    secrets.SystemRandom().shuffle(seats)  # seat 0 has the edge
    if is_slow(row.options):
        _start_slow_match(change, row, game, seats)
    else:
        room = membership.reserve(change, game.name, row.options, seats)
        row.room, row.code = room.row.pk, room.row.code
    row.recipient_id = change.visitor
    changes.settle(row, Status.ACCEPTED, change.now)


def _sender_can_play(change: Change, row: Challenge, game: Game[Any]) -> bool:
    if changes.is_shut_out(row.sender_id) or blocks.has_blocked(row.sender_id, change.visitor):
        return False
    try:
        admission.may_play(Standing.of(row.sender_id), game.name)
    except Refusal:
        return False
    try:
        if is_slow(row.options):  # or else they can choose again in the room
            choices.complete(Choice(row.hero, row.deck), game, row.options, row.sender_id)
    except Refusal:
        choices.tell_of_refusal(row.sender_id, row.deck, change.now)
        return False
    return True


def _start_slow_match(
    change: Change, row: Challenge, game: Game[Any], players: list[Reservation]
) -> None:
    version = sets.latest(row.options["set"]) if game.uses_decks else None
    seats = {}
    for number, (user_id, hero, deck_id, *_fixed) in enumerate(players):
        assert user_id
        if version:
            deck = playing.playable(version, deck_id, user_id)
            seats[number] = Seat(user_id, hero=deck.hero, deck=deck.cards, deck_id=deck_id)
        else:
            seats[number] = Seat(user_id, hero=hero)
    listed = row.public and (version is None or sets.is_listed(version))
    source = version.source if version else None
    row.match = slow.start(game.name, row.options, seats, change.time, source, listed)


def _crossed(row: Challenge, now: int) -> Challenge | None:
    """Two who have sent each other the same challenge want one match, whichever is accepted."""
    back = Challenge.objects.filter(sender=row.recipient, recipient=row.sender, game=row.game)
    found = back.open(now).order_by("created_at").select_for_update()
    return next((each for each in found if each.options == row.options), None)
