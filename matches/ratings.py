"""The stored ratings, and what a match does to them. Writes join the caller's transaction."""

from collections.abc import Sequence
from datetime import datetime

from games.interface import Result
from matches import glicko2
from matches.models import Player, Rating


def current(user_id: int, game: str) -> Rating:
    stored = Rating.objects.filter(user=user_id, game=game).first()
    return stored or Rating(user_id=user_id, game=game)


def note_before(game: str, players: Sequence[Player], now: datetime) -> None:
    for player in players:
        assert player.user_id
        rating = current(player.user_id, game)
        player.rating_before, player.provisional = round(rating.rating), rating.is_provisional(now)


def settle(players: Sequence[Player], result: Result, now: datetime) -> None:
    """`players` are in the order of their users' ids, which is the order of locking."""
    rows = Rating.objects.select_for_update()
    user_ids = [player.user_id for player in players if player.user_id]
    ratings = [rows.get_or_create(user_id=pk, game=players[0].game)[0] for pk in user_ids]
    before = {p.seat: r.strength_at(now) for p, r in zip(players, ratings, strict=True)}
    for player, rating in zip(players, ratings, strict=True):
        games = [
            (strength, _score(player.seat, seat, result))
            for seat, strength in before.items()
            if seat != player.seat
        ]
        after = glicko2.rate(before[player.seat], games)
        player.rating_before = round(rating.rating)
        player.rating_undo = {
            "change": after.rating - rating.rating,
            "deviation": rating.deviation,
            "volatility": rating.volatility,
            "played_at": rating.played_at and rating.played_at.isoformat(),
        }
        rating.take(after, now, matches=1)
        player.rating_after, player.provisional = round(rating.rating), rating.provisional
        player.save(update_fields=["rating_before", "rating_after", "provisional", "rating_undo"])


def put_back(players: Sequence[Player]) -> None:
    """Undo `settle`. Later matches keep their own changes, and the certainty that they brought."""
    for player in players:
        rating = Rating.objects.select_for_update().get(user=player.user_id, game=player.game)
        undo = player.rating_undo
        assert undo
        strength = rating.strength._replace(rating=rating.rating - undo["change"])
        played_at = rating.played_at
        if rating.matches == 1:
            strength, played_at = glicko2.Strength(), None
        elif played_at == player.finished_at:
            strength = glicko2.Strength(strength.rating, undo["deviation"], undo["volatility"])
            played_at = undo["played_at"] and datetime.fromisoformat(undo["played_at"])
        rating.take(strength, played_at, matches=-1)


def _score(seat: int, opponent: int, result: Result) -> float:
    return 0.5 + ((seat in result.winners) - (opponent in result.winners)) / 2
