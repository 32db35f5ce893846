"""Playing a card, and using a skill. Its own ability comes before any that it sets off."""

from games.interface import Json
from games.warbands import effects, zones
from games.warbands.ability_queue import happen, resolve
from games.warbands.actions import PlayCard, UseSkill
from games.warbands.cards import Card
from games.warbands.move import Move
from games.warbands.state import Character, name_of
from games.warbands.view import field_item


def play_card(move: Move, action: PlayCard) -> None:
    state, player = move.state, move.state.mover
    held, target = player.held(action.card), state.character(action.target)
    assert held
    card = held.card
    player.hand = [other for other in player.hand if other is not held]
    paid = _pay(move, card, target)
    creature = None if card.type == "spell" else zones.enter(move, player, card)
    item = creature and field_item(state, creature)
    public = {"type": "play_card", "name": card.name, **paid, "creature": item}
    move.tell(public, player.seat, {"card": held.id})

    move.note("you_play_card", creature)
    move.note("you_play_creature" if creature else "you_play_spell", creature)
    move.set_off()
    if creature:
        for ability in card.text.abilities:
            if ability.trigger == "on_play":
                happen(move, creature, ability, target)
    else:
        _cast(move, card, target)
        player.bury(card)
    resolve(move)


def use_skill(move: Move, action: UseSkill) -> None:
    player = move.state.mover
    skill, target = player.skill(action.skill), move.state.character(action.target)
    assert skill
    player.used_skills += (skill.name,)
    move.tell({"type": "use_skill", "skill": skill.name, **_pay(move, skill, target)})
    _cast(move, skill, target)
    resolve(move)


def _pay(move: Move, card: Card, target: Character | None) -> Json:
    """Returns what the action's event says of it."""
    move.state.mover.energy -= card.cost
    aim = {"target": target.id if target else None, "target_name": name_of(target)}
    return {"seat": move.state.turn, "cost": card.cost, **aim}


def _cast(move: Move, card: Card, target: Character | None) -> None:
    for ability in card.text.abilities:
        effects.perform(move, ability, move.state.mover, None, target)
