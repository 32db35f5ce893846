"""What Heroes adds to elemental's view. All of it is public, except why a skill cannot be used."""

from games.elemental.cards import Card
from games.elemental.view import table_view
from games.heroes.skills import why_unusable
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
    if viewer == state.turn and not state.result and not state.rules.is_version_1:
        _explain_skills(state, view["players"][state.turn])
    return view


def _explain_skills(state: HeroState, shown: Json) -> None:
    for index, skill in enumerate(state.casters[state.turn].hero.skills):
        if reason := why_unusable(state, skill):
            shown["skills"][index]["why_not"] = reason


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
