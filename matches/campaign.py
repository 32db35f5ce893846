"""Progress through the campaign."""

from games.interface import Level
from matches.models import Player, Progress


def levels_won(user_id: int) -> int:
    progress = Progress.objects.filter(pk=user_id).first()
    return progress.levels_won if progress else 0


def reward(player: Player, level: Level) -> int:
    """Note a win, and give the experience that it earns. Only a level's first win earns any."""
    if player.user_id is None or player.outcome != Player.Outcome.WIN:
        return 0
    Progress.objects.get_or_create(pk=player.user_id)
    behind = Progress.objects.filter(pk=player.user_id, levels_won__lt=level.number)
    return level.experience if behind.update(levels_won=level.number) else 0
