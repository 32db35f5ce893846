"""From a bot's view to a state with heroes and effects."""

from collections.abc import Callable

from msgspec.structs import replace

from games.elemental.bots import guess
from games.elemental.cards import Card
from games.heroes.hero import NO_HERO, Hero
from games.heroes.state import Caster, HeroState
from games.interface import Json, Sight


def visible_state(sight: Sight, hero_named: Callable[[str], Hero]) -> HeroState:
    table, shown = guess.visible_state(sight), sight.view["players"]
    for seat, player in enumerate(table.players):
        owners_turn = table.turn_number + (seat != sight.seat)
        for slot, card in enumerate(shown[seat]["field"]):
            if card:
                player.field[slot] = _with_effects(player.card_at(slot), card, owners_turn)
    first, second = (_read_caster(side, hero_named) for side in shown)
    return HeroState(
        table.seed,
        table.players,
        table.rules,
        table.turn_number,
        casters=(first, second),
        used_this_turn=tuple(shown[sight.seat].get("used_this_turn", ())),
    )


def _with_effects(card: Card, view: Json, owners_turn: int) -> Card:
    if "entangled" in view:
        card = replace(card, entangled_through=owners_turn, rests_through=owners_turn)
    return replace(card, bonus=view.get("bonus", 0), warded="warded" in view)


def _read_caster(view: Json, hero_named: Callable[[str], Hero]) -> Caster:
    if "hero" not in view:
        return Caster(NO_HERO)
    hero = hero_named(view["hero"])
    caster = Caster(hero, view["energy"])
    for skill, shown in zip(hero.skills, view["skills"], strict=True):
        if skill.per_match is not None:
            caster.spent += (skill.name,) * (skill.per_match - shown["uses_left"])
    return caster
