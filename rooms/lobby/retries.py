"""Whether a finished match can be tried again from one of its moves, and with what."""

import logging
from time import thread_time
from typing import NamedTuple

import msgspec
from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from decks import match_sets, sets
from games import catalog, retry
from games.interface import Json
from games.position import Position, read_logged
from matches.models import Match
from matches.models.records import is_public_id
from matches.options import TRIED_AGAIN
from rooms.lobby.locked_room import Plan
from rooms.lobby.seating import RetryTerms

logger = logging.getLogger(__name__)

# Whoever loads a retry replays all that led to it, through every earlier retry.
MOST_ENTRIES = 1000
MOST_SECONDS = 0.25  # of CPU

_ROOM_OPTIONS = {"turn_seconds": None, "on_timeout": "skip", "spectators": False, "rated": False}
_DROPPED_OPTIONS = ("turn_days", "best_of")


class Origin(NamedTuple):
    """A finished match, and its entries up to the place where a retry begins."""

    match: Match
    log: list[tuple[int, str]]  # each one's seat, and its action as stored
    set_version: int | None

    def setup_for(self, seat: int) -> Json:
        log = [(mover, msgspec.json.decode(action)) for mover, action in self.log]
        return retry.setup_after(bytes(self.match.seed), self.match.setup, log, seat)


def find(public_id: str, ply: int) -> Origin:
    """Asked before every deal, since a set can be taken down between two tries."""
    match = Match.objects.filter(public_id=public_id).first() if is_public_id(public_id) else None
    if match is None:
        raise Refusal("not_found", _("There is no match with that id."))
    if not match.is_revealed:
        raise Refusal("match_live")
    if (match.game, match.rules_version) not in catalog.versions():
        raise Refusal("game_removed")
    game = catalog.rules(match.game, match.rules_version)
    if not game.reviews:
        raise Refusal("no_retry")
    if ply >= (match.plies or 0):  # only a log's last entry ends its match
        raise Refusal("bad_request", _("The match was over by then. Pick an earlier move."))
    if game.uses_decks and (closed := sets.why_unplayable(sets.latest(match.options["set"]))):
        raise closed
    if ply + sum(1 + len(each.log) for each in retry.split(match.setup)[1]) > MOST_ENTRIES:
        raise Refusal("retry_too_long")
    entries = match.entries.filter(ply__lte=ply).order_by("ply").values_list("seat", "action")
    card_set = match_sets.describe([match]).get(match.pk)
    return Origin(match, list(entries), card_set and card_set["version"])  # type: ignore[arg-type]


def seat_on_turn(origin: Origin) -> int:
    """It replays the entries, so call it off the event loop and outside any transaction."""
    match, stop_at = origin.match, thread_time() + MOST_SECONDS
    game = catalog.rules(match.game, match.rules_version)
    try:
        position = Position.deal(game, bytes(match.seed), match.setup)
        for seat, action in origin.log:
            if thread_time() > stop_at:
                break
            position = position.after(seat, read_logged(game, action))
        turn = position.turn
        assert turn is not None
    except Exception:
        logger.exception("match=%s cannot be replayed for a retry", match)
        message = _("The game's rules have a fault, so the match cannot be replayed.")
        raise Refusal("no_retry", message) from None
    if thread_time() > stop_at:
        raise Refusal("retry_too_long")
    return turn


def plan(origin: Origin, turn: int, bot_level: str) -> Plan:
    match = origin.match
    terms = RetryTerms(match.public_id, len(origin.log), turn, bot_level, origin.set_version)
    options = {name: value for name, value in match.options.items() if name not in _DROPPED_OPTIONS}
    return Plan(match.game, options | _ROOM_OPTIONS | {TRIED_AGAIN: list(terms)})
