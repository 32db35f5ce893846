"""How a match's record begins, ends and is annulled. Each runs inside the caller's transaction."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

import msgspec

from accounts import sql
from games import catalog
from games.interface import Level, Result
from games.position import VOIDED
from matches import campaign, coins, ratings, tallies
from matches.models import Match, Player
from matches.options import is_retry
from matches.signals import tournament_match_changed

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)


class Participant(NamedTuple):
    """A user or a bot, in a seat."""

    seat: int
    user_id: int | None
    bot_level: str = ""
    stake: int | None = None
    hero: str | None = None
    deck: str | None = None


def to_datetime(milliseconds: int) -> datetime:
    return _EPOCH + milliseconds * _MILLISECOND


def to_milliseconds(moment: datetime) -> int:
    return (moment - _EPOCH) // _MILLISECOND


def begin(match: Match, participants: Sequence[Participant], now: int) -> None:
    """Store a new match, which has its game, options and setup."""
    match.rated, match.started_at = match.options["rated"], to_datetime(now)
    match.listed = match.listed or match.rated
    sql.insert(match)
    common = {name: getattr(match, name) for name in ("game", "rated", "listed", "started_at")}
    if participants[0].stake is not None:
        coins.open_purses(
            [participant.user_id for participant in participants if participant.user_id]
        )
    players = [
        Player(match=match, **participant._asdict(), **common) for participant in participants
    ]
    if level := _level_of(match):
        for player, hero in zip(players, level.heroes, strict=False):
            player.hero = hero or None
    if match.rated:
        ratings.note_before(match.game, players, match.started_at)
    sql.insert(*players)
    _tell_tournament(match.tournament, match.series)


def finish(
    match_id: int,
    result: Result,
    plies: int,
    now: int,
    winnings: Sequence[int] = (),
    level: Level | None = None,
) -> None:
    finished_at = to_datetime(now)
    tournament, series, options = sql.returning(
        "UPDATE matches_match SET status = %s, result = %s, plies = %s, finished_at = %s "
        "WHERE id = %s RETURNING tournament, series, CAST(options AS text)",
        Match.Status.FINISHED.value,
        msgspec.json.encode(result).decode(),
        plies,
        sql.moment(finished_at),
        match_id,
    )
    _tell_tournament(tournament, series)
    players = _players_of(match_id)
    for_coins = players[0].stake is not None
    counts = not is_retry(msgspec.json.decode(options))
    for player in players:
        player.outcome = outcome(player.seat, result)
        if level:
            player.experience = campaign.reward(player, level)
        elif counts:
            player.experience = tallies.experience_for(player.outcome, plies)
        if for_coins:
            player.coins = winnings[player.seat] if winnings else 0
        player.finished_at = finished_at
        sql.update(player, "outcome", "experience", "coins", "finished_at")
    if counts and result != VOIDED:
        tallies.add(players)
        if players[0].rated:
            ratings.settle(players, result, finished_at)
        if for_coins:
            coins.settle(players, finished_at)


def annul(match_id: int, now: int) -> bool:
    """Make a finished match count for nobody. False if it is live, or is voided already."""
    voided = {"winners": [], "reason": VOIDED.reason}
    match = Match.objects.select_for_update(no_key=True).get(pk=match_id)
    if match.result in (None, voided):
        return False
    match.annulled_at, match.annulled_result, match.result = to_datetime(now), match.result, voided
    match.save(update_fields=["annulled_at", "annulled_result", "result"])
    _tell_tournament(match.tournament, match.series)
    players = _players_of(match_id)
    if not is_retry(match.options):
        tallies.add(players, times=-1)
    if match.rated:
        ratings.put_back(players)
    if players[0].stake is not None:
        coins.put_back(match_id, match.annulled_at)
        match.players.update(coins=0)
    match.players.update(outcome="", experience=0, rating_after=None, rating_undo=None)
    for player in players:
        if player.experience and (level := _level_of(match)):
            campaign.pass_on_reward(player, level.number)
    return True


def outcome(seat: int, result: Result) -> str:
    if result.winners:
        return Player.Outcome.WIN if seat in result.winners else Player.Outcome.LOSS
    return "" if result == VOIDED else Player.Outcome.DRAW


def _tell_tournament(tournament: str | None, series: str | None) -> None:
    if tournament:
        tournament_match_changed.send(None, tournament=tournament, series=series)


def _level_of(match: Match) -> Level | None:
    number = match.options.get("level")
    game = catalog.with_levels().get(match.game) if number else None
    return catalog.level_of(game, number) if game else None


def _players_of(match_id: int) -> list[Player]:
    players = sql.load(Player, "match_id = %s", match_id)
    return sorted(players, key=lambda player: (player.user_id or 0, player.seat))
