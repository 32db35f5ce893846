"""How good a state looks at the end of a rollout."""

from games.elemental.state import Player, State, opponent

WIN = 10.0  # above any lead in an unfinished match


def score(state: State, seat: int) -> float:
    if state.result is None:
        return _strength(state.players[seat]) - _strength(state.players[opponent(seat)])
    if not state.result.winners:
        return 0.0
    return WIN if seat in state.result.winners else -WIN


def _strength(player: Player) -> float:
    cards = [card for card in player.field if card]
    on_field = {card.element for card in cards}
    fused_levels = [card.level for card in cards if card.level > 1]
    return (
        0.4 * len(on_field)
        + 0.1 * (len(cards) - len(on_field))
        + (max(fused_levels, default=1) - 1)
        + 0.6 * (len(fused_levels) > 1)
        + 0.2 * len(set(player.hand) - on_field)
        + 0.1 * len(player.essences)
    )
