"""How a match's record begins, ends and is annulled. Each runs inside the caller's transaction."""

import secrets
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

import msgspec

from games.interface import Game, Result
from games.position import VOIDED
from matches import tallies
from matches.models import Match, Player
from matches.options import Options
from matches.ratings import book

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)


class Entrant(NamedTuple):
    user_id: int | None
    bot_level: str = ""


def to_datetime(milliseconds: int) -> datetime:
    return _EPOCH + milliseconds * _MILLISECOND


def to_milliseconds(moment: datetime) -> int:
    return (moment - _EPOCH) // _MILLISECOND


def begin(
    game: Game[Any],
    options: Options,
    entrants: Sequence[Entrant],
    now: int,
    *,
    listed: bool,
    quick: bool,
) -> Match:
    stored_options = msgspec.to_builtins(options)
    match = Match.objects.create(
        game=game.name,
        rules_version=game.rules_version,
        options=stored_options,
        setup={},
        seed=secrets.token_bytes(32),
        listed=listed or options.rated,
        rated=options.rated,
        quick=quick,
        started_at=to_datetime(now),
    )
    copied = {name: getattr(match, name) for name in ("game", "rated", "listed", "started_at")}
    players = [
        Player(match=match, seat=seat, **entrant._asdict(), **copied)
        for seat, entrant in enumerate(entrants)
    ]
    if match.rated:
        book.note_before(match.game, players)
    Player.objects.bulk_create(players)
    return match


def finish(match_id: int, result: Result, plies: int, now: int) -> None:
    finished_at = to_datetime(now)
    Match.objects.filter(pk=match_id).update(
        status=Match.Status.FINISHED,
        result=msgspec.to_builtins(result),
        plies=plies,
        finished_at=finished_at,
    )
    players = _players_of(match_id)
    for player in players:
        player.outcome = outcome(player.seat, result)
        player.experience = tallies.experience_for(player.outcome, plies)
        Player.objects.filter(pk=player.pk).update(
            outcome=player.outcome, experience=player.experience, finished_at=finished_at
        )
    if result != VOIDED:
        tallies.add(players)
        if players[0].rated:
            book.settle(players, result, finished_at)


def annul(match_id: int, now: int) -> bool:
    """Make a finished match count for nobody. False if it is live, or is voided already."""
    voided = {"winners": [], "reason": VOIDED.reason}
    match = Match.objects.select_for_update(no_key=True).get(pk=match_id)
    if match.result in (None, voided):
        return False
    match.annulled_at, match.annulled_result, match.result = to_datetime(now), match.result, voided
    match.save(update_fields=["annulled_at", "annulled_result", "result"])
    players = _players_of(match_id)
    tallies.add(players, times=-1)
    if match.rated:
        book.put_back(players)
    match.players.update(outcome="", experience=0, rating_after=None, rating_undo=None)
    return True


def outcome(seat: int, result: Result) -> str:
    if result.winners:
        return Player.Outcome.WIN if seat in result.winners else Player.Outcome.LOSS
    return "" if result == VOIDED else Player.Outcome.DRAW


def _players_of(match_id: int) -> list[Player]:
    return sorted(Player.objects.filter(match=match_id), key=lambda player: player.user_id or 0)
