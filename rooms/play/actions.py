"""What a seat may add to its match's log. Each is judged again if it loses a race."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from games.interface import Action, Json
from games.position import Abandon, GiveUp, read_move
from matches.recording import to_milliseconds
from rooms.play.clock import ABSENCE_MS
from rooms.play.live_match import LiveMatch


async def move(match: LiveMatch, seat: int, seen_ply: int, fields: Json) -> int:
    """Returns the new ply."""

    def decide() -> tuple[int, Action]:
        _require_live(match)
        position = match.position
        if position.is_stale(seat, seen_ply):
            raise Refusal("stale_ply")
        with match.running_game(seat):
            # The seat on turn always has a prompt; another seat may have one too.
            if seat == position.turn or position.prompt(seat):
                return seat, read_move(position.game, fields)
        raise Refusal("not_your_turn")

    return await match.commit(decide)


async def give_up(match: LiveMatch, seat: int) -> None:
    def decide() -> tuple[int, Action]:
        if seat not in _still_in(match, seat):
            raise Refusal("not_your_turn", _("You are out of this match already."))
        return seat, GiveUp()

    await match.commit(decide)


async def claim_win(match: LiveMatch, seat: int, away_since: Callable[[int], int | None]) -> None:
    """`away_since` gives the time at which a seat's player lost their last connection."""

    def decide() -> tuple[int, Action]:
        still_in = _still_in(match, seat)
        if match.options.slow:
            raise Refusal("opponent_present", _("A slow match cannot be claimed."))
        if seat not in still_in or len(still_in) != 2:
            raise Refusal("opponent_present")
        other = sum(still_in) - seat
        since, started_at = away_since(other), to_milliseconds(match.row.started_at)
        if since is None or match.time.now() - max(since, started_at) < ABSENCE_MS:
            raise Refusal("opponent_present")
        if match.options.turn_seconds is None:
            raise Refusal("opponent_present", _("A match with no clock cannot be claimed."))
        if match.position.turn != other:
            raise Refusal("opponent_present", _("Make your move first. Then you can claim."))
        return other, Abandon()

    await match.commit(decide)


def _require_live(match: LiveMatch) -> None:
    if not match.live:
        raise Refusal("no_match")


def _still_in(match: LiveMatch, caller: int) -> list[int]:
    _require_live(match)
    with match.running_game(caller):
        return [seat for seat in match.players if not match.position.is_out(seat)]
