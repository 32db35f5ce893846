"""How good a state looks at the end of a rollout."""

from typing import NamedTuple

from games.elemental.state import Player, State, opponent

WIN = 10.0  # above any likely lead in an unfinished match
# After this turn the bot races for six elements, or two careful bots would wait for each other.
PATIENCE = 30


class Weights(NamedTuple):
    element: float  # on the field
    in_hand: float  # an element that the field lacks
    essence: float
    lacking_essence: float  # an element on the field, which a direct attack could make an essence


_CLASSIC = Weights(element=0.4, in_hand=0.2, essence=0.1, lacking_essence=0.0)
_SPOILS = Weights(element=0.4, in_hand=0.3, essence=0.35, lacking_essence=0.2)
_SPOILS_LATE = _SPOILS._replace(element=1.0)


def weights_for(state: State) -> Weights:
    """Those for every rollout that starts from `state`."""
    if state.rules.essences == "classic":
        return _CLASSIC
    return _SPOILS_LATE if state.turn_number > PATIENCE else _SPOILS


def score(state: State, seat: int, weights: Weights) -> float:
    if state.result is None:
        own, enemy = state.players[seat], state.players[opponent(seat)]
        return _strength(own, weights) - _strength(enemy, weights)
    if not state.result.winners:
        return 0.0
    return WIN if seat in state.result.winners else -WIN


def _strength(player: Player, weights: Weights) -> float:
    cards = [card for card in player.field if card]
    on_field = {card.element for card in cards}
    fused_levels = [card.level for card in cards if card.level > 1]
    return (
        weights.element * len(on_field)
        + 0.1 * (len(cards) - len(on_field))
        + (max(fused_levels, default=1) - 1)
        + 0.6 * (len(fused_levels) > 1)
        + weights.in_hand * len(set(player.hand) - on_field)
        + weights.essence * len(player.essences)
        + weights.lacking_essence * len(on_field.difference(player.essences))
    )
