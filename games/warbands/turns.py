"""The mulligans, and how a turn begins and ends."""

from games.interface import Event, turn_changed
from games.shuffle import shuffled
from games.warbands import winning, zones
from games.warbands.ability_queue import resolve
from games.warbands.move import Move
from games.warbands.state import MOST_ENERGY, MOST_WORK, NO_KEYWORDS, State

SECOND_PLAYERS_FIRST_TURN = 2


def mulligan(move: Move, ids: tuple[int, ...]) -> None:
    state, player = move.state, move.state.mover
    seat = player.seat
    move.tell({"type": "mulligan", "seat": seat, "count": len(ids)}, seat, {"cards": list(ids)})
    if set_aside := [held.card for held in player.hand if held.id in ids]:
        player.hand = [held for held in player.hand if held.id not in ids]
        for _ in set_aside:
            zones.draw(move, player)
        player.deck = shuffled(player.deck + set_aside, state.seed, f"mulligan/{seat}")
    if seat == 0:
        state.turn = 1
        move.events.append(turn_changed(1, 0))
    else:
        _begin_next(move)


def end_turn(move: Move) -> None:
    move.set_off_own("turn_end", move.state.mover.field)
    if not resolve(move) and not move.state.result:
        _cut_short(move)
    _pass_on(move)


def end_spent_turns(move: Move, moved_in: int) -> None:
    """Abilities that never stop can spend a turn as it begins, and the next one too. That one
    waits for `end_turn`, or a single move would have to work out the rest of the match."""
    state = move.state
    while state.is_turn_spent and not state.result:
        if state.turn_number > moved_in + 1:
            for creature in state.mover.field:
                creature.attacks = 2  # so that no view says that it can attack
            return
        _cut_short(move)
        _pass_on(move)


def _cut_short(move: Move) -> None:
    """This is told however many events came before it."""
    move.events.append(Event({"type": "turn_cut_short", "seat": move.state.turn}))


def _pass_on(move: Move) -> None:
    state = move.state
    if state.result:
        return
    _wear_off(state)
    if state.turn_number >= winning.TURN_LIMIT:
        state.result = winning.at_turn_limit(state)
    else:
        _begin_next(move)


def _wear_off(state: State) -> None:
    state.mover.used_skills = ()
    for creature in state.creatures:
        creature.turn_attack, creature.turn_keywords, creature.attacks = 0, NO_KEYWORDS, 0
        if creature.seat == state.turn and creature.frozen_in < state.turn_number:
            creature.frozen_in = 0


def _begin_next(move: Move) -> None:
    state = move.state
    state.turn, state.turn_number = 1 - state.turn, state.turn_number + 1
    state.steps, state.work_limit = 0, state.work + MOST_WORK
    move.events.append(turn_changed(state.turn, state.turn_number))  # the clock needs every one
    player = state.mover
    player.energy_limit = min(player.energy_limit + 1, MOST_ENERGY)
    player.energy = player.energy_limit + (state.turn_number == SECOND_PLAYERS_FIRST_TURN)
    move.set_off_own("turn_start", player.field)
    if resolve(move):
        zones.draw(move, player)
        resolve(move)
