"""Progress through a game's levels, read from its matches so that an annulment takes one back."""

from django.db.models import QuerySet

from games.catalog import with_levels
from games.interface import Level
from matches import tallies
from matches.models import Player


def levels_won(user_id: int, game: str) -> set[int]:
    return set(_wins(user_id, game).values_list("match__options__level", flat=True).distinct())


def levels_won_by_game(user_id: int) -> dict[str, list[int]]:
    """In one query, each part of which reads the index."""
    games = list(with_levels())
    first, *rest = (_wins(user_id, g).values_list("game", "match__options__level") for g in games)
    won = sorted(first.union(*rest))
    return {game: [number for each, number in won if each == game] for game in games}


def last_open_level(won: set[int]) -> int:
    return max(won, default=0) + 1


def reward(player: Player, level: Level) -> int:
    """The experience for an outcome that is not stored yet. Only a level's first win earns any."""
    if player.user_id is None or player.outcome != Player.Outcome.WIN:
        return 0
    return 0 if level.number in levels_won(player.user_id, player.game) else level.experience


def pass_on_reward(annulled: Player, level: int) -> None:
    """With the first win of a level annulled, the next is the first."""
    assert annulled.user_id
    wins = _wins(annulled.user_id, annulled.game).filter(match__options__level=level)
    if first := wins.order_by("pk").first():
        tallies.add([first], times=-1)
        first.experience = annulled.experience
        first.save(update_fields=["experience"])
        tallies.add([first])


def _wins(user_id: int, game: str) -> QuerySet[Player]:
    return Player.objects.filter(user=user_id, game=game, outcome="win").order_by()
