"""Entering a tournament and leaving it. Each function is given it locked."""

from django.db.models import Max
from django.utils.translation import gettext as _

from accounts import blocks
from accounts.models import User
from accounts.refusals import Refusal
from decks import playing, sets
from games import catalog
from matches import ratings
from rooms.lobby import admission, choices
from rooms.lobby.choices import NO_CHOICE, Choice
from rooms.lobby.standing import Standing
from rooms.play import slow
from tournaments import changes, permissions
from tournaments.models import Entrant, Tournament

MOST_ENTERED = 20  # by one user, of those that are under way

Status = Entrant.Status


def enter(tournament: Tournament, user: User, choice: Choice, now: int) -> None:
    """Until the start, entering again changes the hero and the deck."""
    own = tournament.entrants.filter(user=user).first()
    if own and own.is_active:
        permissions.enforce(permissions.under_way(tournament))
    else:
        _admit(tournament, user, own)
    entrant = own or Entrant(tournament=tournament, user=user)
    if own is None or (choice != NO_CHOICE and own.seed is None):
        _choose(tournament, entrant, choice, user.pk)
        entrant.rating = round(ratings.current(user.pk, tournament.game).rating)
    elif not _is_same(choice, own):
        raise Refusal("in_tournament")
    _store(tournament, entrant)
    User.objects.filter(pk=user.pk, has_history=False).update(has_history=True)
    changes.tell([user.pk], now)


def add_bot(tournament: Tournament, level: str, choice: Choice) -> None:
    """A tournament has one bot of each level at most, so a repeat adds none."""
    bot = tournament.entrants.filter(user=None, bot_level=level).first()
    if not (bot and bot.is_active):
        permissions.enforce(permissions.enter(tournament, bot, _players(tournament)))
    if bot is None:
        bot = Entrant(tournament=tournament, bot_level=level)
        _choose(tournament, bot, choice, tournament.organiser_id)
    _store(tournament, bot)


def withdraw(tournament: Tournament, entrant: Entrant, status: Status, now: int) -> None:
    """A match that they are playing goes on, and counts."""
    permissions.enforce(permissions.under_way(tournament))
    if entrant.status == Status.REMOVED:
        return
    if entrant.seed is None and status == Status.WITHDRAWN:
        entrant.delete()
    else:
        entrant.status = status
        entrant.save()
    changes.tell([entrant.user_id], now)


def _admit(tournament: Tournament, user: User, earlier: Entrant | None) -> None:
    permissions.enforce(permissions.enter(tournament, earlier, _players(tournament)))
    admission.may_play(Standing.of(user.pk), tournament.game, tournament.options["rated"])
    if blocks.has_blocked(tournament.organiser_id, user.pk):
        raise Refusal("blocked", _("You cannot enter that tournament."))
    entered = Entrant.objects.active().filter(user=user).values("tournament")
    if Tournament.objects.under_way().filter(pk__in=entered).count() >= MOST_ENTERED:
        message = _("You can be in %(most)s tournaments at once. Leave one first.")
        raise Refusal("too_many_tournaments", message % {"most": MOST_ENTERED})
    if tournament.is_slow:
        slow.refuse_if_full([user.pk])


def _choose(tournament: Tournament, entrant: Entrant, choice: Choice, owner_id: int) -> None:
    game = catalog.latest(tournament.game)
    if not game.uses_decks:
        entrant.hero = choices.complete(choice, game, tournament.options, owner_id).hero
        return
    sets.playable(tournament.options["set"])
    version = sets.find(tournament.options["set"], tournament.set_version)
    assert version  # only deleting the set removes one
    at_random = entrant.user_id is None
    entrant.deck = choice.deck or playing.starter_for(version, choice.hero, at_random=at_random)
    deck = playing.playable(version, entrant.deck, owner_id)
    entrant.hero, entrant.cards = deck.hero, deck.cards


def _is_same(choice: Choice, entrant: Entrant) -> bool:
    """Whether it asks for nothing but what they have."""
    if choice.deck and entrant.deck:
        return choice.deck == entrant.deck
    return not (choice.hero and entrant.hero) or choice.hero.lower() == entrant.hero.lower()


def _store(tournament: Tournament, entrant: Entrant) -> None:
    if entrant.seed is None and tournament.status == Tournament.Status.RUNNING:
        entrant.seed = tournament.entrants.aggregate(last=Max("seed"))["last"] + 1
    entrant.status = Status.ACTIVE
    entrant.save()


def _players(tournament: Tournament) -> int:
    return tournament.entrants.listed().count()
