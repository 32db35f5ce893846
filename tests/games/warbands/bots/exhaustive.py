"""Tries every order of every action of a turn, on the real state. It shares nothing with a bot."""

from itertools import count

from msgspec.structs import replace


class TooManyError(Exception):
    pass


def most_damage(position, most_tries):
    """The most that the enemy hero can lose in this turn, with no luck and no card drawn."""
    seat, start, tries = position.turn, position.state, count()
    seen = {}

    def lowest_life(position, drawn):
        state = position.state
        life = state.players[1 - seat].life
        if position.result or state.turn_number != start.turn_number:
            return life if state.players[seat].life > 0 else float("inf")
        key = repr(
            [
                (each.damage, each.energy, sorted(each.used_skills), len(each.deck))
                for each in state.players
            ]
            + [sorted((id_ in drawn, card.name) for id_, card in state.mover.hand)]
            + [
                [each.card.name, *(getattr(each, name) for name in each.__struct_fields__[2:])]
                for each in state.creatures
            ]
        )
        if key not in seen:
            seen[key] = float("inf")
            for action in position.prompt(seat):
                if getattr(action, "card", None) in drawn:
                    continue
                if next(tries) > most_tries:
                    raise TooManyError
                after = position.after(seat, action)
                if after.state.random_picks == start.random_picks:
                    new = {e.get("id") for e in after.events_for(seat) if e["type"] == "draw"}
                    seen[key] = min(seen[key], lowest_life(after, drawn | (new - {None})))
        return seen[key]

    return start.players[1 - seat].life - lowest_life(position, frozenset())


def at_exact_life(position, most_tries):
    """The position with the enemy's life set so that only the best line wins, if there is one."""
    state = position.state.copy()
    enemy = state.players[1 - state.turn]
    enemy.full_life = enemy.damage + 500  # so that no line is cut short by a win
    puzzle = replace(position, state=state)
    try:
        damage = most_damage(puzzle, most_tries)
        if damage < 1:
            return None
        enemy.full_life = enemy.damage + damage
        return puzzle if most_damage(puzzle, most_tries) >= damage else None
    except TooManyError:
        return None
