"""What each viewer sees of the table."""

from games.elemental.cards import Card
from games.elemental.forecast import forecast
from games.elemental.standing import TURNS_OF_NOTICE, standing
from games.elemental.state import Player, State
from games.elemental.winning import TURN_LIMIT
from games.interface import Audience, Json, Viewer


def table_view(state: State, viewer: Viewer) -> Json:
    sees_all = viewer is Audience.ALL_SEEING
    view: Json = {
        "turn_number": state.turn_number,
        "players": [
            _player_view(player, state.turn_number, sees_secrets=sees_all or viewer == seat)
            for seat, player in enumerate(state.players)
        ],
    }
    if viewer == state.turn and not state.result and (fights := forecast(state)):
        view["forecast"] = fights
    if not state.rules.is_version_1:
        view["turn_limit"], view["essences_rule"] = TURN_LIMIT, state.rules.essences
        if state.turn_number >= TURN_LIMIT - TURNS_OF_NOTICE and not state.result:
            view["standing"] = standing(state, viewer)
    return view


def _player_view(player: Player, turn_number: int, *, sees_secrets: bool) -> Json:
    return {
        "hand": player.hand[:] if sees_secrets else None,
        "hand_count": len(player.hand),
        "deck_count": len(player.deck),
        "graveyard": player.graveyard[:],
        "essences": player.essences[:],
        "turns_without_attack": player.turns_without_attack,
        "field": [card and _card_view(card, turn_number, sees_secrets) for card in player.field],
    }


def _card_view(card: Card, turn_number: int, sees_secrets: bool) -> Json:
    if not (card.face_up or sees_secrets):
        return {"face_up": False}
    return {
        "element": card.element,
        "level": card.level,
        "face_up": card.face_up,
        "resting": card.is_resting(turn_number),
    }
