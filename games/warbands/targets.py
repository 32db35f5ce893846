"""Whom a kind means, and whom a player may choose."""

from games.warbands.abilities import Kind, TargetedEffect
from games.warbands.cards import Card
from games.warbands.state import Character, Creature, State


def fits(character: Character, kind: Kind, seat: int, source: Creature | None) -> bool:
    """`seat` controls the card that names this kind, and `source` is that card on the field."""
    if kind.side and (character.seat == seat) != (kind.side == "friendly"):
        return False
    if kind.damaged is not None and kind.damaged != (character.damage > 0):
        return False
    if not isinstance(character, Creature):  # a hero has no tag, attack or keyword
        wanted = (kind.tag, kind.most_attack, kind.least_attack, kind.keyword)
        return kind.heroes and all(part is None for part in wanted)
    return (
        not (kind.other and character is source)
        and (kind.tag is None or kind.tag in character.card.tags)
        and kind.without_tag not in character.card.tags
        and (kind.most_attack is None or character.attack <= kind.most_attack)
        and (kind.least_attack is None or character.attack >= kind.least_attack)
        and (kind.keyword is None or character.has(kind.keyword))
    )


def all_of(state: State, kind: Kind, seat: int, source: Creature | None) -> list[Character]:
    """The creatures, and then the heroes, each with the moving player's first."""
    characters: list[Character] = [*state.creatures]
    if kind.heroes:
        characters += (state.mover, state.players[1 - state.turn])
    return [character for character in characters if fits(character, kind, seat, source)]


def kind_to_choose(card: Card) -> Kind | None:
    for ability in card.text.abilities:
        for effect in ability.effects:
            if isinstance(effect, TargetedEffect) and effect.target.how == "chosen":
                return effect.target.kind
    return None


def is_hidden_from(seat: int, character: Character) -> bool:
    return character.seat != seat and isinstance(character, Creature) and character.has("stealth")


def for_card(state: State, card: Card) -> list[int | None]:
    """What the moving player may give as this card's `target`. Empty if it cannot be played."""
    kind = kind_to_choose(card)
    if kind is None:
        return [None]
    fitting = all_of(state, kind, state.turn, None)
    ids: list[int | None] = [each.id for each in fitting if not is_hidden_from(state.turn, each)]
    return ids or ([] if card.type in ("spell", "skill") else [None])


def for_attack(state: State) -> list[int]:
    enemy = state.players[1 - state.turn]
    visible = [creature for creature in enemy.field if not creature.has("stealth")]
    guards = [creature.id for creature in visible if creature.has("guard")]
    return guards or [*(creature.id for creature in visible), enemy.id]
