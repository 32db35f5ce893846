"""Who may reach a match by its id, from outside its room."""

from django.utils.translation import gettext as _

from accounts import blocks
from accounts.friends import are_friends
from accounts.refusals import Refusal
from matches.models import Match
from matches.models.records import is_public_id
from matches.options import is_slow
from rooms.models import Clock, Room


def find(public_id: str, visitor_id: int) -> Match:
    """The match of that id, if the visitor plays in it or may watch it."""
    is_an_id = is_public_id(public_id)
    match = Match.objects.filter(public_id=public_id).defer("setup").first() if is_an_id else None
    if match is None:
        raise Refusal("no_match")
    seats = dict(match.players.filter(user__isnull=False).values_list("user", "seat"))
    if not (is_slow(match.options) or _comes_as_a_friend(match, list(seats), visitor_id)):
        out = Clock.objects.filter(pk=match.pk).values_list("out", flat=True).first()
        if visitor_id not in seats or out is None or out >> seats[visitor_id] & 1:
            raise Refusal("no_match")
    if visitor_id not in seats:
        _require_welcome(match, list(seats), visitor_id)
    return match


def _comes_as_a_friend(match: Match, players: list[int], visitor_id: int) -> bool:
    """A player's friend may watch a room's match without being given the room's code."""
    if visitor_id in players or not any(are_friends(visitor_id, each) for each in players):
        return False
    removed = Room.objects.filter(match=match).values_list("barred")
    return not any(visitor_id in barred for (barred,) in removed)


def _require_welcome(match: Match, players: list[int], spectator: int) -> None:
    if not match.options["spectators"]:
        raise Refusal("no_spectators", _("That match does not allow spectators."))
    if blocks.between(spectator, players):
        raise Refusal("blocked", _("You cannot watch that match."))
