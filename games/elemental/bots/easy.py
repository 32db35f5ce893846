"""`easy` takes what is plain to see, and leaves the rest to chance."""

from random import Random

from games.elemental.actions import Attack, Discard, Fuse, PlaceCard
from games.elemental.bots.guess import visible_state
from games.elemental.combat import defeats
from games.elemental.state import Player, opponent
from games.interface import Action, Sight


def move(sight: Sight, chance: Random) -> Action:
    players = visible_state(sight).players
    player, enemy = players[sight.seat], players[opponent(sight.seat)]
    on_field = {card.element for card in player.field if card}
    prompt = sight.prompt
    places = [action for action in prompt if isinstance(action, PlaceCard)]
    return chance.choice(
        [action for action in prompt if isinstance(action, Fuse)]
        or [action for action in prompt if _is_sure_kill(action, player, enemy)]
        or [place for place in places if player.hand[place.card_index] not in on_field]
        or places
        or [action for action in prompt if isinstance(action, Discard)]
        or prompt
    )


def _is_sure_kill(action: Action, player: Player, enemy: Player) -> bool:
    if not isinstance(action, Attack) or action.target_index is None:
        return False
    target = enemy.card_at(action.target_index)
    return target.face_up and defeats(player.card_at(action.attacker_index), target)
