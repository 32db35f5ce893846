"""Each user's wins, losses, draws and experience."""

from collections.abc import Sequence
from itertools import chain
from math import isqrt
from typing import Any

from django.db import connection

from matches.models import Match, Player, Tally
from matches.options import has_other_set

WIN, LOSS, DRAW = Player.Outcome.WIN, Player.Outcome.LOSS, Player.Outcome.DRAW
EXPERIENCE: dict[str, int] = {WIN: 30, DRAW: 20, LOSS: 10}
MIN_PLIES = 10  # or resigning at once would be the quickest way up
LEVEL_STEP = 100  # each level takes this much more than the one before


def experience_for(outcome: str, plies: int) -> int:
    return EXPERIENCE.get(outcome, 0) if plies >= MIN_PLIES else 0


def level_at(experience: int) -> int:
    return (1 + isqrt(1 + 8 * (experience // LEVEL_STEP))) // 2


def start_of(level: int) -> int:
    return LEVEL_STEP * level * (level - 1) // 2


def add(players: Sequence[Player], times: int = 1) -> None:
    """Count one match's outcomes. It is one statement, since other matches' moves wait for it."""
    people = [player for player in players if player.user_id]
    by_hero = not _has_own_heroes(players[0])
    rows: list[tuple[Any, ...]] = []
    for player in people:
        kinds = [(Tally.EVERYBODY, "", player.outcome, player.experience)] + [
            (other.user_id, "", DRAW if other.outcome == player.outcome else player.outcome, 0)
            for other in people
            # Two who lost to a third have no result between them.
            if other is not player and not other.outcome == player.outcome == LOSS
        ]
        if player.hero and by_hero:
            kinds.append((Tally.EVERYBODY, player.hero, player.outcome, 0))
        for against, hero, outcome, experience in kinds:
            counts = (times * (outcome == each) for each in (WIN, LOSS, DRAW))
            rows.append((player.user_id, against, player.game, hero, *counts, times * experience))
    if not rows:
        return
    sums = ("wins", "losses", "draws", "experience")
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO matches_tally (user_id, against, game, hero, {', '.join(sums)}) "
            f"VALUES {', '.join(['(%s, %s, %s, %s, %s, %s, %s, %s)'] * len(rows))} "
            "ON CONFLICT (user_id, against, game, hero) DO UPDATE SET "
            + ", ".join(f"{name} = matches_tally.{name} + excluded.{name}" for name in sums),
            list(chain.from_iterable(rows)),
        )


def _has_own_heroes(player: Player) -> bool:
    """Profiles are public, so they leave out the heroes of players' sets, which may be secret."""
    if player.deck is None or player.rated:
        return False
    options = Match.objects.values_list("options", flat=True).get(pk=player.match_id)
    return has_other_set(options)
