"""Making a challenge or an offer."""

from typing import NamedTuple

from django.utils.translation import gettext_noop as _

from accounts import blocks, friends
from accounts.models import User
from accounts.refusals import Refusal
from games import catalog
from games.interface import Json
from matches.options import is_slow
from rooms.lobby import addresses, admission, choices
from rooms.lobby.challenges import changes, describing, quotas
from rooms.lobby.change import Change, RaceLostError
from rooms.lobby.choices import Choice
from rooms.models import Challenge, Receipt, Room
from rooms.play import slow


class Request(NamedTuple):
    game: str
    options: Json
    choice: Choice
    address: str
    idempotency_key: str | None


def challenge(change: Change, request: Request, username: str, user_id: int | None) -> Json:
    game = catalog.latest(request.game)
    if game.seats != 2 or game.open_table:
        raise Refusal("bad_request", _("Only a game for two can be played by challenge."))
    meant = User.objects.filter(pk=user_id) if user_id else User.objects.holding(username)
    recipient = meant.filter(deleted=False).first()
    if recipient is None:
        raise Refusal("player_not_found")
    if recipient.pk == change.visitor:
        raise Refusal("bad_request", _("You cannot challenge yourself."))
    changes.lock_users([change.visitor, recipient.pk])
    if earlier := _made_before(change, request, is_offer=False):
        return describing.describe(earlier, change.now)

    row = _draft(change, request)
    are_friends = friends.are_friends(change.visitor, recipient.pk)
    _refuse_if_unwelcome(change, row, recipient, are_friends)
    row.recipient, row.to_stranger = recipient, not (are_friends or recipient.bot)
    if same := _same_and_open(row):
        same.hero, same.deck = row.hero, row.deck
        same.save(update_fields=["hero", "deck"])
        return _answer(change, request, same)
    quotas.charge_for_challenge(row, request.address)
    return _store(change, request, row)


def offer(change: Change, request: Request, public: bool) -> Json:
    changes.lock_users([change.visitor])
    if earlier := _made_before(change, request, is_offer=True):
        return describing.describe(earlier, change.now)
    row = _draft(change, request)
    if public:
        choices.may_be_public(catalog.latest(row.game), row.options)
    row.is_offer, row.public, row.code = True, public, addresses.new_code(addresses.OFFER_CODES)
    if Room.objects.filter(code=row.code).exists():  # stored when rooms had all the codes
        raise RaceLostError
    quotas.charge_for_offer(row, request.address)
    return _store(change, request, row)


def _draft(change: Change, request: Request) -> Challenge:
    game, options = catalog.latest(request.game), request.options
    changes.refuse_if_shut_out(change.visitor)
    admission.may_play(change.standing, game.name, options["rated"])
    if is_slow(options):
        slow.refuse_if_full([change.visitor])
    hero, deck = choices.complete(request.choice, game, options, change.visitor)
    return Challenge(
        sender=User.objects.get(pk=change.visitor),
        game=game.name,
        options=options,
        hero=hero,
        deck=deck,
        created_at=change.now,
        changed_at=change.now,
        expires_at=change.now + changes.OPEN_MS,
    )


def _refuse_if_unwelcome(change: Change, row: Challenge, to: User, are_friends: bool) -> None:
    """It does not ask whether the recipient has blocked the caller, who must not find out."""
    if blocks.has_blocked(change.visitor, to.pk):
        raise Refusal("blocked", _("You have blocked that player. Unblock them first."))
    wanted = to.challenges_from == User.Challengers.ANYBODY or (
        to.challenges_from == User.Challengers.FRIENDS and are_friends
    )
    cannot_play = changes.is_shut_out(to.pk) or (to.guest and not change.standing.guests_may_play)
    if cannot_play or not wanted:
        raise Refusal("not_accepting")
    if to.guest and row.options["rated"]:
        raise Refusal("registered_only", _("That player is a guest, so it cannot be rated."))


def _same_and_open(row: Challenge) -> Challenge | None:
    """A person who gets the same challenge twice has met a double click. A bot plays both."""
    if row.recipient is None or row.recipient.bot:
        return None
    sent = Challenge.objects.filter(sender=row.sender, recipient=row.recipient, game=row.game)
    found = sent.open(row.created_at).select_for_update()
    return next((each for each in found if each.options == row.options), None)


def _made_before(change: Change, request: Request, is_offer: bool) -> Challenge | None:
    if request.idempotency_key is None:
        return None
    receipt = Receipt.objects.filter(visitor=change.visitor, key=request.idempotency_key)
    return Challenge.objects.filter(pk__in=receipt.values("challenge"), is_offer=is_offer).first()


def _store(change: Change, request: Request, row: Challenge) -> Json:
    row.save(force_insert=True)
    changes.announce(row, change.now)
    return _answer(change, request, row)


def _answer(change: Change, request: Request, row: Challenge) -> Json:
    if key := request.idempotency_key:
        made = {"at": change.now, "challenge": row.pk}
        Receipt.objects.update_or_create(made, visitor=change.visitor, key=key)
    return describing.describe(row, change.now)
