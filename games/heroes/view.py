"""What Heroes adds to elemental's view. All of it is public."""

from games.elemental.cards import Card
from games.elemental.view import table_view
from games.heroes.state import Caster, HeroState
from games.interface import Json, Viewer


def heroes_view(state: HeroState, viewer: Viewer) -> Json:
    view = table_view(state, viewer)
    for seat, (shown, caster) in enumerate(zip(view["players"], state.casters, strict=True)):
        if caster.hero.name:
            shown |= _caster_view(caster, state.used_this_turn if seat == state.turn else ())
        for card_view, card in zip(shown["field"], state.players[seat].field, strict=True):
            if card:
                card_view |= _effects(card, state.turn_number)
    return view


def _caster_view(caster: Caster, used_this_turn: tuple[str, ...]) -> Json:
    hero = caster.hero
    return {
        "hero": hero.name,
        "hero_title": hero.title,
        "energy": caster.energy,
        "skills": [
            skill.describe() | {"uses_left": caster.uses_left(skill)} for skill in hero.skills
        ],
        "used_this_turn": list(used_this_turn),
    }


def _effects(card: Card, turn_number: int) -> Json:
    """Each is there only while it lasts, on face-down cards too."""
    effects = {
        "entangled": card.entangled_through >= turn_number,
        "warded": card.warded,
        "bonus": card.bonus,
    }
    return {name: value for name, value in effects.items() if value}
