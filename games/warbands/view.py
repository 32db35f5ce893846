"""What one viewer may see. Printed cards are not repeated: the page fetches the set."""

from games.interface import Audience, Json, Viewer
from games.warbands import refusals
from games.warbands.abilities import KEYWORDS
from games.warbands.cards import Card
from games.warbands.state import Creature, Player, SpotToken, State


def view(state: State, viewer: Viewer) -> Json:
    return {
        "set": {"id": state.card_set.id, "version": state.card_set.version},
        "phase": "play" if state.turn_number else "mulligan",
        "turn_number": state.turn_number,
        "players": [_player(state, player, viewer) for player in state.players],
    }


def field_item(state: State, creature: Creature) -> Json:
    keywords = creature.keywords
    is_on_turn = creature.seat == state.turn and not state.result
    item = {
        "id": creature.id,
        "name": creature.card.name,
        "attack": creature.attack,
        "life": creature.life,
        "full_life": creature.full_life,
        "keywords": sorted(keywords, key=KEYWORDS.index) if keywords else [],
        "can_attack": is_on_turn and not refusals.of_attacker(state, creature),
        "resting": is_on_turn and refusals.is_resting(state, creature),
        "frozen": creature.frozen_in > 0,
        "silenced": creature.silenced,
    }
    return _with_token(item, creature.card)


def _player(state: State, player: Player, viewer: Viewer) -> Json:
    hand = None
    if viewer == player.seat or viewer is Audience.ALL_SEEING:
        hand = [_with_token({"id": id_, "name": card.name}, card) for id_, card in player.hand]
    seen = {
        "hero": player.deck_list.hero,
        "life": player.life,
        "full_life": player.full_life,
        "energy": player.energy,
        "energy_limit": player.energy_limit,
        "fatigue": player.fatigue,
        "deck_count": len(player.deck),
        "hand_count": len(player.hand),
        "hand": hand,
        "graveyard": list(player.graveyard),
        "skills": [
            {"name": skill.name, "used": skill.name in player.used_skills}
            for skill in player.skills
        ],
        "field": [field_item(state, creature) for creature in player.field],
    }
    if viewer is Audience.ALL_SEEING:
        seen["deck_list"] = dict(sorted(player.deck_list.cards.items()))
    return seen


def _with_token(item: Json, card: Card) -> Json:
    if isinstance(card, SpotToken):
        keywords = list(card.text.keywords)
        item["token"] = {"attack": card.attack, "life": card.life, "keywords": keywords}
    return item
