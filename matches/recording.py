"""The two ends of a match's record. Both run inside the caller's transaction."""

import secrets
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

import msgspec

from games.interface import Game, Result
from games.position import VOIDED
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
        setup=game.setup(stored_options),
        seed=secrets.token_bytes(32),
        listed=listed or options.rated,
        rated=options.rated,
        quick=quick,
        started_at=to_datetime(now),
    )
    players = [
        Player(match=match, seat=seat, user_id=entrant.user_id, bot_level=entrant.bot_level)
        for seat, entrant in enumerate(entrants)
    ]
    if match.rated:
        book.note_before(match.game, players)
    Player.objects.bulk_create(players)
    return match


def finish(match_id: int, result: Result, plies: int, now: int) -> None:
    Match.objects.filter(pk=match_id).update(
        status=Match.Status.FINISHED,
        result=msgspec.to_builtins(result),
        plies=plies,
        finished_at=to_datetime(now),
    )
    players = Player.objects.filter(match_id=match_id)
    if result.winners:
        players.filter(seat__in=result.winners).update(outcome=Player.Outcome.WIN)
        players.exclude(seat__in=result.winners).update(outcome=Player.Outcome.LOSS)
    elif result != VOIDED:
        players.update(outcome=Player.Outcome.DRAW)
    if result != VOIDED and (match := Match.objects.filter(pk=match_id, rated=True).first()):
        book.settle(match, result, to_datetime(now))
