"""Works through the abilities that wait, first in first out."""

from games.warbands import effects, winning, zones
from games.warbands.abilities import Ability
from games.warbands.move import Move
from games.warbands.state import Character, Creature


def resolve(move: Move) -> bool:
    """False if the match has ended, or the turn was spent before all of them had happened."""
    move.set_off()
    while move.queue and not move.state.is_turn_spent:
        source, ability, cause = move.queue.popleft()
        happen(move, source, ability, cause=cause)
    all_happened = not move.queue
    move.queue.clear()
    winning.count_deaths(move.state)
    return all_happened and not move.state.result


def happen(
    move: Move,
    source: Creature,
    ability: Ability,
    chosen: Character | None = None,
    cause: Character | None = None,
) -> None:
    if source.gone and ability.trigger != "on_death":
        return
    move.state.steps += 1
    what = {"seat": source.seat, **zones.named(source), "trigger": ability.trigger}
    move.tell({"type": "ability", **what})
    effects.perform(move, ability, move.state.players[source.seat], source, chosen, cause)
