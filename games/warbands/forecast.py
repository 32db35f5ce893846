"""What an action would do to the board. It is worked out from a sight, so it gives nothing away."""

from typing import NoReturn

import msgspec

from games.interface import Action, Json, Sight
from games.warbands.applying import apply
from games.warbands.bots.guess import guess
from games.warbands.state import Character, Creature, State


class _ChanceDecidesError(Exception):
    pass


class _UntilChance(State):
    def pick(self, characters: list[Character]) -> NoReturn:
        raise _ChanceDecidesError


def forecast(sight: Sight, action: Action) -> Json:
    before = guess(sight, seed=b"")
    state = _UntilChance(*msgspec.structs.astuple(before.copy()))
    pairs = list(zip(_characters(before), _characters(state), strict=True))
    certain = True
    try:
        apply(state, action)
    except _ChanceDecidesError:
        certain = False
    changes = [_shown(was, now) for was, now in pairs if _shown(was, now) != _shown(was, was)]
    return {"changes": changes, "certain": certain}


def _characters(state: State) -> list[Character]:
    return [*state.players, *state.creatures]


def _shown(was: Character, now: Character) -> Json:
    shown = {"id": now.id, "life": now.life, "attack": None, "gone": False, "shield_lost": False}
    if isinstance(was, Creature) and isinstance(now, Creature):
        shown["attack"] = now.attack
        shown["gone"] = now.gone or now.seat != was.seat
        shown["shield_lost"] = was.has("shield") and not now.has("shield")
    return shown
